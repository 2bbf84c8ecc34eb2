// The form in which a panel's game is kept between windows, in every version that was ever released.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { type Game, offers } from '../core/game';
import type { Progress } from '../core/history';
import type { Options } from '../core/play';
import { MAX_SEED } from '../core/random';
import { UserError } from '../core/user-error';
import { gameWithId } from '../games';
import { Session, type Snapshot } from './session';
import { type Input, Source } from './source';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Seed = v.pipe(Count, v.maxValue(MAX_SEED));
const Square = v.object({ x: Count, y: Count });
const Commands = v.array(v.string());
const Steps = v.array(
  v.object({ command: v.string(), text: v.optional(v.string()), cutOff: v.optional(v.boolean()) }),
);

const COMMON = {
  uri: v.string(),
  /** False for a board that has no text of its own to follow. */
  follows: v.boolean(),
  saveTo: v.optional(v.string()),
  game: v.string(),
  name: v.string(),
  /** When the record was last written, in milliseconds since 1970. */
  time: Count,
};

const OptionsSchema: v.GenericSchema<unknown, Options> = v.object({
  seed: Seed,
  rules: v.optional(Count),
  choices: v.optional(v.record(v.string(), v.string())),
  setup: v.optional(v.record(v.string(), v.array(v.number()))),
});
const PROGRESS = {
  options: OptionsSchema,
  resumedFrom: v.optional(v.string()),
  done: v.pipe(Commands, v.readonly()),
  ahead: v.pipe(Steps, v.readonly()),
};
const PROVENANCE = { savedDigest: v.optional(v.string()), firstPlayedBack: v.optional(Count) };
const SNAPSHOT = { text: v.string(), progress: v.object(PROGRESS) };
const Version2 = v.object({
  ...COMMON,
  ...SNAPSHOT,
  earlier: v.pipe(v.array(v.object(SNAPSHOT)), v.readonly()),
  setAside: v.optional(v.pipe(v.array(v.object({ ...PROGRESS, ...PROVENANCE })), v.readonly())),
  provenance: v.optional(v.object(PROVENANCE)),
  /** The text of another program's maze, or a picture in Base64, and what the user has settled in it. */
  source: v.optional(
    v.object({
      text: v.string(),
      isPicture: v.optional(v.boolean()),
      ends: v.object({ from: v.optional(Square), to: v.optional(Square) }),
      walls: v.optional(v.pipe(v.array(v.string()), v.readonly())),
      number: v.optional(Count),
    }),
  ),
  /** The label of the game's tab, which is all that the editor tells of a tab that has not been shown yet. */
  title: v.optional(v.string()),
});

const SNAPSHOT_1 = {
  /** A long text was kept in a file of its own. */
  text: v.union([v.string(), v.object({ file: v.pipe(v.string(), v.regex(/^[\w-]+$/)) })]),
  progress: v.object({ seed: Seed, done: Commands, ahead: Steps, held: Count }),
};
const Version1 = v.object({
  ...COMMON,
  ...SNAPSHOT_1,
  seedRules: v.optional(Count),
  shelf: v.array(v.object(SNAPSHOT_1)),
});

export type GameRecord = v.InferOutput<typeof Version2>;
type SessionRecord = Omit<GameRecord, 'uri' | 'follows' | 'time'>;

/** The part of a record that an exported page stores. The page has the board's text itself. */
export const GamesSchema = v.pick(Version2, ['progress', 'setAside', 'provenance']);
export type StoredGames = v.InferOutput<typeof GamesSchema>;

/**
 * Returns the version to store a record as. Version 3 is version 2 with `choices` in some game's options.
 * Version 4 has a game with `resumedFrom`. An earlier release would drop either, and play the moves to another end.
 * Version 5 has a source that is a picture, or whose walls or number were chosen.
 */
export function versionOf({ progress, earlier, setAside = [], source }: GameRecord): number {
  if (source?.isPicture ?? source?.walls ?? source?.number) return 5;
  const games = [progress, ...earlier.map((snapshot) => snapshot.progress), ...setAside];
  if (games.some(({ resumedFrom }) => resumedFrom !== undefined)) return 4;
  return games.some(({ options }) => options.choices) ? 3 : 2;
}

/** Fetches the texts that a record of version 1 keeps outside itself. */
export interface OutsideTexts {
  /** Gives undefined if the file is gone. */
  longText(file: string): Promise<string | undefined>;
  boardText(uri: string): Promise<string>;
}

