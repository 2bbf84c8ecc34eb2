import type { TestCase } from '../core/exercise';
import type { Failure } from './faults';

/**
 * Shrinks a failing case. It moves to a smaller case whenever that still fails, until none does or `attempt`
 * says to stop. It first tries leaving out half of the commands, and then ever smaller pieces.
 */
export async function shrink(
  failure: Failure,
  simplify: (testCase: TestCase) => Iterable<TestCase>,
  attempt: (testCase: TestCase) => Promise<Failure | 'passes' | 'stop'>,
): Promise<Failure> {
  const tried = new Set<string>();
  let shrank = true;
  while (shrank) {
    shrank = false;
    for (const testCase of [
      ...withFewerCommands(failure.item.testCase),
      ...simplify(failure.item.testCase),
    ]) {
      const key = JSON.stringify(testCase);
      if (tried.has(key)) continue;
      tried.add(key);
      const result = await attempt(testCase);
      if (result === 'stop') return failure;
      if (result === 'passes') continue;
      failure = result;
      shrank = true;
      break;
    }
  }
  return failure;
}

function* withFewerCommands(testCase: TestCase): Iterable<TestCase> {
  const { commands } = testCase;
  for (let size = commands.length >> 1; size > 0; size >>= 1) {
    for (let start = 0; start < commands.length; start += size)
      yield { ...testCase, commands: [...commands.slice(0, start), ...commands.slice(start + size)] };
  }
}
