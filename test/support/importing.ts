import assert from 'node:assert/strict';
import { UserError } from '../../src/core/user-error';
import { importBoard } from '../../src/notations';
import { isQuestion } from '../../src/notations/imported';

export function imported(text, options = {}) {
  const result = importBoard(text, options);
  if (isQuestion(result)) throw new UserError(`Line ${result.place.line + 1}: ${result.cause}`);
  return result;
}

/** The rows of the `.maze` file that a text imports as. */
export const rowsOf = (text, options = {}) => imported(text, options).text.split('\n').slice(1, -1);

/** Checks that a text gives a question with this cause, and that each candidate's options settle it. */
export function asks(text, cause, options = {}) {
  const question = importBoard(text, options);
  if (!isQuestion(question)) assert.fail(`No question was asked. ${question.summary}\n${text}`);
  assert.match(question.cause, cause);
  assert.doesNotMatch(question.cause, /--\w/);
  for (const candidate of question.candidates)
    assert.equal(imported(text, { ...options, ...candidate.options }).text, candidate.text, text);
  return question;
}
