import { MAX_FILE_BYTES } from '../core/limits';
import { applyEdits, type Edit } from '../core/text/edits';
import { joinLines, withLineBreak } from '../core/text/lines';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { firstDifference } from './compare';
import { readRecording } from './read';
import type { Reply } from './recording';
import { repliesTo } from './reference';
import { boardOf, type ReadBeside } from './run-test';
import { isComment } from './sections';
import { replyLines } from './write';

const TOO_MUCH_OUTPUT =
  'With the new output, this test would be too large to read again. Split it into several.';

/** Returns the edits that make a test expect what the built-in engine prints. Steps that agree, and all comments, stay as they are. */
export async function acceptEdits(test: string, readBeside: ReadBeside): Promise<Edit[]> {
  const { problems, source } = readRecording(test);
  if (!source) throw new UserError(`The test has an error. ${describeFirstError(problems)}`);
  const { recording, lines, steps } = source;
  const replies: Reply[] = [];
  let length = 0;
  for (const reply of repliesTo(recording, await boardOf(recording, readBeside))) {
    replies.push(reply);
    length += reply.text.length + (reply.saved?.length ?? 0);
    if (length > MAX_FILE_BYTES) throw new UserError(TOO_MUCH_OUTPUT);
  }
  const edits: Edit[] = [];
  const { lineBreak } = lines;
  let unterminated = !/[\r\n]$/.test(lines.text);
  for (const [step, { printed, saved }] of steps.entries()) {
    if (!firstDifference([recording.replies[step]], [replies[step]])) continue;
    const last = saved ?? printed;
    const from = printed
      ? printed.line + 1
      : (steps.slice(step).find((later) => later.printed)?.printed?.line ?? lines.count);
    const to = last ? (last.blockLines.at(-1) ?? last.line) + 1 : from;
    const comments = Array.from({ length: to - from }, (_, index) => lines.at(from + index)).filter(
      isComment,
    );
    let text = joinLines([
      ...(printed ? [] : [step === 0 ? 'start:' : 'end:']),
      ...comments,
      ...replyLines(replies[step]),
    ]);
    if (unterminated && from === lines.count) text = `\n${text}`;
    if (to === lines.count) unterminated = false;
    edits.push({
      start: lines.start(from),
      end: lines.start(to),
      text: withLineBreak(text, lineBreak),
    });
  }
  const accepted = applyEdits(test, edits);
  if (accepted.length > MAX_FILE_BYTES) throw new UserError(TOO_MUCH_OUTPUT);
  return edits;
}
