// Takes a game in progress over to an edited version of its board.
import { type Game, previewOf } from './game';
import { formatPoint, type Grid, NOWHERE, type Point } from './grid/grid';
import { findReshape, type Reshape, UNMOVED } from './grid/reshape';
import { boardOfSave, History, type Progress, type Step } from './history';
import type { Board } from './play';
import type { Actor } from './view';

/**
 * What an edit did to a game. Its moves were `replayed`, or they were replayed but the `start-moved`. Otherwise
 * they no longer lead to the position, so that was `carried` over, or carried with an actor `displaced` from its square.
 */
export type EditEffect = 'replayed' | 'start-moved' | 'carried' | 'displaced';

/** One edit of a board, which any number of games on that board can follow. */
export class BoardEdit {
  private found: { readonly reshape: Reshape | undefined } | undefined;

  constructor(
    private readonly game: Game,
    private readonly from: Board,
    private readonly to: Board,
  ) {}

  /** Says whether the edit left more rows of an odd length than there were, as typing a row or a column does. */
  get isHalfTyped(): boolean {
    const { editing } = this.game;
    return (
      editing !== undefined && editing.rowsOf(this.to).unevenCount > editing.rowsOf(this.from).unevenCount
    );
  }

  /** Says whether every square is still where it was and as it was. */
  get onlyExtends(): boolean {
    const { editing } = this.game;
    return editing !== undefined && startsWith(editing.gridOf(this.to), editing.gridOf(this.from));
  }

  /** Replays a game's moves. If squares have moved so that this ends in another position, the position is carried over. */
  follow(old: History): { history: History; effect: EditEffect } {
    const { game, from, to } = this;
    const replay = History.replay(game, to, this.followProgress(old.suspend()));
    const isLeftBehind =
      game.editing?.numbersPlaces?.(to) &&
      JSON.stringify(old.startActors) === JSON.stringify(replay.startActors);
    if (!old.hasBegun && !isLeftBehind) return { history: replay, effect: 'replayed' };
    const { reshape } = this;
    if (reshape && reshape !== UNMOVED && !old.play.ending && !this.endsAlike(old, replay, reshape)) {
      const { actors } = old.play.view();
      const resumedFrom = game.editing?.carry(old.play, from, to, reshape);
      if (resumedFrom !== undefined) {
        const history = new History(game, to, replay.options, resumedFrom);
        return { history, effect: this.areFollowed(actors, history.startActors) ? 'carried' : 'displaced' };
      }
    }
    const isStartKept = this.areFollowed(old.startActors, replay.startActors);
    return { history: replay, effect: isStartKept ? 'replayed' : 'start-moved' };
  }

  /** Returns a suspended game with its start, and the places that its steps name, where the edit has taken them. */
  followProgress<P extends Progress>(progress: P): P {
    const { game, from, to } = this;
    const { editing } = game;
    const { options, ahead } = progress;
    if (!editing || (!options.setup && ahead.length === 0 && progress.resumedFrom === undefined))
      return progress;
    const { reshape } = this;
    const resumedFrom = progress.resumedFrom && this.followResumed(progress, progress.resumedFrom);
    if (!reshape || reshape === UNMOVED) return { ...progress, resumedFrom };
    const setup = options.setup && editing.followSetup?.(options.setup, from, to, reshape);
    return {
      ...progress,
      options: setup ? { ...options, setup } : options,
      ahead: ahead.map((step) => followStep(step, reshape)),
      resumedFrom,
    };
  }

  private get reshape(): Reshape | undefined {
    const { editing } = this.game;
    this.found ??= { reshape: editing && findReshape(editing.gridOf(this.from), editing.gridOf(this.to)) };
    return this.found.reshape;
  }

  /** A carried position is given up if the user puts an actor somewhere else in the text. */
  private followResumed({ options }: Progress, save: string): string | undefined {
    const { game, from, to, reshape } = this;
    if (!reshape) return undefined;
    if (reshape === UNMOVED && !this.areFollowed(previewOf(game, from).actors, previewOf(game, to).actors))
      return undefined;
    return game.editing?.carry(game.start(boardOfSave(game, save, from.name), options), from, to, reshape);
  }

  /** Says whether a replay has the same actors and totals as the game, and has changed the same squares. */
  private endsAlike(old: History, replay: History, reshape: Reshape): boolean {
    if (replay.turns !== old.turns) return false;
    if (!this.areFollowed(old.play.view().actors, replay.play.view().actors)) return false;
    if (JSON.stringify(replay.play.totals) !== JSON.stringify(old.play.totals)) return false;
    const expected = this.changedSquares(old)
      .map((square) => reshape.squareAt(square))
      .filter((square) => square !== NOWHERE);
    const found = new Set(this.changedSquares(replay));
    return expected.length === found.size && expected.every((square) => found.has(square));
  }

  /** Returns the squares that play has left other than the text draws them. */
  private changedSquares({ board, play }: History): number[] {
    const drawn = this.game.editing?.gridOf(board).tiles ?? [];
    const view = play.view();
    const squares: number[] = [];
    for (let square = 0; square < drawn.length; square++)
      if (view.tileAt(square) !== drawn[square]) squares.push(square);
    return squares;
  }

  private areFollowed(before: readonly Actor[], after: readonly Actor[]): boolean {
    const followed = before.map((actor) => ({ ...actor, ...(this.reshape ?? UNMOVED).pointAt(actor) }));
    return JSON.stringify(followed) === JSON.stringify(after);
  }
}

/** Rewrites each place that a step is expected to print. */
function followStep(step: Step, reshape: Reshape): Step {
  const follow = (point: Point): string => formatPoint(reshape.pointAt(point));
  const text = step.text?.replace(/\((\d+), (\d+)\)/g, (_, x: string, y: string) =>
    follow({ x: Number(x), y: Number(y) }),
  );
  return text === step.text ? step : { ...step, text };
}

function startsWith(grid: Grid, { width, height, tiles }: Grid): boolean {
  if (grid.width < width || grid.height < height) return false;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (tiles[y * width + x] !== grid.tiles[y * grid.width + x]) return false;
  return true;
}
