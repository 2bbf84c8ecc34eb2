// The mazes that a panel offers when the user wants another reading of an imported file.
import { Lines } from '../core/text/lines';
import { list } from '../core/text/phrases';
import type { Candidate, Imported } from '../notations/imported';
import { nameMark } from '../notations/layouts/drawing';
import type { ImportOptions } from '../notations/notation';
import type { Thumbnail } from '../protocol';

/** Gives undefined if the options leave no maze. */
export type Read = (options: ImportOptions) => Imported | undefined;

/** Each candidate is a reading of the whole file, so a file of many mazes offers those round the present one. */
const MAX_MAZES = 12;
const MAX_THUMBNAIL = { width: 121, height: 81 };

export function otherWalls({ reading }: Imported, options: ImportOptions, read: Read): Candidate[] {
  return (reading?.wallChoices ?? []).flatMap((walls) =>
    candidateOf(`walls of ${list(walls.map(nameMark))}`, { walls }, read({ ...options, walls })),
  );
}

export function otherMazes({ mazes = 1 }: Imported, { number = 1 }: ImportOptions, read: Read): Candidate[] {
  const first = Math.max(1, Math.min(number - MAX_MAZES / 2, mazes + 1 - MAX_MAZES));
  const numbers = Array.from({ length: Math.min(MAX_MAZES, mazes) }, (_, index) => first + index);
  return numbers.flatMap((each) =>
    candidateOf(`maze ${each} of ${mazes}`, { number: each }, read({ number: each })),
  );
}

function candidateOf(label: string, options: ImportOptions, imported: Imported | undefined): Candidate[] {
  return imported ? [{ label, options, text: imported.text, missing: imported.missing }] : [];
}

export function thumbnailOf({ label, text, missing }: Candidate): Thumbnail {
  const lines = new Lines(text);
  // The first line of a board holds its numbers.
  const rows = Array.from({ length: Math.min(lines.lastFilled, MAX_THUMBNAIL.height) }, (_, y) => {
    const row = lines.at(y + 1).slice(0, MAX_THUMBNAIL.width);
    return missing.reduce((shown, end) => shown.replace(end === 'from' ? '&' : '@', ' '), row);
  });
  return { label: label.charAt(0).toUpperCase() + label.slice(1), rows };
}
