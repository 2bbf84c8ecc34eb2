// A solution of Escape Mines, whose one file holds the minefield and the moves. It has words of its own,
// and can be given other axes, and faults.

module.exports = function play(has, [file], _input, { print, read }) {
  const text = read(has('adds-extension') ? `${file}.txt` : file);
  if (text === undefined) throw new Error(`There is no file ${file}.`);
  const [size, mines, exit, start, ...sequences] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
  const [across, down] = (has('height-first') ? size.toReversed() : size).map(Number);
  const north = has('north-is-up') ? 1 : -1;
  const steps = [
    [0, north],
    [1, 0],
    [0, -north],
    [-1, 0],
  ].map((step) => (has('row-first') ? step.toReversed() : step));
  const limits = has('row-first') ? [down, across] : [across, down];

  for (const [index, moves] of sequences.entries()) {
    let place = start.slice(0, 2).map(Number);
    let heading = 'NESW'.indexOf(start[2]);
    let result;
    for (const move of moves) {
      if (move === 'R') heading = (heading + 1) % 4;
      else place = place.map((value, axis) => value + steps[heading][axis]);
      const reach = has('edge-east') && heading === 1 ? 1 : 0;
      if (place.some((value, axis) => value < 0 || value >= limits[axis] + reach))
        result ??= has('no-edge') ? 'No success' : 'Fell off';
      if (mines.includes(String(place))) result ??= 'Mine hit';
      if (String(place) === String(exit))
        result ??= has('says-where') ? `Success at ${place[0]} ${place[1]}` : 'Success';
    }
    print(`Game ${index + 1}: ${result ?? 'No success'} (${moves.length} moves)`);
  }
};
