import { wordsOf } from '../core/console';
import { type Game, withChoices } from '../core/game';
import type { Choices, Options } from '../core/play';
import { plainName } from '../programs/file-names';
import { MAX_SEED } from '../core/random';
import { joinLines, Lines } from '../core/text/lines';
import { wholeNumber } from '../core/text/numbers';
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { checkText, type Problem, Problems } from '../core/text/problem';
import { GAMES, gameWithId } from '../games';
import { FORMAT_VERSIONS, type Recording, type Script } from './recording';
import { readSections, type Section } from './sections';

/** Where one reply stands. A test need not write a start or an end that prints nothing. */
interface StepSource {
  printed?: Section;
  saved?: Section;
}

/** A recording, and where its parts stand in the text. */
export interface RecordingSource {
  readonly recording: Recording;
  readonly lines: Lines;
  readonly boardLine: number;
  /** One for each reply. */
  readonly steps: readonly StepSource[];
}

const HEADER_KEYS = ['game', 'seed', 'rules', 'input', 'read-only', 'board', 'arguments'];
const CHOICE_KEYS = [...new Set(GAMES.flatMap(({ choices = [] }) => choices.map(({ name }) => name)))];
const FIRST_LINE = /^\s*mazetest\s+(\S+)\s*$/i;

export function looksLikeRecording(text: string): boolean {
  return /^\s*mazetest[ \u00a0]+\d/i.test(text);
}

/** The header's keys in each version of the format. A version is never removed, so that old tests still run. */
const KEYS_BY_VERSION = new Map([
  [String(FORMAT_VERSIONS.plain), HEADER_KEYS],
  [String(FORMAT_VERSIONS.withChoices), [...HEADER_KEYS, ...CHOICE_KEYS]],
]);

export function readRecording(text: string): { problems: Problem[]; source?: RecordingSource } {
  const textProblem = checkText(text);
  if (textProblem) return { problems: [textProblem] };
  const lines = new Lines(text);
  const problems = new Problems(lines);
  const first = lines.skipBlank(0);
  const version = FIRST_LINE.exec(lines.at(first))?.[1];
  if (version === undefined) {
    problems.error(
      'bad-test',
      `A recorded game starts with the line 'mazetest ${FORMAT_VERSIONS.plain}'.`,
      lines.span(first),
    );
  } else if (!KEYS_BY_VERSION.has(version)) {
    problems.error(
      'test-version',
      `This test has version ${quote(version)}, and this Maze Workbench reads versions ${list([...KEYS_BY_VERSION.keys()])}. Update Maze Workbench to run it.`,
      lines.span(first),
    );
  }
  const keys = KEYS_BY_VERSION.get(version ?? '');
  const source = keys && new RecordingReader(lines, first, problems, keys).read();
  return { problems: problems.list(), source: problems.failed ? undefined : source };
}

class RecordingReader {
  private readonly header: Map<string, Section> = new Map();

  constructor(
    private readonly lines: Lines,
    private readonly first: number,
    private readonly problems: Problems,
    private readonly keys: readonly string[],
  ) {}

  read(): RecordingSource | undefined {
    const { lines, first } = this;
    const steps = this.readSteps(readSections(lines, first + 1, this.problems));
    const game = this.game();
    const start = game && this.start(game);
    if (!game || !start) return undefined;

    const commands = steps.slice(1, -1).map((step) => step.printed?.value ?? '');
    const replies = steps.map(({ printed, saved }) => ({
      text: joinLines(printed?.block ?? []),
      ...(saved && { saved: joinLines(saved.block) }),
    }));
    const recording = {
      game,
      options: withChoices(game, this.options(game), this.choices(game)),
      start,
      sequences: this.sequences(game, steps),
      readOnly: this.readOnly(),
      commands,
      replies,
    };
    const boardLine = (this.header.get('board') ?? this.header.get('arguments'))?.line ?? first;
    return { recording, lines, boardLine, steps };
  }

  /** Puts the header's sections in `header`, and returns the steps. */
  private readSteps(sections: readonly Section[]): StepSource[] {
    const steps: StepSource[] = [{}];
    let end: Section | undefined;
    for (const section of sections) {
      const { key, line } = section;
      const last = steps[steps.length - 1];
      const inBody = steps.length > 1 || last.printed !== undefined;
      if (end) this.fail(line, "Nothing may follow 'end:' and its text. Move this above it.");
      else if (key === '>') steps.push({ printed: section });
      else if (key === 'end') end = section;
      else if (key === 'start' && !inBody) last.printed = section;
      else if (key === 'saved' && steps.length > 1 && !last.saved) last.saved = section;
      else if (this.keys.includes(key) && !inBody && !this.header.has(key)) this.header.set(key, section);
      else if ([...this.keys, 'start', 'saved'].includes(key))
        this.fail(
          line,
          `'${key}:' is repeated or out of place. The order is the header, 'start:', the commands with their 'saved:', then 'end:'.`,
        );
      else if (CHOICE_KEYS.includes(key))
        this.fail(line, `'${key}:' needs 'mazetest ${FORMAT_VERSIONS.withChoices}' as the first line.`);
      else this.fail(line, `There is no key ${quote(key)}. The header takes ${list(this.keys)}.`);

      if (['start', 'saved', 'end'].includes(key) && section.value)
        this.fail(line, `Put the text of '${key}:' on '|' lines below it.`);
      const takesBlock = !this.keys.includes(key) || (key === 'board' && !section.value);
      if (!takesBlock && section.block.length > 0)
        this.fail(
          section.blockLines[0],
          "This text belongs to no command. Put '> command' or 'start:' above it.",
        );
    }
    return [...steps, { printed: end }];
  }

