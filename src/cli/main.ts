// The `maze` command. Each subcommand is in commands/, with its own options.
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { UserError } from '../core/user-error';
import { EXIT, UsageError } from './exit';
import { PipeClosedError, print, printError } from './terminal';

/** Each subcommand is loaded when it is asked for. The help lists them in this order. */
const SUBCOMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  play: async () => (await import('./commands/play')).playCommand,
  dungeon: async () => (await import('./commands/dungeon')).dungeonCommand,
  turtle: async () => (await import('./commands/turtle')).turtleCommand,
  check: async () => (await import('./commands/check')).checkCommand,
  solve: async () => (await import('./commands/solve')).solveCommand,
  generate: async () => (await import('./commands/generate')).generateCommand,
  import: async () => (await import('./commands/import')).importCommand,
  render: async () => (await import('./commands/render')).renderCommand,
  test: async () => (await import('./commands/test')).testCommand,
  run: async () => (await import('./commands/watch')).watchCommand,
  verify: async () => (await import('./commands/verify')).verifyCommand,
  mark: async () => (await import('./commands/mark')).markCommand,
};

async function dispatch(): Promise<void> {
  let helpOrVersion = '';
  const maze = new Command('maze')
    .description('Play, check, solve and make grid games kept in text files.')
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ writeOut: (text) => (helpOrVersion += text), writeErr: printError })
    .showHelpAfterError()
    .exitOverride();
  const [asked] = process.argv.slice(2);
  // The help, and the suggestion for a mistyped name, need every subcommand.
  for (const name of Object.hasOwn(SUBCOMMANDS, asked) ? [asked] : Object.keys(SUBCOMMANDS)) {
    const subcommand = await SUBCOMMANDS[name]();
    // `--version` also works after a subcommand other than `play`, but only the main help lists it.
    if (name !== 'play') subcommand.version(version).options.at(-1)?.hideHelp();
    maze.addCommand(subcommand.copyInheritedSettings(maze));
    // `verify` explains a stray word itself.
    if (name === 'verify') subcommand.allowExcessArguments();
  }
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
