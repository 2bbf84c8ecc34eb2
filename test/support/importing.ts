import assert from 'node:assert/strict';
import { importBoard, requireImported } from '../../src/notations';
import { isQuestion } from '../../src/notations/imported';

export const imported = (text, options = {}) => requireImported(importBoard(text, options));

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
