import type { TestCase } from '../core/exercise';

/**
 * Takes a smaller question whenever it still fails, until none does or `attempt` says that
 * its budget is spent. Commands go first, in halves and then ever smaller pieces.
 */
export async function shrink<Failure extends { readonly question: TestCase }>(
  failure: Failure,
  simplify: (question: TestCase) => Iterable<TestCase>,
  attempt: (question: TestCase) => Promise<Failure | 'passes' | 'stop'>,
): Promise<Failure> {
  const tried = new Set<string>();
  for (let smaller = true; smaller;) {
    smaller = false;
    for (const question of [...withFewerCommands(failure.question), ...simplify(failure.question)]) {
      const key = JSON.stringify(question);
      if (tried.has(key)) continue;
      tried.add(key);
      const outcome = await attempt(question);
      if (outcome === 'stop') return failure;
      if (outcome === 'passes') continue;
      failure = outcome;
      smaller = true;
      break;
    }
  }
  return failure;
}

function* withFewerCommands(question: TestCase): Iterable<TestCase> {
  const { commands } = question;
  for (let size = commands.length >> 1; size > 0; size >>= 1) {
    for (let start = 0; start < commands.length; start += size)
      yield { ...question, commands: [...commands.slice(0, start), ...commands.slice(start + size)] };
  }
}
