// Calls the stand-in solutions in this process, so that many faults can be tried. The cli layer starts them for real.
import { plainName } from '../../src/programs/file-names';

/** `reword` changes each line that the solution prints, and `finish` its whole output. */
export function fakeProgram(
  play,
  faults = [],
  { reword = (line) => line, finish = (text) => text, prompt = '' } = {},
) {
  return {
    respectsReadOnly: true,
    parallel: 2,
    async run({ args: pieces, input, readOnly }) {
      const nameOf = (piece) =>
        piece.hidesExtension ? piece.name.replace(/\.\w+$/, '') : (piece.name ?? piece);
      const given = Object.fromEntries(pieces.map((piece) => [piece.name, piece.text]));
      const commands = input.map(nameOf).join('').split('\n').slice(0, -1);
      const run = { printed: '', files: new Map() };
      try {
        play((fault) => faults.includes(fault), pieces.map(nameOf), commands, {
          print: (line) => (run.printed += `${reword(line)}\n`),
          prompt: () => (run.printed += prompt),
          read: (name) => given[name] ?? run.files.get(name),
          write: (name, text) =>
            name === readOnly ? 'EACCES' : plainName(name) ? void run.files.set(name, text) : 'ENOENT',
        });
      } catch (error) {
        Object.assign(run, { crash: error.message, threw: true });
      }
      return { ...run, printed: finish(run.printed) };
    },
  };
}