const READERS = new Map<number, (value: unknown, texts: OutsideTexts) => GameRecord | Promise<GameRecord>>([
  [1, (value, texts) => fromVersion1(parse(Version1, value), texts)],
  [2, (value) => parse(Version2, value)],
  [3, (value) => parse(Version2, value)],
  [4, (value) => parse(Version2, value)],
  [5, (value) => parse(Version2, value)],
]);

/** @throws UserError if the value is damaged, or was stored by a later version. */
export async function readRecord(value: unknown, texts: OutsideTexts): Promise<GameRecord> {
  const reader = READERS.get(parse(v.object({ version: Count }), value).version);
  if (!reader) throw new UserError('It was stored by a later version of Maze Workbench.');
  return reader(value, texts);
}

/** Returns the URI of a record's board, which can often be told even if the rest cannot be read. */
export function boardUriIn(value: unknown): string | undefined {
  return v.is(v.object({ uri: v.pipe(v.string(), v.regex(/^[\w+.-]+:/)) }), value) ? value.uri : undefined;
}

/** Returns the names of the files that a record of version 1 keeps its long texts in. */
export function longTextFilesIn(value: unknown): string[] {
  if (!v.is(Version1, value)) return [];
  return [value, ...value.shelf].flatMap(({ text }) => (typeof text === 'string' ? [] : text.file));
}

/** Returns the parts of a record that `resume` needs. */
export function recordOf({
  snapshot,
  game,
  name,
  earlier,
  setAside,
  provenance,
  source,
}: Session): SessionRecord {
  return {
    ...snapshot,
    game: game.id,
    name,
    earlier,
    setAside,
    provenance,
    source: source && storedForm(source),
  };
}

function storedForm({
  input: { content },
  options: { from, to, walls, number },
}: Source): GameRecord['source'] {
  const stored =
    typeof content === 'string' ? { text: content } : { text: toBase64(content), isPicture: true };
  return { ...stored, ends: { from, to }, walls, number };
}

/** Returns the text or picture that a record's board was imported from, if any. */
export function contentIn({ source }: SessionRecord): Input['content'] | undefined {
  return source?.isPicture ? fromBase64(source.text) : source?.text;
}

/**
 * `notations` are those that `contentIn(record)` needs.
 * @throws UserError if the game cannot be played again as it was.
 */
export function resume(record: SessionRecord, notations?: Input['notations']): Session {
  const game = gameWithId(record.game);
  if (!game || ![record.progress, ...(record.setAside ?? [])].every(({ options }) => canPlay(game, options)))
    throw new UserError('It was played under rules that this version does not have.');
  const session = Session.restore(game, record.name, record);
  session.earlier = record.earlier;
  session.setAside = record.setAside ?? [];
  session.provenance = record.provenance ?? {};
  const content = contentIn(record);
  if (record.source && content !== undefined) {
    const { ends, walls, number } = record.source;
    const stored = { game, text: session.text, hasBegun: !session.history.isEmpty };
    session.useSource(Source.restore({ content, notations }, { ...ends, walls, number }, stored));
  }
  return session;
}

function canPlay(game: Game, { rules, choices = {} }: Options): boolean {
  if (rules !== undefined && !game.ruleVersions?.includes(rules)) return false;
  return Object.entries(choices).every(([name, value]) => offers(game, name, value));
}

function parse<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value);
  if (!result.success) throw new UserError('What was stored is damaged.');
  return result.output;
}

async function fromVersion1(
  { seedRules, shelf, ...record }: v.InferOutput<typeof Version1>,
  texts: OutsideTexts,
): Promise<GameRecord> {
  type Snapshot1 = (typeof shelf)[number];
  const textOf = async ({ text }: Snapshot1): Promise<string | undefined> =>
    typeof text === 'string' ? text : texts.longText(text.file);
  const progressOf = ({ progress: { seed, done, ahead, held } }: Snapshot1): Progress => ({
    options: seedRules === undefined ? { seed } : { seed, rules: seedRules },
    done,
    ahead: ahead.map((step, index) => (index < held ? { ...step, cutOff: true } : step)),
  });

  const earlier: Snapshot[] = [];
  for (const snapshot of shelf) {
    const text = await textOf(snapshot);
    if (text !== undefined) earlier.push({ text, progress: progressOf(snapshot) });
  }
  // A long text's file is left behind when a folder becomes a workspace. The board's own file then stands in.
  const text = (await textOf(record)) ?? (await texts.boardText(record.uri));
  return { ...record, text, progress: progressOf(record), earlier };
}
