// A breadth-first maze solver. It reads the file that it is given, or else standard input, and draws its route.
// With --blind it walks through walls, and with --to it writes to route.txt.
const fs = require('node:fs');

const flags = process.argv.slice(2);
const file = flags.find((word) => !word.startsWith('--'));
const text = fs.readFileSync(file ?? 0, 'utf8');
const marks = [...text];
const width = text.indexOf('\n') + 1;
const [start, goal] = [text.indexOf('S'), text.indexOf('E')];
if (start < 0) throw new Error('The maze has no start.');

const parents = new Map([[start, start]]);
const blocked = flags.includes('--blind') ? '\n' : '#\n';
for (const at of parents.keys())
  for (const next of [at + 1, at + width, at - 1, at - width])
    if (marks[next] && !blocked.includes(marks[next]) && !parents.has(next)) parents.set(next, at);

for (let at = parents.get(goal) ?? start; at !== start; at = parents.get(at)) marks[at] = '*';
const answer = parents.has(goal) ? marks.join('') : 'No path.\n';
if (flags.includes('--to')) fs.writeFileSync('route.txt', answer);
else process.stdout.write(answer);
