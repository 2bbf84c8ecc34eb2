// Judges a program that starts at random and takes no seed, by playing games with it.
//
// It first finds a way to make the program load a map (discover.ts), or else which map it plays instead
// (own-map.ts). Each check (scenarios.ts) is then played until it is settled (runner.ts). Meanwhile every view is
// held against the map (player.ts). Last come the rules of chance (chance.ts).

import type { Examination } from '../../../core/exercise';
import { Random } from '../../../core/random';
import { quote } from '../../../core/text/printable';
import { buildVerification, couldNotStart, type Verification } from '../../../core/verification';
import type { ProgramCopy } from '../../../programs/program';
import { BOT_RULES, settleBot, settleStartSquare } from './chance';
import { type DeadEnd, discover, type Recipe } from './discover';
import { compareEndings } from './endings';
import { Knowledge } from './knowledge';
import { Launcher, MAP_FILE } from './launch';
import { confirmMap, mapsIn } from './own-map';
import { type RuleId, RULES } from './rules';
import { Runner } from './runner';
import { BASICS, SCENARIOS } from './scenarios';
import { toFault } from './tally';
import { squaresThatFit } from './view';

/** How many of the maps in a program's files are tried. */
const MAX_OWN_MAPS = 3;

export async function judgeDungeon(copy: ProgramCopy, examination: Examination): Promise<Verification> {
  const { options, seed, rules: asked, onRun } = examination;
  const random = Random.fromSeed(seed);
  const launcher = new Launcher(copy, options['map-at'] ?? [], onRun);
  const variant = options.variant?.[0] === 'classic' ? 'classic' : 'coursework';
  const runnerFor = (recipe: Recipe): Runner =>
    new Runner(launcher, new Knowledge(recipe, variant, copy.timeoutSeconds), random);

  let way = await discover(launcher, options.answer ?? [], random);
  if ('cause' in way) way = (await findOwnMap(way, copy, runnerFor)) ?? way;
  if ('cause' in way) return couldNotStart(way.message, launcher.starts, asked, way.cause);

  const runner = runnerFor(way);
  await judge(runner, asked);
  const { tally, recipe } = runner.knowledge;
  const judgement = {
    rules: RULES,
    resultOf: (rule: RuleId) => tally.resultOf(rule),
    faults: RULES.flatMap(({ id }) => tally.faultIn(id) ?? []).map(toFault),
    runs: launcher.starts,
    notes: [noteOn(recipe)],
  };
  return buildVerification(judgement, asked);
}

/** Tries the maps in the program's files. Those that fit the most of its games go first. */
async function findOwnMap(
  { games }: DeadEnd,
  copy: ProgramCopy,
  runnerFor: (recipe: Recipe) => Runner,
): Promise<Recipe | undefined> {
  if (games.length === 0) return undefined;
  const likely = mapsIn(copy.texts.values())
    .map((map) => ({ map, fitting: games.filter(({ view }) => squaresThatFit(map, view).length > 0) }))
    .filter(({ fitting }) => fitting.length > 0)
    .sort((a, b) => b.fitting.length - a.fitting.length);
  for (const { map, fitting } of likely.slice(0, MAX_OWN_MAPS)) {
    const [{ recipe }] = fitting;
    const ownMap = await confirmMap(runnerFor({ ...recipe, ownMap: map }), map);
    if (ownMap) return { ...recipe, ownMap };
  }
  return undefined;
}

function noteOn({ answers, passesArgument, ownMap }: Recipe): string {
  if (ownMap)
    return `The program took none of the verifier's maps, so it was judged on its own map of ${ownMap.width}×${ownMap.height} squares. If it can load another, tell the verifier how, with --answer or --map-at.`;
  const untyped = passesArgument ? `with ${quote(MAP_FILE)} as its argument` : 'with nothing typed';
  const typed = answers.length === 0 ? untyped : `after ${answers.map(quote).join(', ')} was typed`;
  return `The program played the verifier's map ${typed}.`;
}

async function judge(runner: Runner, asked: readonly string[]): Promise<void> {
  const isAsked = (...rules: RuleId[]): boolean => rules.some((rule) => asked.includes(rule));
  const canMove = await runner.findMoveForm();
  for (const scenario of [BASICS, ...SCENARIOS]) {
    if (canMove) await runner.settle(scenario);
    else for (const { rule } of scenario.checks) runner.giveUp(rule);
  }
  await compareEndings(runner);
  if (isAsked('starts', 'start-square', 'map-stays')) await settleStartSquare(runner);
  // The bot comes last, since it is watched for as many starts as are left.
  if (isAsked(...BOT_RULES, 'map-stays', 'no-crash')) await settleBot(runner);
}
