// A stand-in maze solver that runs in this process. Its options are the habits and the faults of real ones.

const WAYS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/** Returns the squares of a route as [x, y], or undefined. A stack makes the search depth-first. */
function search(rows, [start, goal], { depthFirst = false, order = 'URDL', wall = '#' }) {
  const parents = new Map([[String(start), undefined]]);
  for (const queue = [start]; queue.length > 0;) {
    const here = depthFirst ? queue.pop() : queue.shift();
    if (String(here) === String(goal)) {
      const route = [];
      for (let at = here; at; at = parents.get(String(at))) route.push(at);
      return route.reverse();
    }
    for (const way of order) {
      const next = [here[0] + WAYS[way][0], here[1] + WAYS[way][1]];
      if ((rows[next[1]]?.[next[0]] ?? wall) === wall || parents.has(String(next))) continue;
      parents.set(String(next), here);
      queue.push(next);
    }
  }
  return undefined;
}

const find = (rows, mark) => rows.flatMap((row, y) => (row.includes(mark) ? [row.indexOf(mark), y] : []));

export const PRINTERS = {
  drawing(route, rows) {
    const cells = rows.map((row) => [...row]);
    for (const [x, y] of route.slice(1, -1)) cells[y][x] = '*';
    return cells.map((row) => row.join('')).join('\n');
  },
  pairs: (route) => route.map(([x, y]) => `(${y + 1}, ${x + 1})`).join(' -> '),
  letters: (route) =>
    route
      .slice(1)
      .map(([x, y], step) =>
        [...'URDL'].find((way) => String(WAYS[way]) === String([x - route[step][0], y - route[step][1]])),
      )
      .join(''),
  length: (route) => `Longueur : ${route.length}`,
};

/** `change` gets the route and the rows, and may return another route, throw, or return 'hang'. */
export function solve(text, options = {}) {
  const { print = PRINTERS.drawing, change = (route) => route, noWay = 'No path found.' } = options;
  const { ends = (rows) => [find(rows, 'S'), find(rows, 'E')] } = options;
  const rows = text.trimEnd().split('\n');
  const route = change(search(rows, ends(rows), options), rows);
  if (route === 'hang') return route;
  return `${route ? print(route, rows) : noWay}\n`;
}

/** `takes` picks the maze out of what the program is given. The fake's `folder` is what it would find on disk. */
export function fakeSolver(options = {}) {
  const {
    command = ['solve', '{file}'],
    takes = ({ words, folder }) => folder.get(words[1]),
    routeFile,
  } = options;
  const folder = new Map(Object.entries(options.files ?? {}));
  const copy = {
    command,
    timeoutSeconds: 1,
    texts: new Map(folder),
    write: (name, text) => folder.set(name, text),
    read: (name) => folder.get(name),
    remove() {},
    start({ command: words, args = [] }) {
      let input = '';
      const conversation = {
        elapsedMs: 1,
        printedBytes: 0,
        send: (text) => (input += text),
        endInput() {},
        async close() {},
        async receive() {
          try {
            const printed = solve(takes({ words: [...words, ...args], folder, input }), options);
            if (printed === 'hang') conversation.elapsedMs = Infinity;
            else conversation.end = options.end ?? {};
            if (routeFile) folder.set(routeFile, printed);
            return printed === 'hang' || routeFile ? '' : printed;
          } catch (error) {
            conversation.end = { crash: `It crashed: ${error.message}`, threw: true, status: 'status 1' };
            return '';
          }
        },
      };
      return conversation;
    },
  };
  return { copy: () => copy };
}
