// Turns a case that a program fails into a fault that can be shown and kept.

import type { Run } from '../core/program';
import { splitLines } from '../core/text/lines';
import { printable } from '../core/text/printable';
import type { Evidence, Fault } from '../core/verification';
import type { Difference } from '../recordings/compare';
import { diffLines } from '../recordings/explain';
import { TEST_EXTENSION } from '../recordings/recording';
import { boardBefore } from '../recordings/reference';
import { writeRecording } from '../recordings/write';
import type { SuiteCase } from './suite';

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 200;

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

/** Names each fault's test after its rule. A second fault in one rule gets a number. */
export function toFaults(findings: readonly Finding[]): Fault[] {
  return findings.map((finding, index) => {
    const { rule, message, item, difference } = finding;
    const { recording, board } = item;
    const statement = recording.game.exercise?.rules.find(({ id }) => id === rule)?.statement ?? '';
    const number = findings.slice(0, index + 1).filter((other) => other.rule === rule).length;
    return {
      rule,
      statement,
      message,
      evidence: fullEvidence(finding),
      briefEvidence: briefEvidence(difference, board && boardBefore(recording, board, difference.step)),
      file: {
        name: `${rule}${number > 1 ? `-${number}` : ''}${TEST_EXTENSION}`,
        text: writeRecording(recording, [statement, message]),
      },
    };
  });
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
    { title: 'Actual output', lines: excerpt(run.printed) },
  ];
  if (difference.part !== 'saved') return evidence;
  return [
    ...evidence,
    { title: 'Expected saved file', lines: difference.expected ?? [] },
    { title: 'Actual saved file', lines: excerpt((difference.actual ?? []).join('\n')) },
  ];
}

/** Returns the start of a program's text, made safe to show. */
export function excerpt(text: string, maxLines: number = MAX_LINES): string[] {
  const lines = splitLines(text.slice(0, (maxLines + 1) * MAX_LINE_LENGTH));
  const shown = lines
    .slice(0, maxLines)
    .map((line) => printable(line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  return lines.length > maxLines ? [...shown, '…'] : shown;
}
