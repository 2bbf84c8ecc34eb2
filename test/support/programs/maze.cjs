// A solution of the maze exercise that shares no code with the product, and can be given faults.
// Each fault is named after the rule that it breaks. See main.cjs for how to run it.

const HELP = [
  'help         Print this help message.',
  'board        Print the current board.',
  'status       Print the current status.',
  'left         Move the player 1 square to the left.',
  'right        Move the player 1 square to the right.',
  'up           Move the player 1 square up.',
  'down         Move the player 1 square down.',
  'save <file>  Save the current game configuration to the given file.',
];
const DEFAULT = '3 20 0 4\n#@ ##  &4#\n##  # ## #\n###  3#   \n#######  #\n';
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

module.exports = function play(has, args, input, { print, read, write, prompt = () => {} }) {
  if (args.length !== 1) {
    const amount = args.length === 0 && !has('too-few-arguments') ? 'few' : 'many';
    print(
      `Error: Too ${amount} arguments given. Expected 1 argument, found ${has('too-many-arguments') ? Math.min(2, args.length) : args.length}.`,
    );
    return print('Usage: MazeGame [<game configuration file>|DEFAULT]');
  }
  const text =
    args[0] === 'DEFAULT' ? DEFAULT.replace('20', has('default-board') ? '21' : '20') : read(args[0]);
  if (text === undefined) {
    print(`Error: Could not load the game configuration from '${has('missing-file') ? '' : args[0]}'.`);
    if (has('plays-on-unloaded') && input.length > 0) print(HELP[0]);
    return;
  }
  if (has('no-banner')) print('Welcome!');

  const [header, ...rest] = text.split('\n');
  const numbers = header.split(' ').map(Number);
  let [lives, steps, gold] = numbers;
  if (has('large-numbers')) gold %= 1000;
  const grid = rest.slice(0, numbers[3]).map((row) => [...row]);
  let y = grid.findIndex((row) => row.includes('&'));
  let x = grid[y].indexOf('&');
  grid[y][x] = ' ';
  const rows = () =>
    grid.map((row, line) => row.map((tile, column) => (column === x && line === y ? '&' : tile)).join(''));
  const status = () =>
    [
      `Number of live${has('status') ? 's' : '(s)'}: ${lives}`,
      `Number of step(s) remaining: ${steps}`,
      `Amount of gold: ${gold}`,
    ].forEach((line) => print(line));

  function move([dx, dy]) {
    const tile = grid[y + dy]?.[x + dx];
    if (tile === undefined && has('off-board')) throw new RangeError('Index out of bounds');
    if (tile === undefined || tile === '#' || (tile === '.' && has('walk-on-trail'))) {
      lives--;
      if (!has('invalid-move-cost')) steps--;
      return print(has('wall') ? 'Invalid move.' : 'Invalid move. One life lost.');
    }
    if (!has('step-cost')) steps--;
    if (!/\d/.test(grid[y][x])) grid[y][x] = has('trail') ? ' ' : '.';
    [x, y] = [x + dx, y + dy];
    print(has('move') ? `Moved to (${x},${y}).` : `Moved to (${has('wide-boards') ? x % 10 : x}, ${y}).`);
    if (!/\d/.test(tile)) return;
    if (tile !== '0' || !has('zero-gold')) print(`Plus ${tile} gold${has('gold') ? '!' : '.'}`);
    gold = Number(tile) + (has('gold-total') ? 0 : gold);
    if (!has('gold-once')) grid[y][x] = ' ';
  }

  function ending() {
    if (grid[y][x] === '@' && !(steps === 0 && has('last-step-wins'))) {
      print(has('win') ? 'You win!' : 'Congratulations! You completed the maze!');
      print('Your final status is:');
      status();
      return true;
    }
    const [dead, tired] = [lives === 0, steps === 0];
    if (dead && tired && !has('no-lives-no-steps')) print('Oh no! You have no lives and no steps left.');
    else if (dead && !has('no-lives')) print('Oh no! You have no lives left.');
    else if (tired && !has('no-steps')) print('Oh no! You have no steps left.');
    else return false;
    print('Better luck next time!');
    return true;
  }

  function save(typed) {
    const name = has('save-name-case') ? typed.toLowerCase() : typed;
    const now = `${lives} ${steps} ${gold}${has('save') ? '' : ` ${grid.length}`}\n${rows().join('\n')}\n`;
    const failure = write(
      has('save-in-folder') ? `saves/${name}` : name,
      (has('save-replaces') ? (read(name) ?? '') : '') + (has('save-progress') ? text : now),
    );
    const ignored = failure === 'EACCES' ? has('save-read-only') : has('save-error');
    print(
      failure && !ignored
        ? `Error: Could not save the current game configuration to '${name}'.`
        : `Successfully saved the current game configuration to '${name}'.`,
    );
  }

  let over = false;
  for (const line of input) {
    prompt();
    const [first, ...more] = line.trim().split(/\s+/);
    const verb = has('letter-case') ? first : first.toLowerCase();
    const alone = more.length === 0 || has('word-count');
    if (first === '' && !has(line === '' ? 'empty-line' : 'line-of-spaces')) continue;
    if (alone && Object.hasOwn(WAYS, verb)) {
      move(WAYS[verb]);
      over = ending();
      if (over && !has('stop-at-end')) return;
    } else if (alone && verb === 'help') {
      ['Usage: You can type one of the following commands.', ...HELP.slice(has('help') ? 1 : 0)].forEach(
        (row) => print(row),
      );
    } else if (alone && verb === 'board') {
      [...(has('board') ? [header] : []), ...rows()].forEach((row) =>
        print(has('edge-spaces') ? row.trimEnd() : row),
      );
      if (has('free-commands')) steps--;
    } else if (alone && verb === 'status') {
      status();
    } else if ((has('save-prefix') ? verb.startsWith('save') : verb === 'save') && more.length === 1) {
      save(more[0]);
      if (has('play-after-save')) return;
    } else {
      print(`Error: Could not find command '${has('echo-as-typed') ? line.toLowerCase() : line}'.`);
      if (!has('unknown-command')) print("To find the list of valid commands, please type 'help'.");
    }
  }
  prompt();
  if (has('silent-without-input') && input.length === 0) return;
  if (has('end-of-input') && !over) throw new Error('No line found');
  if (!over) print('You did not complete the game.');
};
