// Draws mazes in the styles of other people's programs.
import { completeOptions } from '../../src/core/generator';
import { runSync } from '../../src/core/task';
import { maze } from './games';

/** A generated maze without gold, as rows of '#', ' ', '&' and '@'. */
export function randomRows(random) {
  const side = () => 7 + 2 * random.below(6);
  const options = { width: side(), height: side(), seed: random.below(1e6), style: 'winding' };
  const text = runSync(maze.generator.generate(completeOptions(maze.generator, options)));
  return text.replace(/\d/g, ' ').split('\n').slice(1, -1);
}

const WALLS_AND_FLOORS = ['# ', '#.', '#0', '#-', '10', '1 ', '* ', '*.', '+ ', 'XO', 'x*', 'w*', '& ', '█ '];
const ENDS = ['AB', 'SE', 'se', 'pg', 'SF', 'SG', 'AZ'];
const SEPARATORS = ['', '', ',', ';', '\t', ' ', ' , '];

function withMarks(rows, random) {
  const [wall, floor] = random.pick(WALLS_AND_FLOORS);
  const [start, goal] = random.pick(ENDS);
  const marks = { '#': wall, ' ': floor, '&': start, '@': goal };
  const separator = random.pick(SEPARATORS);
  return rows.map((row) => [...row].map((square) => marks[square]).join(separator));
}

function withPosts(rows, random) {
  const [post, across, upright] = random.pick(['+-|', 'o-|', '┼─│']);
  const width = 1 + random.below(3);
  const draw = (square, x, y) => {
    if (x % 2 === 0) return y % 2 === 0 ? post : square === '#' ? upright : ' ';
    return square === '#' ? across.repeat(width) : { '&': 'S', '@': 'G', ' ': ' ' }[square].padEnd(width);
  };
  return rows.map((row, y) => [...row].map((square, x) => draw(square, x, y)).join(''));
}

const asPacMan = (rows) => rows.map((row) => row.replaceAll('#', '%').replace('&', 'P').replace('@', '.'));

const WRAPPINGS = [
  (lines) => lines,
  (lines, rows) => [`${rows.length} ${rows[0].length}`, ...lines],
  (lines) => [...lines, '', 'This maze has only one solution.'],
  (lines) => ['Level three', ...lines.map((line) => `    ${line}`)],
  (lines) => ['Here is my maze:', '', '```text', ...lines, '```', 'Can anyone solve it?'],
];

export function drawForeign(rows, random) {
  const lines = random.pick([withMarks, withMarks, withMarks, withPosts, asPacMan])(rows, random);
  return random
    .pick(WRAPPINGS)(lines, rows)
    .join(random.pick(['\n', '\r\n']));
}
