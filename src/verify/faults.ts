// Turns a case that a program fails into a fault that can be shown and kept.

import type { ScriptedExercise } from '../core/exercise';
import { splitLines } from '../core/text/lines';
import { printable, shorten } from '../core/text/printable';
import type { Evidence, FoundFault } from '../core/verification';
import type { Run } from '../programs/program';
import type { Difference } from '../recordings/compare';
import { diffLines } from '../recordings/explain';
import { type Recording, TEST_EXTENSION } from '../recordings/recording';
import { boardBefore } from '../recordings/reference';
import { writeRecording } from '../recordings/write';
import type { SuiteCase } from './suite';

const COMMANDS_SHOWN = 4;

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

export function toFault(exercise: ScriptedExercise, finding: Finding): FoundFault {
  const { rule, message, item } = finding;
  const evidence = evidenceOf(exercise, finding);
  return {
    rule,
    message,
    evidence,
    briefEvidence: evidence,
    extension: TEST_EXTENSION,
    write: (heading) => writeRecording(item.recording, heading),
  };
}

/** The evidence for a recorded test that fails. */
export function briefEvidence(difference: Difference | undefined, board: string | undefined): Evidence[] {
  return [
    { title: 'Expected (-) and actual (+)', lines: difference ? diffLines(difference) : [] },
    { title: 'The board at that moment', lines: splitLines(board ?? '') },
  ].filter(({ lines }) => lines.length > 0);
}

/** Shows the last few commands before a difference, the board as they began, and the lines that differ. */
export function evidenceOf(exercise: ScriptedExercise, { item, difference }: Failure): Evidence[] {
  const { recording, board } = item;
  const end = Math.min(difference.step, recording.commands.length);
  // Only the engine's own game can be shown from the middle.
  const first = item.source === 'reference' ? 0 : Math.max(0, end - COMMANDS_SHOWN);
  const boardText = board && (boardBefore(recording, board, first + 1) ?? '');
  const where = difference.part === 'saved' ? ' in the saved file' : '';
  return [
    { title: startTitle(recording, first), lines: startLines(exercise, recording, boardText) },
    { title: 'Input', lines: recording.commands.slice(first, end).map((line) => shorten(printable(line))) },
    { title: `Expected (-) and actual (+)${where}`, lines: diffLines(difference) },
  ].filter(({ lines }) => lines.length > 0);
}

function startTitle({ start, sequences }: Recording, commandsBefore: number): string {
  if (start.kind === 'arguments') return 'Arguments (no such files exist)';
  if (commandsBefore > 0 && !sequences) return `Board after command ${commandsBefore}`;
  return start.kind === 'default' ? 'Board (DEFAULT)' : 'Board';
}

function startLines(exercise: ScriptedExercise, { start }: Recording, board?: string): readonly string[] {
  if (start.kind === 'arguments') return start.names;
  return board ? exercise.sketch(board) : [];
}
