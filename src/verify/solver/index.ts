// The exercise of writing a maze solver, in any notation. Start at judge.ts.
import type { InteractiveExercise, OptionValues } from '../../core/exercise';
import { quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import type { SolverOptions } from './handover';
import { judgeSolver } from './judge';
import { RULES } from './rules';
import { readSample } from './sample';

export const solverExercise: InteractiveExercise = {
  rules: RULES,
  entryNames: ['MazeSolver', 'Solver', 'Solve', 'Maze'],
  usualRuns: 30,
  options: [
    { name: 'sample', setting: 'sample', value: 'file', description: 'for a solver: a maze that it reads' },
    {
      name: 'stdin',
      setting: 'stdin',
      value: 'flag',
      description: 'for a solver: give it the maze on standard input',
    },
    {
      name: 'route-file',
      setting: 'routeFile',
      value: 'path',
      description: 'for a solver: the file that it writes its route to',
    },
  ],
  checkOptions(options) {
    const { name, text } = solverOptions(options).sample;
    try {
      readSample(text);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`The sample ${quote(name)} cannot be used. ${error.message}`);
    }
  },
  judge: (copy, examination) => judgeSolver(copy, examination, solverOptions(examination.options)),
};

function solverOptions(options: OptionValues): SolverOptions {
  if (!options.sample) throw new UserError('Name a maze that the solver reads, with --sample.');
  const [name, text] = options.sample;
  return {
    sample: { name, text },
    stdin: options.stdin !== undefined,
    routeFile: options['route-file']?.[0],
  };
}
