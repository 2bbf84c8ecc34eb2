// Holds a program's endings against each other, once the check of each has been played.

import { quote } from '../../../core/text/printable';
import { blockedBy, notChecked } from '../../../core/verification';
import { endAgain, wordIn } from './ending-checks';
import type { Knowledge } from './knowledge';
import { STYLES } from './maps';
import { shapeOf } from './replies';
import type { RuleId } from './rules';
import type { Runner } from './runner';
import type { Check } from './scenarios';

const ENDING_RULES: readonly RuleId[] = ['enough-gold', 'surplus-gold', 'too-little-gold', 'quit-off-exit'];
/** These endings are played again if a win is known only by its contrast with a loss. */
const REPEATS = ['loss', 'loss', 'loss', 'win', 'win'] as const;
/** Among endings that vary, a few may agree by chance. */
const ROUNDS_IF_VARYING = 4;

type Lines = readonly string[];

export async function compareEndings(runner: Runner): Promise<void> {
  blameSameEndings(runner.knowledge);
  await confirmContrast(runner);
  doubtUnnamedWin(runner.knowledge);
  compareVariants(runner.knowledge);
}

/** A program may pick its last words at random. They tell a win from a loss only if some line always does. */
async function confirmContrast(runner: Runner): Promise<void> {
  const { tally, endings } = runner.knowledge;
  if (!endings.win || !endings.loss || wordIn(endings.win)) return;
  const seen = { win: [endings.win], loss: [endings.loss] };
  const checks = REPEATS.map((kind): Check => ({
    rule: 'winning',
    play: async (player) => void seen[kind].push(await endAgain(player, kind)),
  }));
  const varies = (all: readonly Lines[]): boolean =>
    new Set(all.map((lines) => shapeOf(lines.join()))).size > 1;
  for (let round = 0; round < (varies(seen.win) || varies(seen.loss) ? ROUNDS_IF_VARYING : 1); round++)
    await runner.settle({ style: STYLES.rooms, checks });
  if (standsOut(seen.win, seen.loss) || standsOut(seen.loss, seen.win)) return;
  const result = notChecked(
    'verifier',
    'The endings change from game to game, and no line of them tells a win from a loss.',
    [
      { title: 'On an exit with enough gold', lines: seen.win.map((lines) => lines.join(' ')) },
      { title: 'On the floor with none', lines: seen.loss.map((lines) => lines.join(' ')) },
    ],
  );
  for (const rule of ['winning', ...ENDING_RULES] as const) tally.excuse(rule, result);
}

/** Says whether there is a line that all of some endings have, and none of the others. */
function standsOut(some: readonly Lines[], others: readonly Lines[]): boolean {
  return some[0].some((line) => {
    const hasLine = (lines: Lines): boolean => lines.map(shapeOf).includes(shapeOf(line));
    return some.every(hasLine) && !others.some(hasLine);
  });
}

/** Endings that all read the same are one fault, and show nothing of the other rules. */
function blameSameEndings({ tally, endings: { win, loss } }: Knowledge): void {
  const finding = tally.faultIn('enough-gold');
  if (!finding || win || !loss || wordIn(loss)) return;
  for (const rule of ENDING_RULES) tally.excuse(rule, blockedBy('winning'));
  const said = loss.length > 0 ? quote(loss.join(' ')) : 'no reply';
  const message = `The ending does not tell a win from a loss. QUIT gets ${said} on an exit with enough gold, and also on the floor with none. It should get WIN, and LOSE.`;
  tally.establish({ ...finding, rule: 'winning', message });
}

/** An ending that does not say WIN is known to be a win only if too little gold gets another. */
function doubtUnnamedWin({ tally, endings: { win } }: Knowledge): void {
  const result = tally.resultOf('too-little-gold');
  if (!win || wordIn(win) || result.status !== 'not-checked' || result.cause !== 'verifier') return;
  for (const rule of ['enough-gold', 'surplus-gold'] as const) tally.leaveOpen(rule, result);
}

/** The variants differ in HELLO and in the way to win. Playing the other one is one fault. */
function compareVariants({ tally, endings, greetsAsOtherVariant, variant }: Knowledge): void {
  const finding = tally.faultIn('winning');
  if (!finding || !endings.win || !greetsAsOtherVariant || !tally.isBroken('hello')) return;
  const other = variant === 'classic' ? 'coursework' : 'classic';
  tally.excuse('hello');
  tally.excuse('winning');
  const message = `The program plays the ${other} variant. To judge it as that, set --variant to ${other}. ${finding.message}`;
  tally.establish({ ...finding, message });
}
