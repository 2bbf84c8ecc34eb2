// One board's game, as it follows the board's text. It knows nothing of the editor.

import type { Board, Game, Reading } from '../../engine/game';
import { sizeRefusal } from '../../engine/limits';
import { Playthrough, type Progress } from '../../engine/playthrough';
import { sayFirstError } from '../../engine/problem';
import { Refusal } from '../../engine/refusal';
import type { Task } from '../../engine/task';
import { withLineBreak } from '../../engine/text';
import { readAny } from '../../games';

/** A game together with the text of its board. */
export interface Snapshot {
  readonly text: string;
  readonly progress: Progress;
}

const MAX_SHELVED = 8;

/** The board of a reading, if the panel can show it. Throws a `Refusal` otherwise. */
export function playable({ board, problems }: Reading): Board {
  const refusal = board ? sizeRefusal(board.size) : sayFirstError(problems);
  if (!board || refusal) throw new Refusal(refusal);
  return board;
}

export function freshProgress(seed: number): Progress {
  return { seed, done: [], ahead: [], held: 0 };
}

export class Session {
  playthrough: Playthrough;
  /** The last text without an error, with line feeds. */
  text: string;
  /** Why the board shown is not the present text's. */
  problem: string | undefined;

  /**
   * `shelf` holds games that come back when the board's text becomes theirs. That is how saving into
   * the board goes on without replaying the moves, and how undoing that edit brings the old game back.
   */
  constructor(
    public game: Game,
    public name: string,
    { text, progress }: Snapshot,
    public shelf: Snapshot[] = [],
    board?: Board,
  ) {
    this.text = withLineBreak(text, '\n');
    this.playthrough = Playthrough.restore(board ?? playable(game.read(text, name)), progress);
  }

  get snapshot(): Snapshot {
    return { text: this.text, progress: this.playthrough.progress };
  }

  /** Takes on an edited text, and says whether the board changed. Nothing changes before its last step. */
  *follow(written: string, language: string | undefined): Task<boolean> {
    const text = withLineBreak(written, '\n');
    if (text === this.text) {
      this.problem = undefined;
      return false;
    }
    // A slip can make a `.txt` board look like another game's, so its own reader has the first word.
    const own = { game: this.game, ...this.game.read(text, this.name) };
    const other = own.board ? own : readAny(this.name, text, language);
    const { game = this.game, ...reading } = other.board ? other : own;
    yield;
    if (reading.board?.prepare) yield* reading.board.prepare();
    try {
      this.adopt(game, playable(reading), text);
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
    return this.problem === undefined;
  }

  /** Prepares for the board's text to become a save of this game. Returns a way to take that back. */
  expectSave(text: string): () => void {
    const fresh = { text, progress: freshProgress(this.playthrough.seed) };
    if (text !== this.text) this.shelve(fresh);
    return () => (this.shelf = this.shelf.filter((shelved) => shelved.text !== text));
  }

  newGame(seed: number): void {
    this.playthrough = new Playthrough(this.playthrough.board, seed);
  }

  private adopt(game: Game, board: Board, text: string): void {
    const shelved = this.shelf.find((snapshot) => snapshot.text === text);
    if (shelved) {
      this.shelf = this.shelf.filter((snapshot) => snapshot !== shelved);
      this.shelve(this.snapshot);
      this.playthrough = Playthrough.restore(board, shelved.progress);
    } else {
      this.playthrough =
        game === this.game ? this.playthrough.replayOn(board) : new Playthrough(board, this.playthrough.seed);
    }
    this.game = game;
    this.text = text;
  }

  private shelve(snapshot: Snapshot): void {
    this.shelf = [...this.shelf.filter(({ text }) => text !== snapshot.text), snapshot].slice(-MAX_SHELVED);
  }
}
