import type { Game } from '../core/game';
import { formatPoint, isOpen, type Point, squareAt } from '../core/grid/grid';
import { UserError } from '../core/user-error';
import type { View } from '../core/view';
import { DEFAULT_GAME } from '../games';
import type { Revision } from '../games/files';
import { hasOptions, importBoard, readImported } from '../notations';
import { type Candidate, type Imported, isQuestion, type Question } from '../notations/imported';
import { withoutStandIns } from '../notations/maze';
import {
  type EndName,
  type ImportOptions,
  nameEnd,
  type Notation,
  type Source as Content,
} from '../notations/notation';
import { IMPORT_CHOICES, type ImportChoice, type ImportStatus } from '../protocol';
import { otherMazes, otherWalls, type Read, thumbnailOf } from './candidates';

const REQUESTS: Readonly<Record<ImportChoice, string>> = {
  walls: 'Pick the maze whose walls are right.',
  from: 'Click the square where the maze starts.',
  to: 'Click the square that is the goal.',
  number: 'Pick a maze.',
};
const EARLIER_READING =
  'This game was begun on an earlier reading of the file. Import the file to read it again.';

/** A file's text or picture, with the notations that it needs besides the usual ones. */
export interface Input {
  readonly content: Content;
  readonly notations?: readonly Notation[];
}

interface State {
  /** The board that is shown. While there is a question, that is its first candidate. */
  readonly imported: Imported;
  readonly question?: Question;
  /** What the user has asked to choose again. */
  readonly asked?: ImportChoice;
  /** The mazes to pick from, for either of those. */
  readonly candidates: readonly Candidate[];
  /** The source as it was before the last choice. */
  readonly previous?: Source;
  /** Set if the board is a stored one, which the file no longer gives. */
  readonly isStale?: boolean;
}

/** Another program's maze that a session plays, with what the user has settled. The session's own text is imported from it. */
export class Source {
  /** What the panel shows. It is made once, since it goes with every move. */
  readonly status: ImportStatus;

  private constructor(
    readonly input: Input,
    readonly options: ImportOptions,
    private readonly state: State,
  ) {
    const { imported, asked, candidates } = state;
    const { reading, mazes } = imported;
    const offered = { walls: reading?.wallChoices, from: reading, to: reading, number: mazes };
    this.status = {
      summary: imported.summary,
      choices: IMPORT_CHOICES.filter((choice) => offered[choice] !== undefined),
      candidates: candidates.map(thumbnailOf),
      canCancel: asked !== undefined,
      // A maze that needed no help is simply played. One that did is offered for import, so that the work is kept.
      isReady: !this.request && !state.isStale && hasOptions(options),
    };
  }

  /** @throws UserError if the input holds no maze, or if an option cannot be met. */
  static of(input: Input, options: ImportOptions = {}, previous?: Source): Source {
    const result = importBoard(input.content, options, input.notations);
    if (!isQuestion(result))
      return new Source(input, options, { imported: result, candidates: [], previous });
    const { candidates } = result;
    if (candidates.length === 0) throw new UserError(describe(input, result));
    const imported = {
      game: DEFAULT_GAME,
      text: candidates[0].text,
      missing: candidates[0].missing,
      summary: '',
    };
    return new Source(input, options, { imported, question: result, candidates, previous });
  }

  /** Returns the source of a stored game. If its text is read otherwise today, the stored board stands until the text is edited. */
  static restore(
    input: Input,
    options: ImportOptions,
    stored: { game: Game; text: string; hasBegun: boolean },
  ): Source {
    const source = attempt(() => Source.of(input, options));
    const isStored = (other?: Source): boolean => other?.imported.text === stored.text && !other.request;
    if (source && (isStored(source) || (source.request && !stored.hasBegun))) return source;
    // What is a question today was once a guess. The game goes on with the answer that it was played on.
    const answers = source?.state.candidates.map((_, index) => attempt(() => source.picked(index)));
    const imported = { game: stored.game, text: stored.text, summary: EARLIER_READING, missing: [] };
    return answers?.find(isStored) ?? new Source(input, options, { imported, candidates: [], isStale: true });
  }

  get imported(): Imported {
    return this.state.imported;
  }

  get asked(): ImportChoice | undefined {
    return this.state.asked;
  }

  get previous(): Source | undefined {
    return this.state.previous;
  }

  get isStale(): boolean {
    return this.state.isStale === true;
  }

  /** What the user must do before the game can go on, if anything. */
  get request(): string | undefined {
    const { question, asked, imported } = this.state;
    if (question) return `${describe(this.input, question)} Pick the maze that you mean.`;
    const choice = asked ?? imported.missing.at(0);
    return choice && REQUESTS[choice];
  }

  read(fileName: string): Revision {
    return readImported(fileName, this.imported);
  }

  /**
   * Keeps as many of the user's choices as the new text allows.
   * @throws UserError if the text cannot be imported.
   */
  edited(content: string): Source {
    if (content === this.input.content) return this;
    return fitting({ content }, this.options) ?? Source.of({ content });
  }

  /**
   * Puts the end that is asked for on a square.
   * @throws UserError if it cannot be there.
   */
  withEnd({ x, y }: Point): Source {
    const end = this.awaitedEnd;
    if (!end) throw new UserError('Pick one of the small pictures first.');
    // A notation takes an end on a wall as a sign that it has the walls wrong. A click there is only a slip.
    const grid = this.imported.reading?.grid;
    if (grid && !isOpen(grid, squareAt(grid, x, y)))
      throw new UserError(`The ${nameEnd(end)} cannot be at ${formatPoint({ x, y })}, which is a wall.`);
    return Source.of(this.input, { ...this.options, [end]: { x, y } }, this.cancelled());
  }

  /** Takes one of the candidates. The ends that were clicked stay, if they are still on floor in the same maze. */
  picked(index: number): Source | undefined {
    const options = this.state.candidates.at(index)?.options;
    const kept = this.asked === 'number' ? {} : this.options;
    return options && fitting(this.input, { ...kept, ...options }, this.cancelled());
  }

  asking(asked: ImportChoice): Source {
    if (!this.status.choices.includes(asked)) return this;
    const read: Read = (options) => fitting(this.input, options)?.imported;
    let candidates: Candidate[] = [];
    if (asked === 'walls') candidates = otherWalls(this.imported, this.options, read);
    if (asked === 'number') candidates = otherMazes(this.imported, this.options, read);
    return new Source(this.input, this.options, { ...this.state, asked, candidates });
  }

  /** Drops what the user has asked to choose again. */
  cancelled(): Source {
    return this.asked
      ? new Source(this.input, this.options, { ...this.state, asked: undefined, candidates: [] })
      : this;
  }

  /** While there is a request, a view shows it, and no stand-in. */
  mask(view: View): View {
    const { request } = this;
    return request ? { ...withoutStandIns(view, this.imported), advice: request } : view;
  }

  private get awaitedEnd(): EndName | undefined {
    const { question, asked, imported } = this.state;
    if (question || asked === 'walls' || asked === 'number') return undefined;
    return asked ?? imported.missing.at(0);
  }
}

/** Reads with all of the options, or else without the ends. */
function fitting(input: Input, options: ImportOptions, previous?: Source): Source | undefined {
  const { walls, number } = options;
  return (
    attempt(() => Source.of(input, options, previous)) ??
    attempt(() => Source.of(input, { walls, number }, previous))
  );
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}

function describe({ content }: Input, { place, cause }: Question): string {
  return typeof content === 'string' ? `Line ${place.line + 1}: ${cause}` : cause;
}
