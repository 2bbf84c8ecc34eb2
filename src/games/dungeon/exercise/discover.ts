// Finds out how to give a program its map: as an argument, at a prompt, or behind a menu.
//
// Each start tries one path of answers. At each question it takes the likeliest answer, and notes the others for a
// later start. The cheapest path that is left goes next. Only a LOOK that fits the map proves a path right.

import type { Random } from '../../../core/random';
import type { NotChecked } from '../../../core/verification';
import type { Dialogue } from './dialogue';
import type { Launcher } from './launch';
import { randomMap, STYLES, type TestMap } from './maps';
import { type Choice, choicesFor, offersIn, PLAY } from './questions';
import { linesOf, shapeOf } from './replies';
import { findView, isSmall, type Orientation, ORIENTATIONS, squaresThatFit, type View } from './view';

const MAX_STARTS = 40;
const MAX_ANSWERS = 8;
/** A view with less gold and fewer exits than this might fit by chance, although the program is on a map of its own. */
const MIN_LANDMARKS = 4;
/** What it adds to a path's cost that it has been tried, and chance may have spoiled it. */
const RETRY_COST = 0.25;

const ADVICE =
  'Give each thing that must be typed before the game with --answer, in order. {map} stands for the path of the map, there or in the command. If the program reads a fixed file, name it with --map-at.';

/** The way to bring a program into its game. */
export interface Recipe {
  readonly passesArgument: boolean;
  readonly answers: readonly string[];
  /** The other choices that were offered in place of each answer. */
  readonly offers: readonly (readonly string[])[];
  readonly isLowerCase: boolean;
  readonly orientation: Orientation;
  /** The map that the program plays, if it takes none of the verifier's. */
  readonly ownMap?: TestMap;
}

export interface DeadEnd {
  readonly message: string;
  readonly cause: NotChecked['cause'];
  /** The games that the program began on some other map, each with its first view. */
  readonly games: readonly { readonly recipe: Recipe; readonly view: View }[];
}

interface Path {
  readonly passesArgument: boolean;
  readonly choices: readonly Choice[];
  readonly cost: number;
}

/** `given` are the user's own answers. If there are any, no others are tried. */
export async function discover(
  launcher: Launcher,
  given: readonly string[],
  random: Random,
): Promise<Recipe | DeadEnd> {
  const choices = given.length > 0 ? [...given, PLAY] : [];
  const paths: Path[] = [{ passesArgument: false, choices, cost: 1 }];
  if (!launcher.commandNamesMap)
    paths.push({ passesArgument: true, choices, cost: given.length > 0 ? 2 : 0 });
  const explored = new Set<string>();
  const tries: { dialogue: Dialogue; hasPlayed: boolean }[] = [];
  const games: DeadEnd['games'][number][] = [];

  while (launcher.starts < MAX_STARTS) {
    const path = paths.sort((a, b) => a.cost - b.cost || b.choices.length - a.choices.length).shift();
    if (!path) break;
    const map = randomMap(STYLES.rooms, random);
    const recipe = await launcher.run(map, path.passesArgument, async (dialogue) => {
      const { answers, offers, others } = await answerQuestions(launcher, dialogue, path, explored);
      const { view, isLowerCase } = await tryLooking(dialogue);
      const fits = view ? ORIENTATIONS.filter((each) => isOfMap(each.restore(view), map)) : [];
      const landmarks = view?.join('').replace(/[^GE]/g, '').length ?? 0;
      const way = { passesArgument: path.passesArgument, answers, offers, isLowerCase };
      // Under a mirror, there are seven more ways to fit by chance.
      if (fits.length === 1 && landmarks >= MIN_LANDMARKS + (fits[0].flaw ? 2 : 0))
        return { ...way, orientation: fits[0] };

      if (view) games.push({ recipe: { ...way, orientation: ORIENTATIONS[0] }, view });
      tries.push({ dialogue, hasPlayed: view !== undefined });
      // Once the game has begun, no further answer can help.
      paths.push(...others.filter((other) => !view || other.choices.length <= answers.length));
      if (launcher.learnPlace([dialogue.errors, ...dialogue.exchanges.map(({ text }) => text)].join('\n')))
        paths.push({ ...path, choices: answers, cost: 0 });
      const mayBeChance = fits.length > 0 || dialogue.state === 'hung';
      const isFirstEnd = dialogue.state === 'ended' && path.cost < 1;
      if (mayBeChance || isFirstEnd)
        paths.push({ ...path, cost: path.cost + (mayBeChance ? RETRY_COST : 2) });
      return undefined;
    });
    if (recipe) return recipe;
    if (tries.length >= 6 && tries.every(({ dialogue }) => failureAtOnce(dialogue))) break;
  }
  return { ...describeDeadEnd(tries), games };
}

