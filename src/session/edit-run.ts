import { BoardEdit, type EditEffect } from '../core/follow-edit';
import type { History, Progress } from '../core/history';
import type { Board } from '../core/play';

/** The game in play and those that were set aside, all on one version of a board. */
interface Games<P extends Progress> {
  readonly history: History;
  readonly setAside: readonly P[];
}

/** The games after the edits that were made since the player's last command, and what a further edit can go back to. */
export class EditRun<P extends Progress> implements Games<P> {
  private readonly steps: number;

  constructor(
    readonly history: History,
    readonly setAside: readonly P[],
    /** What the last edit did to the game in play. */
    readonly effect: EditEffect = 'replayed',
    /** The games before a row was half typed. Squares are followed from there, since half a row says little. */
    private readonly whole?: Games<P>,
    /** The game before its position was first carried over. If its moves fit again, they come back. */
    private readonly uncarried?: History,
  ) {
    this.steps = history.played.length;
  }

  /** Says whether this is still the game in play, with no command played or taken back since. */
  endsIn(history: History): boolean {
    return history === this.history && history.played.length === this.steps;
  }

  /** Half a row or column would wall a game in or tear it apart, so a game that has begun waits for the rest. */
  mustWaitFor(board: Board): boolean {
    const edit = editOf((this.whole ?? this).history, board);
    return this.history.hasBegun && edit.isHalfTyped && !edit.onlyExtends;
  }

  /** Returns the run after one more edit. This one does not change. */
  next(board: Board): EditRun<P> {
    const base = this.whole ?? { history: this.history, setAside: this.setAside };
    const edit = editOf(base.history, board);
    const setAside = base.setAside.map((progress) => edit.followProgress(progress));
    const whole = edit.isHalfTyped ? base : undefined;
    const { history, effect } = edit.follow(base.history);
    if (history.resumedFrom === undefined) return new EditRun(history, setAside, effect, whole);

    const { uncarried } = this;
    const again = uncarried && editOf(uncarried, board).follow(uncarried);
    if (again?.effect === 'replayed' && again.history.turns === uncarried?.turns)
      return new EditRun(again.history, setAside, again.effect, whole, uncarried);
    const isFirst = base.history.resumedFrom === undefined;
    return new EditRun(history, setAside, effect, whole, isFirst ? base.history : uncarried);
  }
}

function editOf(history: History, board: Board): BoardEdit {
  return new BoardEdit(history.game, history.board, board);
}
