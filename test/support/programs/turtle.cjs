// A solution of the turtle exercise that shares no code with the product, and can be given faults.
// Each fault is named after the rule that it breaks. It prints prefixes and a closing line, which must pass.

const WAYS = ['north', 'east', 'south', 'west'];
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

module.exports = function play(has, [settingsFile, movesFile], _input, { print, read }) {
  const { board, startTile, exitTile, direction } = JSON.parse(read(settingsFile));
  const mines = has('every-mine') ? board.mines.slice(0, 1) : board.mines;
  const [width, height] = has('width-and-height') ? [board.height, board.width] : [board.width, board.height];
  const sentences = {
    danger: has('still-in-danger') ? 'Nothing happened.' : 'Still in danger!',
    mine: has('mine') ? 'Boom.' : 'BOOM! The turtle exploded.',
    exit: has('exit') ? 'Safe!' : 'The turtle found the exit and is safe!',
    edge: 'Uh oh, you took a wrong turn.',
  };
  const reach = (way) => (has(`edge-${way}`) ? 1 : 0) - (has('border-tiles') ? 1 : 0);
  let x, y, heading;

  const lines = read(movesFile).split('\n').filter(Boolean);
  lines.slice(0, has('every-sequence') ? 1 : undefined).forEach((line, index) => {
    if (index === 0 || !has('fresh-start'))
      [x, y, heading] = [startTile.x, startTile.y, WAYS.indexOf(direction.toLowerCase())];
    let result = 'danger';
    for (const move of line.split(',')) {
      if (result !== 'danger' && !has(`stop-at-${result}`)) break;
      if (move === 'r') {
        heading = has('full-circle') ? Math.min(3, heading + 1) : (heading + (has('turn-right') ? 3 : 1)) % 4;
        continue;
      }
      const sign = has(`move-${WAYS[heading]}`) ? -1 : 1;
      [x, y] = [x + sign * STEPS[heading][0], y + sign * STEPS[heading][1]];
      const here = (tile) => tile.x === x && tile.y === y;
      const outside =
        x < -reach('west') ||
        y < -reach('south') ||
        x >= width + reach('east') ||
        y >= height + reach('north');
      result = here(exitTile) ? 'exit' : mines.some(here) ? 'mine' : outside ? 'edge' : 'danger';
    }
    print(`Run ${index + 1} -> ${sentences[result]}`);
  });
  print('Press any key to exit.');
};
