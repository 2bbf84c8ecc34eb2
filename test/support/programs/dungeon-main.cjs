// node dungeon-main.cjs [map]
// The habits and faults are the words in the file `faults` of the folder that it runs in.
// Each start counts up in the file `starts`, which seeds it, so that a test goes the same way every time.

const fs = require('node:fs');
const { createHash } = require('node:crypto');

const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);
const faults = (read('faults') ?? '').split(/\s+/);
const start = Number(read('starts') ?? 0);
fs.writeFileSync('starts', String(start + 1));
let draws = 0;

const game = require('./dungeon.cjs')((fault) => faults.includes(fault), process.argv.slice(2), {
  print: (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
  read,
  list: (folder) => fs.readdirSync(folder),
  random: () => createHash('sha1').update(`${start} ${draws++}`).digest().readUInt32BE() / 2 ** 32,
  *hang() {
    for (;;) yield;
  },
});

const give = (line) => game.next(line).done && process.stdin.destroy();
// Like a program that makes a new Scanner for each line, it loses a line that comes with another.
process.stdin.on('data', (lines) => give(String(lines).split('\n')[0]));
give();
