// The turtle exercise, rule by rule. Each command of a test case is one line of the moves file.

import {
  type CaseWithOutput,
  type ScriptedExercise,
  rule,
  type Rule,
  type TestCase,
  type Use,
} from '../../../core/exercise';
import { COMPASS, type Direction, DIRECTIONS, type Point } from '../../../core/grid/grid';
import type { Invocation } from '../../../programs/program';
import type { Random } from '../../../core/random';
import { joinLines } from '../../../core/text/lines';
import { shorten } from '../../../core/text/printable';
import { type Minefield, PointSet } from '../field';
import { movesFormat, parseLine } from '../moves';
import { readSettings } from '../read';
import { nextPose, SENTENCES, startPose } from '../rules';
import { writeSettings } from '../write';
import { translator } from './translator';

const at = (x: number, y: number): Point => ({ x, y });
const FIELD: Minefield = {
  width: 5,
  height: 5,
  mines: new PointSet([at(0, 0)]),
  start: at(2, 2),
  exit: at(4, 4),
  heading: 0,
};

function caseWith(changes: Partial<Minefield>, ...commands: string[]): TestCase {
  return { start: { kind: 'text', text: writeSettings({ ...FIELD, ...changes }) }, commands };
}

const mines = (...points: Point[]): { mines: PointSet } => ({ mines: new PointSet(points) });
const way = (heading: Direction): string => COMPASS[heading].toLowerCase();
const NEXT_TO_START = [at(2, 3), at(3, 2), at(2, 1), at(1, 2)];
const STEPS = ['y + 1', 'x + 1', 'y - 1', 'x - 1'];

const RULES: readonly Rule[] = [
  rule(
    'still-in-danger',
    `A sequence that ends on a plain tile gives '${SENTENCES.danger}'`,
    caseWith({}, 'm'),
  ),
  rule('exit', `Reaching the exit gives '${SENTENCES.exit}'`, caseWith({ exit: at(3, 2), heading: 1 }, 'm')),
  ...([0, 2, 3] as const).map((heading) =>
    rule(
      `move-${way(heading)}`,
      `Facing ${COMPASS[heading]}, 'm' goes to ${STEPS[heading]}.`,
      caseWith({ exit: NEXT_TO_START[heading], heading }, 'm'),
    ),
  ),
  rule(
    'mine',
    `Stepping on a mine gives '${SENTENCES.mine}'`,
    caseWith({ ...mines(at(3, 2)), heading: 1 }, 'm'),
  ),
  rule(
    'every-mine',
    'Every mine in the list counts.',
    caseWith({ ...mines(at(0, 0), at(3, 2), at(1, 4)), heading: 1 }, 'm'),
    caseWith({ ...mines(at(0, 0), at(1, 1), at(3, 2)), heading: 1 }, 'm'),
  ),
  rule(
    'turn-right',
    "'r' turns a quarter turn clockwise, and does not move.",
    caseWith({ exit: at(3, 2) }, 'r,m'),
    caseWith({ exit: at(2, 1), heading: 1 }, 'r,m'),
    caseWith({ exit: at(1, 2), heading: 2 }, 'r,m'),
  ),
  rule(
    'full-circle',
    "After West, 'r' faces North again.",
    caseWith({ exit: at(2, 3), heading: 3 }, 'r,m'),
    caseWith({ exit: at(3, 2) }, 'r,r,r,r,r,m'),
  ),
  rule(
    'border-tiles',
    'The tiles along the edges are on the board.',
    ...DIRECTIONS.map((heading) => caseWith({ heading }, 'm,m')),
  ),
  ...DIRECTIONS.map((heading) =>
    rule(
      `edge-${way(heading)}`,
      `One tile past the ${way(heading)} edge gives '${SENTENCES.edge}'`,
      caseWith({ heading }, 'm,m,m'),
    ),
  ),
  rule(
    'width-and-height',
    'The width limits x, and the height limits y.',
    caseWith({ width: 8, heading: 1 }, 'm,m,m,m'),
    caseWith({ height: 8 }, 'm,m,m,m'),
  ),
  rule('stop-at-exit', 'Moves after the exit are ignored.', caseWith({ exit: at(3, 2), heading: 1 }, 'm,m')),
  rule(
    'stop-at-mine',
    'Moves after a mine are ignored.',
    caseWith({ ...mines(at(3, 2)), exit: at(4, 2), heading: 1 }, 'm,m'),
  ),
  rule(
    'stop-at-edge',
    'Moves after leaving the board are ignored.',
    ...DIRECTIONS.map((heading) => caseWith({ heading }, 'm,m,m,r,r,m')),
  ),
  rule(
    'every-sequence',
    'Each line is a sequence, and gets one result.',
    caseWith({ width: 9, height: 9, heading: 1 }, 'm', 'm', 'm'),
  ),
  rule(
    'fresh-start',
    'Each sequence starts from the start tile and the first heading.',
    caseWith({ exit: at(4, 2), heading: 1 }, 'm', 'm'),
    caseWith({ exit: at(3, 2), heading: 1 }, 'r', 'm'),
    caseWith({ ...mines(at(3, 2)), heading: 1 }, 'm', 'm'),
  ),
];

