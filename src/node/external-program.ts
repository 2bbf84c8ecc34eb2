import * as fs from 'node:fs';
import * as os from 'node:os';
import type { Piece, Program, Run } from '../core/program';
import { splitCommand } from './command-line';
import { type ProcessOptions, runProcess } from './process';
import { FolderCopy } from './program-copy';
import { Scratch } from './scratch';

/**
 * Returns the user's own program. `command` is a line to split, or its words. `jobs` is how many runs go at once.
 * @throws UserError if the command cannot be understood.
 */
export function externalProgram(
  command: string | readonly string[],
  options: ProcessOptions & { readonly jobs?: number },
): Program {
  const words = typeof command === 'string' ? splitCommand(command, process.platform) : command;
  return {
    respectsReadOnly: process.getuid?.() !== 0,
    parallel: options.jobs ?? Math.min(8, os.availableParallelism()),
    copy: () => new FolderCopy(words, options),
    async run({ args, input, readOnly, awaitedLines }): Promise<Run> {
      if (!fs.existsSync(options.cwd) || !fs.statSync(options.cwd).isDirectory()) {
        const message = `There is no folder '${options.cwd}'.`;
        return { printed: '', files: new Map(), abnormalEnd: { kind: 'could-not-start', message } };
      }
      const scratch = new Scratch();
      try {
        if (readOnly !== undefined) scratch.createReadOnly(readOnly);
        const expand = (pieces: readonly Piece[]): string[] => pieces.map((piece) => scratch.expand(piece));
        const run = await runProcess(
          [...words, ...expand(args)],
          expand(input).join(''),
          options,
          awaitedLines,
        );
        return {
          ...run,
          printed: scratch.restoreNames(run.printed),
          crash: run.crash && scratch.restoreNames(run.crash),
          files: scratch.writtenFiles(),
        };
      } finally {
        scratch.remove();
      }
    },
  };
}
