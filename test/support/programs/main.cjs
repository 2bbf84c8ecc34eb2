// node main.cjs <maze|turtle> <files...>
// The faults are the words in the file `faults` of the folder that it runs in.

const fs = require('node:fs');

const [game, ...args] = process.argv.slice(2);
const read = (file) =>
  fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : undefined;
const faults = (read('faults') ?? '').split(/\s+/);

require(`./${game}.cjs`)(
  (fault) => faults.includes(fault),
  args,
  fs.readFileSync(0, 'utf8').split('\n').slice(0, -1),
  {
    // Windows line endings must pass too.
    print: (line) => fs.writeSync(1, `${line}\r\n`),
    read,
    write(file, text) {
      try {
        fs.writeFileSync(file, text);
      } catch (error) {
        return error.code;
      }
    },
  },
);
