// What comes of an import: a board, or a question.
import type { Game } from '../core/game';
import type { Doubt, EndName, ImportOptions, Reading } from './notation';

/** Another program's board, as a game's own text. */
export interface Imported {
  readonly game: Game;
  readonly text: string;
  /** Says what was taken for what and what was left out, in one line of whole sentences. */
  readonly summary: string;
  /** The ends that neither the file nor the user gave. The text has a stand-in for each, so that it can be shown. */
  readonly missing: readonly EndName[];
  /** The text of a moves file, if the source also held moves. */
  readonly moves?: string;
  /** The reading that was taken, if the source is a maze in another notation. Its ends are the file's own. */
  readonly reading?: Reading;
  /** How many mazes the source holds, if it holds several. The option `number` picks one. */
  readonly mazes?: number;
}

/** Why no reading was taken, and what the user can pick from. It is plain data. */
export interface Question extends Doubt {
  /** The likeliest comes first. There are none if no reading leaves room for two ends, or looks like a maze at all. */
  readonly candidates: readonly Candidate[];
}

export interface Candidate {
  /** Tells it from the others, in a phrase such as "walls of '#' and 'X'". */
  readonly label: string;
  /** The maze as a `.maze` file, with a stand-in for each missing end. */
  readonly text: string;
  readonly missing: readonly EndName[];
  /** These settle the question, once they are laid over the options that were given. */
  readonly options: ImportOptions;
}

export function isQuestion(result: object): result is Question {
  return 'candidates' in result;
}
