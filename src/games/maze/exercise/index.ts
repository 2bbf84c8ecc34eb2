import type { ScriptedExercise, TestCase } from '../../../core/exercise';
import type { Random } from '../../../core/random';
import { splitLines } from '../../../core/text/lines';
import { perform, refuseArguments } from '../console';
import { MOVES } from '../maze';
import { readMaze } from '../read';
import { copyMaze, endOf } from '../rules';
import { writeMaze } from '../write';
import { PACKS } from './packs';
import { rulesUsed } from './rule-coverage';
import { game, RULES } from './rules';

export const exercise: ScriptedExercise = {
  rules: RULES,
  packs: PACKS,
  usualRuns: 46,
  openingRule: 'no-banner',
  entryNames: ['MazeGame', 'Maze'],
  refuseArguments,
  rulesUsed,
  byOtherMeans,
  sketch,
  randomCase,
  simplify,
};

const ROWS_SHOWN = 5;

/** A saved file shows all that 'status' and 'board' do. */
function byOtherMeans(testCase: TestCase): TestCase | undefined {
  const { commands } = testCase;
  if (!['status', 'board'].includes(commands.at(-1) ?? '')) return undefined;
  return { ...testCase, commands: [...commands.slice(0, -1), 'save game.txt'] };
}

function sketch(board: string): string[] {
  const [header, ...rows] = splitLines(board);
  const player = rows.findIndex((row) => row.includes('&'));
  const first = Math.max(0, Math.min(player - (ROWS_SHOWN >> 1), rows.length - ROWS_SHOWN));
  const shown = rows.slice(first, first + ROWS_SHOWN);
  const range =
    shown.length < rows.length ? ` (only y = ${first} to ${first + ROWS_SHOWN - 1} is shown)` : '';
  return [header + range, ...shown];
}

const OTHER_COMMANDS = [
  'status',
  'status',
  'board',
  'board',
  'help',
  '',
  '  ',
  'jump',
  'Go North',
  'left left',
  'save',
  'save game.txt',
  'save Other.txt',
  'save .',
  'STATUS',
  'Up',
];

function randomCase(random: Random): TestCase {
  const large = random.percent(25);
  const width = random.between(2, large ? 24 : 7);
  const height = random.between(1, large ? 14 : 5);
  const squares = Array.from({ length: width * height }, () =>
    random.percent(20) ? String(random.below(10)) : random.pick('      ##.'),
  );
  const player = random.below(squares.length);
  squares[player] = '&';
  squares[(player + random.between(1, squares.length - 1)) % squares.length] = '@';
  const rows = Array.from({ length: height }, (_, y) => squares.slice(y * width, (y + 1) * width).join(''));
  const numbers = [
    random.between(1, large ? 20 : 9),
    random.between(1, large ? 60 : 9),
    random.below(large ? 200 : 10),
  ];
  const commands = Array.from({ length: random.between(4, large ? 60 : 20) }, () =>
    random.pick(random.percent(70) ? MOVES : OTHER_COMMANDS),
  );
  return game(numbers.join(' '), rows, ...commands);
}

function* simplify(testCase: TestCase): Iterable<TestCase> {
  if (testCase.start.kind !== 'text') return;
  const [header, ...rows] = splitLines(testCase.start.text);
  const [lives, steps, gold] = header.split(' ').map(Number);
  const variant = (newRows: readonly string[], numbers: number[] = [lives, steps, gold]): TestCase => ({
    ...testCase,
    start: game(numbers.join(' '), newRows).start,
  });
  const width = rows[0].length;

  // A fault that stays in lower case is not one of letter case.
  yield { ...testCase, commands: testCase.commands.map((command) => command.toLowerCase()) };
  // The largest cut starts the game from the position just before its last few commands.
  const maze = readMaze(testCase.start.text, '').board?.maze;
  for (const kept of [1, 2, 4]) {
    if (!maze || kept >= testCase.commands.length) break;
    const state = copyMaze(maze);
    for (const command of testCase.commands.slice(0, -kept)) if (!endOf(state)) perform(state, command);
    if (!endOf(state))
      yield { start: { kind: 'text', text: writeMaze(state) }, commands: testCase.commands.slice(-kept) };
  }
  for (const cut of [8, 4, 2, 1]) {
    if (cut < rows.length) yield* [variant(rows.slice(0, -cut)), variant(rows.slice(cut))];
    if (cut < width)
      yield* [variant(rows.map((row) => row.slice(0, -cut))), variant(rows.map((row) => row.slice(cut)))];
  }
  if (gold > 0) yield variant(rows, [lives, steps, 0]);
  if (lives > 9 || steps > 9) yield variant(rows, [Math.min(lives, 9), Math.min(steps, 9), gold]);
  if (rows.some((row) => /[\d.]/.test(row))) yield variant(rows.map((row) => row.replace(/[\d.]/g, ' ')));
}