export const exercise: ScriptedExercise = {
  rules: RULES,
  sentences: Object.values(SENTENCES),
  entryNames: ['TurtleChallenge', 'Turtle'],
  usualRuns: 46,
  options: [
    {
      name: 'settings-template',
      setting: 'settingsTemplate',
      value: 'file',
      description: "a template of a turtle program's own settings file",
    },
    {
      name: 'moves-template',
      setting: 'movesTemplate',
      value: 'file',
      description: "a template of a turtle program's own moves file",
    },
  ],
  ifNothingMatches:
    "It was given Maze Workbench's own settings and moves files, which the exercise does not fix. For a program with other files or other words, give --settings-template and --moves-template.",
  translator,
  runsSequences: true,
  invocation,
  rulesUsed,
  byOtherMeans,
  sketch,
  randomCase,
  simplify,
};

/** A solution gets the paths of the settings and of a moves file as its arguments, and no input. */
function invocation(
  board: { name: string; text: string },
  commands: readonly string[],
  sequences: boolean,
): Invocation {
  const lines = sequences ? commands : [movesFormat.writeLine(commands)];
  return { args: [board, { name: 'run.moves', text: joinLines(lines) }], input: [] };
}

function fieldOf({ start }: TestCase): Minefield | undefined {
  return start.kind === 'text' ? readSettings(start.text, '').board?.field : undefined;
}

/** A mine shows where the turtle has gone as well as the exit does. */
function byOtherMeans(testCase: TestCase): TestCase | undefined {
  const field = fieldOf(testCase);
  if (!field || (field.exit.x === FIELD.exit.x && field.exit.y === FIELD.exit.y)) return undefined;
  return caseWith({ ...field, ...mines(field.exit), exit: FIELD.exit }, ...testCase.commands);
}

function sketch(board: string): string[] {
  const field = readSettings(board, '').board?.field;
  if (!field) return [];
  const named = ({ x, y }: Point): string => `(${x}, ${y})`;
  return [
    `${field.width} wide and ${field.height} high, with the exit at ${named(field.exit)}`,
    `Start at ${named(field.start)}, facing ${COMPASS[field.heading]}`,
    shorten(`Mines at ${[...field.mines].map(named).join(', ')}`),
  ];
}

function rulesUsed({ testCase }: CaseWithOutput): Use[][] {
  const field = fieldOf(testCase);
  const sequences = testCase.commands.map((line, index) =>
    field ? rulesOfSequence(field, line, index).map((id) => ({ rule: id })) : [],
  );
  return [[], ...sequences, []];
}

function rulesOfSequence(field: Minefield, line: string, index: number): string[] {
  const used = new Set(field.width === field.height ? [] : ['width-and-height']);
  if (index > 0) used.add('every-sequence');
  let pose = startPose(field);
  for (const { command } of parseLine(line) ?? []) {
    if (pose.result !== 'danger') {
      used.add(`stop-at-${pose.result}`);
      break;
    }
    if (command === 'r') used.add('turn-right');
    if (command === 'r' && pose.heading === 3) used.add('full-circle');
    pose = nextPose(field, pose, command);
    if (command === 'r') continue;
    if (pose.heading !== 1) used.add(`move-${way(pose.heading)}`);
    if ([0, field.width - 1].includes(pose.x) || [0, field.height - 1].includes(pose.y))
      used.add('border-tiles');
    if (pose.result === 'edge') used.add(`edge-${way(pose.heading)}`);
    else if (pose.result !== 'danger') used.add(pose.result);
    if (pose.result === 'mine' && [...field.mines].length > 1) used.add('every-mine');
  }
  if (pose.result === 'danger') used.add('still-in-danger');
  return index > 0 ? [...used, 'fresh-start'] : [...used];
}

function randomCase(random: Random): TestCase {
  const most = random.percent(25) ? 14 : 6;
  const width = random.between(2, most);
  const height = random.percent(30) ? width : random.between(2, most);
  const tiles = Array.from({ length: width * height }, (_, index) =>
    at(index % width, Math.floor(index / width)),
  );
  const draw = (): Point => tiles.splice(random.below(tiles.length), 1)[0];
  const [start, exit] = [draw(), draw()];
  const placed = Array.from({ length: random.between(1, Math.ceil(tiles.length / 5)) }, draw);
  const sequence = (): string =>
    Array.from({ length: random.between(1, 2 * most) }, () => random.pick('mmr')).join(',');
  return caseWith(
    { width, height, start, exit, ...mines(...placed), heading: random.pick(DIRECTIONS) },
    ...Array.from({ length: random.between(1, 10) }, sequence),
  );
}

function* simplify(testCase: TestCase): Iterable<TestCase> {
  const field = fieldOf(testCase);
  if (!field) return;
  const { commands } = testCase;
  const all = [...field.mines];
  // One mine always stays, since the exercise does not say that a list may be empty.
  const half = Math.ceil(all.length / 2);
  if (all.length > 1)
    yield* [all.slice(0, half), all.slice(half)].map((kept) =>
      caseWith({ ...field, ...mines(...kept) }, ...commands),
    );
  const last = commands.at(-1)?.split(',') ?? [];
  for (const cut of [8, 4, 2, 1].filter((length) => length < last.length)) {
    for (let end = last.length; end >= cut; end -= cut)
      yield caseWith(
        field,
        ...commands.slice(0, -1),
        [...last.slice(0, end - cut), ...last.slice(end)].join(','),
      );
  }
  yield caseWith({ ...field, width: field.width - 1 }, ...commands);
  yield caseWith({ ...field, height: field.height - 1 }, ...commands);
}
