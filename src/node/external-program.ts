import * as fs from 'node:fs';
import * as os from 'node:os';
import { joinLines } from '../core/text/lines';
import { printable, quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import type { Program, Run } from '../recordings/program';
import type { BoardFile, Script } from '../recordings/recording';
import { splitCommand } from './command-line';
import { type Limits, runProcess } from './process';
import { Scratch } from './scratch';

/** The user's own program. Throws a `UserError` if the command cannot be understood. */
export function externalProgram(command: string, limits: Limits): Program {
  const words = splitCommand(command);
  return {
    respectsReadOnly: process.getuid?.() !== 0,
    parallel: Math.min(8, os.availableParallelism()),
    async run(script, board): Promise<Run> {
      if (!fs.existsSync(limits.cwd) || !fs.statSync(limits.cwd).isDirectory()) {
        return {
          printed: '',
          files: new Map(),
          trouble: { kind: 'could-not-start', message: `There is no folder '${limits.cwd}'.` },
        };
      }
      const scratch = new Scratch();
      try {
        const { files, input } = prepare(script, board, scratch);
        const run = await runProcess([...words, ...files], input, limits);
        return {
          ...run,
          printed: scratch.restoreNames(run.printed),
          crash: run.crash && scratch.restoreNames(run.crash),
          files: scratch.savedFiles(),
        };
      } finally {
        scratch.remove();
      }
    },
  };
}

function prepare(
  script: Script,
  board: BoardFile | undefined,
  scratch: Scratch,
): { files: string[]; input: string } {
  const { game, start, commands, readOnly } = script;
  // A program may break a line, or trim a word, where the runner does not, and so find a save that was not rewritten.
  const odd = commands.find((command) => printable(command) !== command);
  if (odd !== undefined)
    throw new UserError(
      `The command ${quote(odd)} has a control character, so it is not given to a program.`,
    );
  if (readOnly !== undefined) scratch.lock(readOnly);
  // A game with moves files is an exercise that takes two files and no input.
  if (game.moveLists && board) {
    const lines = script.sequences ? commands : [game.moveLists.write(commands)];
    return {
      files: [
        scratch.provide(board),
        scratch.provide({ name: `run${game.moveLists.extension}`, text: joinLines(lines) }),
      ],
      input: '',
    };
  }
  const files =
    start.kind === 'arguments'
      ? start.names.map((name) => scratch.pathFor(name))
      : [board && start.kind !== 'default' ? scratch.provide(board) : 'DEFAULT'];
  const seed = game.seedRules === undefined ? [] : ['--seed', String(script.seed)];
  return {
    files: [...files, ...seed],
    input: joinLines(commands.map((command) => scratch.rewrite(command))),
  };
}
