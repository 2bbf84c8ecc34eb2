// The messages between the extension and its pages. A page says `ready`, and is then sent all that it needs.
// What a page sends is checked against a schema before it is used.
import * as v from 'valibot';
import type { Choice, Control } from './core/game';
import { type Area, TRANSFORMS } from './core/grid/area';
import type { Point } from './core/grid/grid';
import type { Brush, Change, Field } from './core/painter';
import type { Choices, Ending } from './core/play';
import { MAX_SEED } from './core/random';
import type { Goal, Verdict } from './core/solver';
import type { Actor, Effect, Scene, Stat, Tint } from './core/view';

/** One item in the panel's console. A note is the panel's own remark, and no part of the game's text. */
export interface LogEntry {
  readonly command?: string;
  readonly text: string;
  readonly note?: boolean;
  /** Set on what a watched program wrote to standard error. */
  readonly fromProgram?: boolean;
}

export interface PanelStatus {
  readonly stats: readonly Stat[];
  readonly ending?: Ending;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** What is wrong with the board's text or file. */
  readonly problem?: string;
  /** Set for another program's maze. */
  readonly imported?: ImportStatus;
  /** A quiet line under the board: a hint, or a remark on the game. */
  readonly remark?: string;
  /** What the game says the player should do now. */
  readonly advice?: string;
  /** After a win: how it compares with the best possible, and with the player's own best. One line each. */
  readonly results: readonly string[];
  /** After a win: the name of the board that Play Next Board opens, if there is one. */
  readonly nextBoard?: string;
  /** Set while there is a game that another has replaced, and that the action `back` returns to. */
  readonly canGoBack: boolean;
  /** The square that the hint points to. */
  readonly hint?: Point;
  /** How a search is going, while one runs. */
  readonly searching?: string;
  readonly playback?: { readonly title: string; readonly playing: boolean };
  /** Set while the playback is that of a user's program. */
  readonly watch?: WatchStatus;
  /** Set while a user's solver runs, or its verdict is shown. */
  readonly solver?: SolverStatus;
}

/** What can be chosen again in another program's maze: its walls, an end, or which of the file's mazes it is. */
export const IMPORT_CHOICES = ['walls', 'from', 'to', 'number'] as const;
export type ImportChoice = (typeof IMPORT_CHOICES)[number];

export interface ImportStatus {
  /** Says what was taken for wall, start and goal. It is empty while that is in doubt. */
  readonly summary: string;
  /** A link for each sends `chooseAgain`. */
  readonly choices: readonly ImportChoice[];
  /** The mazes to pick from, while there is a question. A click on one sends `pick` with its index. */
  readonly candidates: readonly Thumbnail[];
  /** Set if the question is one that the user brought up, and `stop` drops it. */
  readonly canCancel: boolean;
  /** Set once nothing is left to settle, so that `import` can write the board. */
  readonly isReady: boolean;
}

export interface Thumbnail {
  readonly label: string;
  /** The top left part of a maze, with `#` for a wall, `&` for the start and `@` for the goal. */
  readonly rows: readonly string[];
}

export interface WatchStatus {
  /** A multiple of the usual pace. */
  readonly speed: number;
  readonly isRunning: boolean;
  /** Why the program was stopped, until the playback has come that far. */
  readonly fault?: string;
  /** At the end: the moves that gave up a win or a best. The last move of all is in view already. */
  readonly mistakes: readonly { readonly move: number; readonly text: string; readonly isLast: boolean }[];
}

export interface SolverStatus {
  /** An answer is `open` if it is neither the best nor a fault. */
  readonly tone: 'running' | 'good' | 'open' | 'bad';
  readonly headline: string;
  readonly details: string;
}

/** The corners of a solver's route, as far as it is legal, and of a shortest one. Either may be empty. */
export interface SolverRoutes {
  readonly own: readonly Point[];
  readonly best: readonly Point[];
  /** The first step that is not legal, or else the first that leaves every shortest route. */
  readonly badStep?: { readonly from: Point; readonly to: Point; readonly isIllegal: boolean };
}

