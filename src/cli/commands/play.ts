import { Command, type ParseOptionsResult } from 'commander';
import { refuseArguments } from '../../games/maze/console';
import { addChoiceFlags, type ChoiceFlags } from '../choices';
import { runConsole } from '../console';
import { EXIT, exitWith } from '../exit';
import { loadBoard, readConsoleBoard } from '../files';
import { withInput } from '../input';
import { print, printExact } from '../terminal';

/**
 * The maze exercise fixes what wrong arguments print. So every word is a file name here,
 * except a lone `--help`, and a choice's flag that has a value.
 */
class PlayCommand extends Command {
  names: readonly string[] = [];

  override parseOptions(words: string[]): ParseOptionsResult {
    if (words.length === 1 && ['--help', '-h'].includes(words[0])) return super.parseOptions(words);
    const names: string[] = [];
    for (let index = 0; index < words.length; index++) {
      const [flag] = words[index].split('=');
      const length = flag === words[index] ? 2 : 1;
      const isChoice = this.options.some(({ long }) => long === flag) && index + length <= words.length;
      if (!isChoice) {
        names.push(words[index]);
        continue;
      }
      super.parseOptions(words.slice(index, index + length));
      index += length - 1;
    }
    this.names = names;
    // Commander always gets the one argument that it expects, so that `play` does the counting.
    return { operands: [words.join(' ')], unknown: [] };
  }
}

export const playCommand: PlayCommand = addChoiceFlags(new PlayCommand('play'))
  .description("play a maze, or any other game's board")
  .argument('<file>', 'a board, or DEFAULT')
  .action(exitWith(() => play(playCommand.names, playCommand.opts())));

async function play(names: readonly string[], flags: ChoiceFlags): Promise<number> {
  const gameBoard =
    names.length === 1 ? await loadBoard(names[0], readConsoleBoard(names[0]), { review: true }) : undefined;
  if (gameBoard) return withInput((input) => runConsole(gameBoard, input, flags));
  // A program that compares this text gets the name exactly, but a terminal gets no escape code from it.
  if (process.stdout.isTTY) await print(refuseArguments(names));
  else await printExact(refuseArguments(names));
  return names.length === 1 ? EXIT.failure : EXIT.usage;
}
