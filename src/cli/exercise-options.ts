// The flags that the exercises declare, for `maze verify` and `maze mark`.
import { type Command, Option } from 'commander';
import type { ExerciseOption, OptionValues } from '../core/exercise';
import { UserError } from '../core/user-error';
import { readText } from '../node/files';
import { SUBJECTS } from '../verify/subjects';
import { UsageError } from './exit';
import { collect } from './options';

const DECLARED = SUBJECTS.flatMap(({ exercise }) => exercise.options ?? []);

function toFlag({ name, value, description, choices, repeats }: ExerciseOption): Option {
  const help =
    description +
    (repeats ? '; repeat it for several' : '') +
    (choices ? `, ${choices[0]} unless given` : '');
  const flag = new Option(value === 'flag' ? `--${name}` : `--${name} <${value}>`, help);
  if (choices) flag.choices(choices);
  return repeats ? flag.argParser(collect) : flag;
}

export function addExerciseOptions(command: Command): Command {
  for (const option of DECLARED) command.addOption(toFlag(option));
  return command;
}

/** Picks the exercises' options out of a command's, and reads the files that they name. */
export function exerciseOptions(parsed: object): OptionValues {
  const given = new Map<string, unknown>(Object.entries(parsed));
  return Object.fromEntries(
    DECLARED.flatMap((option) => {
      const value = given.get(toFlag(option).attributeName());
      if (value === undefined) return [];
      const values = [value].flat().map(String);
      return [[option.name, option.value === 'file' ? [values[0], readOption(values[0])] : values]];
    }),
  );
}

function readOption(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw error instanceof UserError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}
