import type { Explanation } from '../core/format';
import { GAMES } from '../games';

/** Explains a line of a recorded game that names a choice, such as `bot: none`, with each value that it may have. */
export function explainChoice(line: string): Omit<Explanation, 'span'> | undefined {
  const key = /^\s*([a-z]+) *:/i.exec(line)?.[1].toLowerCase();
  const choice = GAMES.flatMap(({ choices = [] }) => choices).find(({ name }) => name === key);
  if (!choice) return undefined;
  const values = Object.entries(choice.values).map(
    ([value, meaning], index) => `- \`${value}\`${index === 0 ? ' (the default)' : ''}: ${meaning}`,
  );
  return { title: choice.label, detail: [choice.description, '', ...values].join('\n') };
}