export type ToPanel =
  | {
      readonly type: 'show';
      /** The page stores this, so that its game can be found after a reload. */
      readonly key: string;
      readonly title: string;
      readonly scene: Scene;
      readonly controls: readonly Control[];
      /** The actions that this game has. The page offers no others. */
      readonly actions: readonly PanelAction[];
      /** Unset for a saved game, which keeps its seed and its choices. */
      readonly canReseed: boolean;
      /** A picker for each choice sends `newGame` with the value that was picked. */
      readonly choices: readonly Choice[];
      readonly chosen: Choices;
      /** A button for each goal sends `solve` with its id. */
      readonly goals: readonly Goal[];
      readonly log: readonly LogEntry[];
      /** How many entries the console keeps. */
      readonly logLimit: number;
      readonly status: PanelStatus;
    }
  | {
      readonly type: 'update';
      readonly squares: readonly number[];
      readonly tiles: readonly number[];
      readonly actors: readonly Actor[];
      readonly effect?: Effect;
      readonly log: readonly LogEntry[];
      readonly status: PanelStatus;
    }
  | { readonly type: 'route'; readonly corners: readonly Point[] }
  | { readonly type: 'solverRoutes'; readonly routes?: SolverRoutes }
  /** The page keeps the first `kept` tints of a watched program, and adds these. `show` clears them. */
  | { readonly type: 'tints'; readonly kept: number; readonly added: readonly Tint[] }
  | { readonly type: 'focus' };

export type ToPainter =
  | {
      readonly type: 'board';
      readonly scene: Scene;
      readonly brushes: readonly Brush[];
      readonly fields: readonly Field[];
      /** The number of the page's last change that this board includes. */
      readonly handled: number;
    }
  | {
      readonly type: 'errors';
      readonly errors: readonly { readonly line: number; readonly message: string }[];
    }
  /** The text is empty, and can be started as a board of one of these games. */
  | { readonly type: 'empty'; readonly games: readonly { readonly id: string; readonly title: string }[] }
  | ({ readonly type: 'verdict' } & Verdict)
  | { readonly type: 'route'; readonly corners: readonly Point[] }
  /** What is selected now. `done` says which action led to that. */
  | { readonly type: 'selection'; readonly area?: Area; readonly done?: string }
  /** Says why a change was refused, or what it did that the user may not expect. */
  | { readonly type: 'warning'; readonly message: string };

export const PANEL_ACTIONS = [
  'undo',
  'redo',
  'restart',
  'newGame',
  'save',
  'describe',
  'hint',
  'solve',
  'cancel',
  'pause',
  'stop',
  'appendRun',
  'showText',
  'back',
  'nextBoard',
] as const;
export type PanelAction = (typeof PANEL_ACTIONS)[number];

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SIZE = { width: v.number(), height: v.number() };

export const FromPanelSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('command'), line: v.pipe(v.string(), v.regex(/^[^\r\n]*$/)) }),
  v.object({ type: v.literal('walk'), x: Count, y: Count }),
  v.object({
    type: v.literal('newGame'),
    seed: v.optional(v.pipe(Count, v.maxValue(MAX_SEED))),
    choices: v.optional(v.record(v.string(), v.string())),
  }),
  v.object({ type: v.literal('speed'), speed: v.pipe(v.number(), v.finite(), v.gtValue(0)) }),
  v.object({ type: v.literal('showMove'), move: Count }),
  v.object({ type: v.literal('chooseAgain'), choice: v.picklist(IMPORT_CHOICES) }),
  v.object({ type: v.literal('pick'), index: Count }),
  v.object({ type: v.picklist(['skip', 'startWatch', 'changeProgram', 'saveAsTest', 'import']) }),
  v.object({ type: v.picklist(['runSolver', 'changeSolver', 'verifySolver']) }),
  v.object({ type: v.literal('solve'), goal: v.optional(v.string()) }),
  v.object({
    type: v.picklist(PANEL_ACTIONS.filter((action) => action !== 'newGame' && action !== 'solve')),
  }),
]);
export type FromPanel = v.InferOutput<typeof FromPanelSchema>;

