import type { Exercise, TestCase } from '../../../core/exercise';
import type { Random } from '../../../core/random';
import { runSync } from '../../../core/task';
import { splitLines } from '../../../core/text/lines';
import { perform, refuseArguments } from '../console';
import { MOVES } from '../maze';
import { readMaze } from '../read';
import { MazeState } from '../rules';
import { writeMaze } from '../write';
import { rulesUsed } from './rule-coverage';
import { game, RULES } from './rules';

export const exercise: Exercise = {
  rules: RULES,
  closingRule: 'end-of-input',
  refuse: refuseArguments,
  rulesUsed,
  randomCase,
  simplify,
};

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

function* simplify(question: TestCase): Iterable<TestCase> {
  if (question.start.kind !== 'text') return;
  const [header, ...rows] = splitLines(question.start.text);
  const [lives, steps, gold] = header.split(' ').map(Number);
  const variant = (newRows: readonly string[], numbers: number[] = [lives, steps, gold]): TestCase => ({
    ...question,
    start: game(numbers.join(' '), newRows).start,
  });
  const width = rows[0].length;

  // The boldest cut of all: start from where the game stands just before its last commands.
  for (const kept of [1, 2, 4].filter((length) => length < question.commands.length)) {
    const maze = runSync(readMaze(question.start.text)).source?.maze;
    const state = maze && new MazeState(maze);
    for (const command of question.commands.slice(0, -kept)) if (state && !state.end) perform(state, command);
    if (state && !state.end)
      yield { start: { kind: 'text', text: writeMaze(state) }, commands: question.commands.slice(-kept) };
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
