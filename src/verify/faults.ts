// Turns a case that a program fails into a fault that can be shown and kept.

import type { Run } from '../programs/program';
import { excerpt } from '../core/text/excerpt';
import { splitLines } from '../core/text/lines';
import type { Evidence, FoundFault } from '../core/verification';
import type { Difference } from '../recordings/compare';
import { diffLines } from '../recordings/explain';
import { TEST_EXTENSION } from '../recordings/recording';
import { boardBefore } from '../recordings/reference';
import { writeRecording } from '../recordings/write';
import type { SuiteCase } from './suite';

const MAX_LINES = 60;

/** A case on which the program's output differs. Many of these may come from one fault. */
export interface Failure {
  readonly item: SuiteCase;
  readonly run: Run;
  readonly difference: Difference;
}

export interface Finding extends Failure {
  readonly rule: string;
  readonly message: string;
}

export function toFault(finding: Finding): FoundFault {
  const { rule, message, item, difference } = finding;
  const { recording, board } = item;
  return {
    rule,
    message,
    evidence: fullEvidence(finding),
    briefEvidence: briefEvidence(difference, board && boardBefore(recording, board, difference.step)),
    extension: TEST_EXTENSION,
    write: (heading) => writeRecording(recording, heading),
  };
}

export function briefEvidence(difference: Difference | undefined, board: string | undefined): Evidence[] {
  return [
    { title: 'Expected (-) and actual (+)', lines: difference ? diffLines(difference) : [] },
    { title: 'The board at that moment', lines: splitLines(board ?? '') },
  ].filter(({ lines }) => lines.length > 0);
}

function fullEvidence({ item: { recording, board }, run, difference }: Failure): Evidence[] {
  const { start, commands, replies } = recording;
  const evidence = [
    start.kind === 'arguments'
      ? { title: 'Arguments (no such files exist)', lines: start.names }
      : {
          title: start.kind === 'default' ? 'Board (DEFAULT)' : 'Board',
          lines: splitLines(board?.text ?? ''),
        },
    { title: 'Input', lines: commands },
    { title: 'Expected output', lines: replies.flatMap(({ text }) => splitLines(text)) },
    { title: 'Actual output', lines: excerpt(run.printed, MAX_LINES) },
  ];
  if (difference.part !== 'saved') return evidence;
  return [
    ...evidence,
    { title: 'Expected saved file', lines: difference.expected ?? [] },
    { title: 'Actual saved file', lines: excerpt((difference.actual ?? []).join('\n'), MAX_LINES) },
  ];
}
