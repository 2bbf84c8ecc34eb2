#!/usr/bin/env node
// The `maze` command. Each subcommand is in commands/, with its own options.
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { UserError } from '../core/user-error';
import { checkCommand } from './commands/check';
import { dungeonCommand } from './commands/dungeon';
import { generateCommand } from './commands/generate';
import { importCommand } from './commands/import';
import { markCommand } from './commands/mark';
import { playCommand } from './commands/play';
import { renderCommand } from './commands/render';
import { solveCommand } from './commands/solve';
import { testCommand } from './commands/test';
import { turtleCommand } from './commands/turtle';
import { verifyCommand } from './commands/verify';
import { watchCommand } from './commands/watch';
import { EXIT, UsageError } from './exit';
import { PipeClosedError, print, printError } from './terminal';

const SUBCOMMANDS = [
  playCommand,
  dungeonCommand,
  turtleCommand,
  checkCommand,
  solveCommand,
  generateCommand,
  importCommand,
  renderCommand,
  testCommand,
  watchCommand,
  verifyCommand,
  markCommand,
];

async function dispatch(): Promise<void> {
  let helpOrVersion = '';
  const maze = new Command('maze')
    .description('Play, check, solve and make grid games kept in text files.')
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ writeOut: (text) => (helpOrVersion += text), writeErr: printError })
    .showHelpAfterError()
    .exitOverride();
  for (const subcommand of SUBCOMMANDS) {
    // `--version` also works after a subcommand other than `play`, but only the main help lists it.
    if (subcommand !== playCommand) subcommand.version(version).options.at(-1)?.hideHelp();
    maze.addCommand(subcommand.copyInheritedSettings(maze));
  }
  // `verify` explains a stray word itself.
  verifyCommand.allowExcessArguments();
  try {
    await maze.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    await print(helpOrVersion);
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
  }
}

// A write past the system's limit on file size must fail with an error, and not end the process.
process.on('SIGXFSZ', () => undefined);

dispatch().catch((error: unknown) => {
  if (error instanceof PipeClosedError) return;
  // Any other error is a bug, and Node prints it with its stack.
  if (!(error instanceof UserError)) throw error;
  printError(`error: ${error.message}\n`);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.failure;
});