const ChangeSchema: v.GenericSchema<Change> = v.variant('kind', [
  v.object({ kind: v.literal('paint'), tile: Count, squares: v.array(v.number()) }),
  v.object({ kind: v.literal('resize'), ...SIZE }),
  v.object({ kind: v.literal('field'), name: v.string(), value: v.string() }),
]);

const DOCUMENT_ACTIONS = ['undo', 'redo', 'save', 'saveAs'] as const;
export type DocumentAction = (typeof DOCUMENT_ACTIONS)[number];

const ARRANGE_ACTIONS = [
  'move',
  'cut',
  'copy',
  'paste',
  'clear',
  ...TRANSFORMS,
  'insertRowAbove',
  'insertRowBelow',
  'insertColumnLeft',
  'insertColumnRight',
  'deleteRow',
  'deleteColumn',
] as const;
export type ArrangeAction = (typeof ARRANGE_ACTIONS)[number];

const Side = v.pipe(Count, v.minValue(1));

export const FromPainterSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  // `size` is that of the board which the page was showing.
  v.object({ type: v.literal('change'), number: Count, size: v.object(SIZE), change: ChangeSchema }),
  v.object({
    type: v.literal('select'),
    area: v.optional(v.object({ x: Count, y: Count, width: Side, height: Side })),
  }),
  // `at` is the cursor, or where a move takes the selection's top left corner.
  v.object({
    type: v.literal('arrange'),
    action: v.picklist(ARRANGE_ACTIONS),
    at: v.object({ x: Count, y: Count }),
  }),
  v.object({ type: v.literal('route'), shown: v.boolean() }),
  v.object({ type: v.literal('showText'), line: Count }),
  v.object({ type: v.literal('play') }),
  v.object({ type: v.literal('start'), game: v.string() }),
  v.object({ type: v.literal('document'), action: v.picklist(DOCUMENT_ACTIONS) }),
]);
export type FromPainter = v.InferOutput<typeof FromPainterSchema>;

/** What the report of marks needs in the editor, beside its own text. */
export interface ReviewState {
  readonly html: string;
  readonly rules: readonly { readonly id: string; readonly statement: string; readonly weight: number }[];
  /** In the order of the report's pages. */
  readonly students: readonly ReviewedStudent[];
  /** The options that one student may have their own values for, by their keys in `decisions.json`. */
  readonly optionKeys: readonly OwnOptionKey[];
  readonly problem?: string;
}

export interface ReviewedStudent {
  readonly name: string;
  /** For each rule, the points that a person has given, or null. */
  readonly given: readonly (number | null)[];
  /** The comment and the student's own options, as their fields show them. */
  readonly texts: Readonly<Record<'comment' | OwnOptionKey, string>>;
}

const OwnOptions = v.object({
  build: v.optional(v.string()),
  program: v.optional(v.string()),
  answers: v.optional(v.string()),
  mapAt: v.optional(v.string()),
});
export type OwnOptionKey = keyof v.InferOutput<typeof OwnOptions>;

export const FromReview = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'openDecisions']) }),
  v.object({ type: v.picklist(['openSource', 'confirm']), name: v.string() }),
  /** Null takes a rule's decision back. */
  v.object({
    type: v.literal('points'),
    name: v.string(),
    points: v.array(v.tuple([v.string(), v.nullable(v.pipe(v.number(), v.finite()))])),
  }),
  v.object({ type: v.literal('comment'), name: v.string(), text: v.string() }),
  v.object({ type: v.literal('run'), name: v.string(), options: OwnOptions }),
]);
export type FromReview = v.InferOutput<typeof FromReview>;
