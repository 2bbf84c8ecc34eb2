import type { EditEffect } from '../core/follow-edit';
import { type Game, newOptions } from '../core/game';
import { History, type Progress } from '../core/history';
import { sizeError } from '../core/limits';
import type { Choices, Options } from '../core/play';
import { withLineBreak } from '../core/text/lines';
import { UserError } from '../core/user-error';
import { type FileReading, type GameBoard, readAs, requireBoard, type Revision } from '../games/files';
import { isForeign } from '../notations';
import { EditRun } from './edit-run';
import { Source } from './source';

/** A game together with the text of its board. */
export interface Snapshot {
  readonly text: string;
  readonly progress: Progress;
}

/** What is known of one game besides its moves. It goes with the game when that is set aside. */
export interface Provenance {
  /** Identifies the text that the game last saved. Saving replaces nothing else without asking. */
  readonly savedDigest?: string;
  /** The first turn that a playback took for the player. A win after it is not the player's own. */
  readonly firstPlayedBack?: number;
}

/** What a new text did to the game. */
export type TextEffect = EditEffect | 'unchanged' | 'changed' | 'started-again';

/** A new text for the board. */
export interface TextChange {
  readonly revision: Revision;
  /** Set if the file was written by something other than its editor, such as a game in a terminal. */
  readonly isRewritten?: boolean;
}

/** Gives the choices for a new game, once it is known which game a text holds. */
type ChoicesOf = (game: Game) => Choices;

const MAX_KEPT_GAMES = 8;
const HALF_TYPED =
  'The rows are uneven. Make them one width to go on with this game, or restart to play them as they are.';

/** One board's game, which follows the edits of the board's text. */
export class Session {
  history: History;
  /** The last text that had no error, with line feeds. */
  text: string;
  /** Why the board that is shown is not the present text's. */
  problem: string | undefined;
  /**
   * Earlier games, keyed by their board's text. When an edit restores that text, its game is restored too.
   * So saving into the board does not replay the moves, and undoing that save brings the old game back.
   */
  earlier: readonly Snapshot[] = [];
  /** Suspended games that a new game or a playback has replaced, the latest last. */
  setAside: readonly (Progress & Provenance)[] = [];
  provenance: Provenance = {};
  /** Set if the file is another program's maze. Nothing is ever saved into such a file. */
  source: Source | undefined;

  private run: EditRun<Progress & Provenance> | undefined;
  /** A half-typed text, which the game does not follow until it is whole. */
  private waiting: Revision | undefined;

  private constructor(
    public name: string,
    { game, board }: GameBoard,
    { text, progress }: Snapshot,
  ) {
    this.text = withLineBreak(text, '\n');
    this.history = History.restore(game, board, progress);
  }

  /** @throws UserError if the text holds no board that a panel can show. */
  static begin(name: string, revision: Revision, seed: number, choicesOf?: ChoicesOf): Session {
    if (isForeign(name, revision)) return Session.imported(name, Source.of({ content: revision.text }), seed);
    const found = playable(revision);
    const options = newOptions(found.game, seed, choicesOf?.(found.game));
    return new Session(name, found, { text: revision.text, progress: atStart(options) });
  }

  static imported(name: string, source: Source, seed: number): Session {
    const session = Session.begin(name, source.read(name), seed);
    session.source = source;
    return session;
  }

  /** @throws UserError if the text holds no board that a panel can show. */
  static restore(game: Game, name: string, snapshot: Snapshot): Session {
    return new Session(name, playable(readAs(game, name, snapshot.text)), snapshot);
  }

  get game(): Game {
    return this.history.game;
  }

  get snapshot(): Snapshot {
    return { text: this.text, progress: this.history.progress };
  }

  /** Takes on a new text, and says what that did to the game. A text with an error only sets `problem`. */
  follow({ revision, isRewritten = false }: TextChange, choicesOf?: ChoicesOf): TextEffect {
    this.problem = undefined;
    this.waiting = undefined;
    try {
      const isOwn = !this.source || (revision.board && !isForeign(this.name, revision));
      const source = isOwn ? undefined : this.source?.edited(revision.text);
      return this.takeUp(source?.read(this.name) ?? revision, source, isRewritten, choicesOf);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problem = error.message;
      return 'unchanged';
    }
  }

  /** Takes another reading of an imported maze. The moves so far belong to the old one, and come back with it. */
  useSource(source: Source): void {
    const { text } = source.imported;
    if (text !== this.text) {
      const { game, board } = playable(source.read(this.name));
      const progress = this.earlier.find((snapshot) => snapshot.text === text)?.progress;
      this.forget(text);
      if (!this.history.isEmpty) this.remember(this.snapshot);
      this.history = History.restore(
        game,
        board,
        progress ?? atStart(newOptions(game, this.history.options.seed)),
      );
      this.text = text;
      this.setAside = [];
      this.provenance = {};
    }
    this.source = source;
  }