function isOfMap(view: View, map: TestMap): boolean {
  return squaresThatFit(map, view).length > 0;
}

async function answerQuestions(
  launcher: Launcher,
  dialogue: Dialogue,
  path: Path,
  explored: Set<string>,
): Promise<{ answers: string[]; offers: string[][]; others: Path[] }> {
  const [answers, offers, others]: [string[], string[][], Path[]] = [[], [], []];
  const questions = [shapeOf(await dialogue.say(undefined, { cutsLoopsShort: dialogue.hasHungBefore }))];
  while (dialogue.isOpen && answers.length < MAX_ANSWERS) {
    const isGiven = answers.length < path.choices.length;
    const [choice, ...rest] = isGiven ? [path.choices[answers.length]] : choicesFor(dialogue.lastReply);
    // Different answers often lead to the same questions, whose choices are then noted only once.
    const place = questions.join('\n');
    if (!isGiven && !explored.has(place)) {
      explored.add(place);
      for (const [rank, other] of rest.entries())
        others.push({ ...path, choices: [...answers, other], cost: path.cost / 2 + rank + 1 });
    }
    if (choice === PLAY) break;
    answers.push(choice);
    offers.push(offersIn(dialogue.lastReply).filter((offer) => offer !== choice));
    const question = shapeOf(
      await dialogue.say(launcher.withPath(choice), { cutsLoopsShort: dialogue.hasHungBefore }),
    );
    const wasRefused = question !== '' && question.endsWith(questions[questions.length - 1]);
    if (wasRefused && answers.length >= path.choices.length) break;
    questions.push(question);
  }
  return { answers, offers, others };
}

/** Tries LOOK in both letter cases. */
async function tryLooking(dialogue: Dialogue): Promise<{ view?: View; isLowerCase: boolean }> {
  const isAnswered = (text: string): boolean => findView(text) !== undefined;
  const look = async (line: string): Promise<View | undefined> =>
    dialogue.isOpen
      ? findView(await dialogue.say(line, { isAnswered, cutsLoopsShort: dialogue.hasHungBefore }))
      : undefined;
  const upper = await look('LOOK');
  if (upper && isSmall(upper)) return { view: upper, isLowerCase: false };
  const lower = await look('look');
  const again = await look('LOOK');
  // If LOOK works only now, the first one was taken for the answer to a question.
  if (again && isSmall(again)) return { isLowerCase: false };
  if (lower && isSmall(lower)) return { view: lower, isLowerCase: true };
  return { view: again && upper, isLowerCase: false };
}

/** Says what went wrong before the program was told anything, if that cannot be for want of a map. */
function failureAtOnce({ exchanges, state, end }: Dialogue): string | undefined {
  if (exchanges.length > 1) return undefined;
  return state === 'hung' ? 'The program hangs before it reads any input.' : end?.abnormalEnd?.message;
}

function describeDeadEnd(
  tries: readonly { dialogue: Dialogue; hasPlayed: boolean }[],
): Omit<DeadEnd, 'games'> {
  const failures = tries.map(({ dialogue }) => failureAtOnce(dialogue));
  if (failures[0] && failures.every(Boolean)) {
    const { state, lastReply } = tries[0].dialogue;
    if (state !== 'hung' || lastReply.trim() === '') return { message: failures[0], cause: 'program' };
    const lines = [
      'The program prints this, and is then not seen to read any input. It may hang or poll for input. If it is only slow to tell its story, give it a longer --timeout.',
      ...tries[0].dialogue.turns(8).flat(),
    ];
    return { message: lines.join('\n'), cause: 'verifier' };
  }
  // The try that drew the most different lines from the program got the furthest.
  const reaches = tries.map(
    ({ dialogue }) => new Set(dialogue.exchanges.flatMap(({ text }) => linesOf(text).map(shapeOf))).size,
  );
  const furthest = tries[reaches.indexOf(Math.max(...reaches))];
  const { dialogue, hasPlayed } = tries.find((each) => each.hasPlayed) ?? furthest;
  const problem = hasPlayed
    ? "The program plays, but its LOOK fits neither the verifier's map nor one that its own files draw. If it cannot load a map, it must be checked by hand."
    : 'No way was found to bring the program to a LOOK that can be read.';
  const lines = [
    `${problem} ${ADVICE}`,
    'One try went like this:',
    ...dialogue.turns(8).flat().slice(-20),
    ...(dialogue.end?.crash ? [dialogue.end.crash] : []),
  ];
  return { message: lines.join('\n'), cause: 'verifier' };
}