  private game(): Game | undefined {
    const section = this.header.get('game');
    const game = gameWithId(section?.value.toLowerCase() ?? '');
    const choices = GAMES.map(({ id }) => `'game: ${id}'`);
    return game ?? this.fail(section?.line ?? this.first, `Name the game: ${list(choices, 'or')}.`);
  }

  private start(game: Game): Script['start'] | undefined {
    const [board, names] = [this.header.get('board'), this.header.get('arguments')];
    if (names) {
      if (board) return this.fail(names.line, "Give 'board:' or 'arguments:', not both.");
      if (!game.exercise?.refuseArguments)
        return this.fail(names.line, "This game's usage errors cannot be tested. Give a 'board:'.");
      return { kind: 'arguments', names: wordsOf(names.value) };
    }
    if (!board)
      return this.fail(
        this.first,
        "Give the board: 'board: <relative path>', or 'board:' with its text on '|' lines below.",
      );
    if (board.value === 'DEFAULT') return { kind: 'default' };
    if (/^([/\\]|[a-z]:)/i.test(board.value))
      return this.fail(board.line, "Give the board's path relative to this file.");
    if (board.value) return { kind: 'file', path: board.value.replaceAll('\\', '/') };

    const text = joinLines(board.block);
    for (const { severity, code, message, from } of game.format.read(text, 'board').problems) {
      if (severity === 'error') this.fail(board.blockLines[from.line] ?? board.line, message, code);
    }
    return { kind: 'text', text };
  }

  private options({ ruleVersions }: Game): Options {
    const section = this.header.get('seed');
    if (!section) {
      if (ruleVersions) this.fail(this.first, "This game is random, so the test needs a 'seed:'.");
      return { seed: 0 };
    }
    const seed = wholeNumber(section.value) ?? Infinity;
    if (seed > MAX_SEED)
      this.fail(section.line, `The seed must be a whole number from 0 to ${MAX_SEED}.`, 'bad-number');
    return ruleVersions ? { seed, rules: this.rules(ruleVersions) } : { seed };
  }

  private choices({ id, choices = [] }: Game): Choices {
    const given: Record<string, string> = {};
    for (const [key, { value, line }] of this.header) {
      if (!CHOICE_KEYS.includes(key)) continue;
      const known = Object.keys(choices.find(({ name }) => name === key)?.values ?? {});
      given[key] = value.toLowerCase();
      if (known.length === 0) this.fail(line, `The ${id} has no '${key}:'. Remove this line.`);
      else if (!known.includes(given[key]))
        this.fail(line, `'${key}:' must be ${list(known, 'or')}, not ${quote(value)}.`);
    }
    return given;
  }

  /** A test without `rules:` has the oldest rules, so that its meaning never changes. */
  private rules(versions: readonly number[]): number | undefined {
    const section = this.header.get('rules');
    if (!section) return versions[0];
    return (
      versions.find((version) => String(version) === section.value) ??
      this.fail(
        section.line,
        `This test was recorded with rules ${quote(section.value)}, and this Maze Workbench has rules ${list(versions.map(String))}. Update Maze Workbench to run it.`,
        'test-version',
      )
    );
  }

  private sequences({ movesFormat }: Game, steps: readonly StepSource[]): boolean {
    const input = this.header.get('input');
    if (!input) return false;
    if (input.value !== 'sequences' || !movesFormat) {
      this.fail(input.line, "Only 'input: sequences' is known, and only for a game with moves files.");
      return false;
    }
    for (const { printed } of steps) {
      if (printed?.key !== '>') continue;
      const problem = movesFormat.check(printed.value).at(0);
      if (problem) this.fail(printed.line, problem.message, 'stray-character');
    }
    return true;
  }

  private readOnly(): string | undefined {
    const section = this.header.get('read-only');
    if (!section) return undefined;
    return (
      plainName(section.value) ??
      this.fail(section.line, "'read-only:' takes a plain file name, with no folder.")
    );
  }

  private fail(line: number, message: string, code: string = 'bad-test'): undefined {
    this.problems.error(code, message, this.lines.span(line));
    return undefined;
  }
}