  /** Begins another game on the same board. With `keep`, the game so far is set aside. */
  startOver(options: Options, keep: boolean): void {
    if (keep) this.setGameAside();
    this.provenance = {};
    this.history = new History(this.game, this.history.board, options);
    if (this.waiting) this.follow({ revision: this.waiting });
  }

  /** Goes to the start of this game. */
  restart(): void {
    if (this.history.resumedFrom !== undefined) this.setGameAside();
    this.history = this.history.restarted();
    if (this.waiting) this.follow({ revision: this.waiting });
  }

  /** Returns to the game that was set aside last, if there is one. With `keep`, the present game is set aside in its place. */
  goBack(keep: boolean): void {
    const last = this.setAside.at(-1);
    if (!last) return;
    this.setAside = this.setAside.slice(0, -1);
    if (keep) this.setGameAside();
    this.provenance = { savedDigest: last.savedDigest, firstPlayedBack: last.firstPlayedBack };
    this.history = History.replay(this.game, this.history.board, last);
  }

  /** Takes note of who played the turn after `turns`. A turn by hand makes up for the playback that was undone before it. */
  noteTurn(turns: number, by: 'hand' | 'playback'): void {
    const first = this.provenance.firstPlayedBack ?? Infinity;
    if (turns <= first)
      this.provenance = { ...this.provenance, firstPlayedBack: by === 'hand' ? undefined : turns };
  }

  /** Prepares for the board's text to become a save, which already holds its moves. Returns a function that takes that back. */
  expectSave(text: string): () => void {
    const { seed, choices } = this.history.options;
    if (text !== this.text) this.remember({ text, progress: atStart(newOptions(this.game, seed, choices)) });
    return () => this.forget(text);
  }

  private takeUp(
    revision: Revision,
    source: Source | undefined,
    isRewritten: boolean,
    choicesOf?: ChoicesOf,
  ): TextEffect {
    const text = withLineBreak(revision.text, '\n');
    const isSame = text === this.text && source?.request === this.source?.request;
    const found = isSame ? undefined : playable(this.preferOwnGame(revision));
    if (found?.game === this.game && !source && !isRewritten && this.currentRun.mustWaitFor(found.board)) {
      this.waiting = revision;
      throw new UserError(HALF_TYPED);
    }
    const result = found ? this.adopt(found, text, isRewritten, choicesOf) : 'unchanged';
    this.text = text;
    this.source = source;
    return result;
  }

  private get currentRun(): EditRun<Progress & Provenance> {
    return this.run?.endsIn(this.history) ? this.run : new EditRun(this.history, this.setAside);
  }

  /** A typo can make a `.txt` board look like another game's, so the game changes only if its own reader fails. */
  private preferOwnGame(revision: Revision): FileReading {
    if (revision.kind?.game === this.game && revision.kind.holds === 'board') return revision;
    const own = readAs(this.game, this.name, revision.text);
    return revision.board && !own.board ? revision : own;
  }

  private adopt(
    { game, board }: GameBoard,
    text: string,
    isRewritten: boolean,
    choicesOf?: ChoicesOf,
  ): TextEffect {
    const old = this.history;
    const earlier = this.earlier.find((snapshot) => snapshot.text === text);
    const replay = !earlier && game === this.game ? this.currentRun.next(board) : undefined;
    if (replay) {
      const startMoved = JSON.stringify(replay.history.startActors) !== JSON.stringify(old.startActors);
      // A rewritten file of the same size that starts somewhere else is a newer save. The old moves do not belong on it.
      const isResized =
        board.size.width !== old.board.size.width || board.size.height !== old.board.size.height;
      if (!isRewritten || !startMoved || isResized) {
        this.history = replay.history;
        this.setAside = replay.setAside;
        this.run = replay;
        return replay.effect;
      }
      this.setGameAside();
    }
    this.forget(text);
    this.remember(this.snapshot);
    if (game !== this.game) this.setAside = [];
    if (!earlier) this.provenance = {};
    const choices = game === this.game ? old.options.choices : choicesOf?.(game);
    this.history = History.restore(
      game,
      board,
      earlier?.progress ?? atStart(newOptions(game, old.options.seed, choices)),
    );
    return replay && old.hasBegun ? 'started-again' : 'changed';
  }

  private setGameAside(): void {
    if (this.history.isEmpty) return;
    this.setAside = [...this.setAside, { ...this.history.suspend(), ...this.provenance }].slice(
      -MAX_KEPT_GAMES,
    );
  }

  private remember(snapshot: Snapshot): void {
    this.forget(snapshot.text);
    this.earlier = [...this.earlier, snapshot].slice(-MAX_KEPT_GAMES);
  }

  private forget(text: string): void {
    this.earlier = this.earlier.filter((snapshot) => snapshot.text !== text);
  }
}

export function atStart(options: Options): Progress {
  return { options, done: [], ahead: [] };
}

function playable(reading: FileReading): GameBoard {
  const found = requireBoard(reading);
  const tooLarge = sizeError(found.board.size);
  if (tooLarge) throw new UserError(tooLarge);
  return found;
}
