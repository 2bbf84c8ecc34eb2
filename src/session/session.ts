// One board's game, as it follows the board's text. It knows nothing of the editor.

import type { Board, Game, Reading } from '../core/game';
import { History, type Progress } from '../core/history';
import { sizeError } from '../core/limits';
import type { Task } from '../core/task';
import { withLineBreak } from '../core/text/lines';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import type { Revision } from '../extension/workspace/revision';
import { asBoard } from '../games';

/** A game together with the text of its board. */
export interface Snapshot<Text = string> {
  readonly text: Text;
  readonly progress: Progress;
}

const MAX_SHELVED = 8;

/** The board of a reading, ready to start. Throws a `UserError` if the panel cannot show it. */
function* playable({ board, problems }: Reading): Task<Board> {
  const refusal = board ? sizeError(board.size) : describeFirstError(problems);
  if (!board || refusal) throw new UserError(refusal);
  yield;
  if (board.prepare) yield* board.prepare();
  return board;
}

function freshProgress(seed: number): Progress {
  return { seed, done: [], ahead: [], held: 0 };
}

export class Session {
  playthrough: History;
  /** The last text without an error, with line feeds. */
  text: string;
  /** Why the board shown is not the present text's. */
  problem: string | undefined;

  /**
   * Games that come back when the board's text becomes theirs. That is how saving into the board goes
   * on without replaying the moves, and how undoing that edit brings the old game back.
   */
  shelf: readonly Snapshot[] = [];

  private constructor(
    public game: Game,
    public name: string,
    board: Board,
    { text, progress }: Snapshot,
  ) {
    this.text = withLineBreak(text, '\n');
    this.playthrough = History.restore(board, progress);
  }

  /** A new game on whichever board a file holds. This and the next two throw a `UserError` if there is none. */
  static *ofFile(name: string, revision: Revision, seed: number): Task<Session> {
    const { game, ...reading } = asBoard(yield* revision.read());
    if (!game) throw new UserError(describeFirstError(reading.problems));
    const board = yield* playable(reading);
    return new Session(game, name, board, { text: revision.text, progress: freshProgress(seed) });
  }

  static begin(game: Game, name: string, text: string, seed: number): Task<Session> {
    return Session.restore(game, name, { text, progress: freshProgress(seed) });
  }

  static *restore(game: Game, name: string, snapshot: Snapshot): Task<Session> {
    return new Session(game, name, yield* playable(yield* game.read(snapshot.text, name)), snapshot);
  }

  get snapshot(): Snapshot {
    return { text: this.text, progress: this.playthrough.progress };
  }

  /** Takes on an edited text, and says whether the board changed. Nothing changes before its last step. */
  *follow(revision: Revision): Task<boolean> {
    const text = withLineBreak(revision.text, '\n');
    if (text === this.text) {
      this.problem = undefined;
      return false;
    }
    const { game, reading } = yield* this.read(revision);
    try {
      this.adopt(game, yield* playable(reading), text);
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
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
    this.playthrough = new History(this.playthrough.board, seed);
  }

  /** A slip can make a `.txt` board look like another game's, so this game's reader has the first word. */
  private *read(revision: Revision): Task<{ game: Game; reading: Reading }> {
    const { game, ...reading } = asBoard(yield* revision.read());
    if (game === this.game) return { game, reading };
    const own = yield* this.game.read(revision.text, this.name);
    return game && reading.board && !own.board ? { game, reading } : { game: this.game, reading: own };
  }

  private adopt(game: Game, board: Board, text: string): void {
    const shelved = this.shelf.find((snapshot) => snapshot.text === text);
    if (shelved) {
      this.shelf = this.shelf.filter((snapshot) => snapshot !== shelved);
      this.shelve(this.snapshot);
      this.playthrough = History.restore(board, shelved.progress);
    } else {
      this.playthrough =
        game === this.game ? this.playthrough.replayOn(board) : new History(board, this.playthrough.seed);
    }
    this.game = game;
    this.text = text;
  }

  private shelve(snapshot: Snapshot): void {
    this.shelf = [...this.shelf.filter(({ text }) => text !== snapshot.text), snapshot].slice(-MAX_SHELVED);
  }
}
