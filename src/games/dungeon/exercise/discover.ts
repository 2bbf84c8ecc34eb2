// Finds out how to give a program its map: as an argument, at a prompt, or behind a menu.
//
// Each start tries one path of answers. At each question it takes the likeliest answer, and notes the others for a
// later start. The cheapest path that is left goes next. A LOOK that fits the map proves a path right.

import type { ProgramEnd } from '../../../programs/program';
import type { Random } from '../../../core/random';
import type { Dialogue } from './dialogue';
import { type Launcher, MAP_FILE, MAP_PATH, type Recipe } from './launch';
import { MAP_NAME, randomMap, STYLES, type TestMap } from './maps';
import { findSight, linesOf, type Sight, tailOf, tilesOf } from './reading';
import { squaresThatFit } from './sight';

const MAX_STARTS = 24;
const MAX_ANSWERS = 8;
/** A program may hang by chance as it places the players, so a path that ends in silence is tried this often. */
const MAX_SILENT_TRIES = 10;
/** How long a program may be silent, in milliseconds, before it is taken to be waiting. */
const WAITING = { atFirst: 1500, meanwhile: 150, afterwards: 150 };
/** A sight with less gold and fewer exits than this might fit by chance, although the program is on a map of its own. */
const MIN_LANDMARKS = 3;

/** Stands for the choice to stop answering, and to play. */
const PLAY = undefined;
type Choice = string | typeof PLAY;

interface Path {
  readonly passesArgument: boolean;
  readonly choices: readonly Choice[];
  readonly cost: number;
}

export interface Discovery {
  readonly recipe: Recipe;
  readonly isLowerCase: boolean;
}

/** What the likeliest path led to, when none was right. */
export interface DeadEnd {
  readonly transcript: readonly string[];
  readonly printed: string;
  readonly end: ProgramEnd | undefined;
  readonly sawOtherMap: boolean;
}

/** `answers` are the user's own. If there are any, no others are tried. */
export async function discover(
  launcher: Launcher,
  answers: readonly string[],
  random: Random,
): Promise<Discovery | DeadEnd> {
  const choices = answers.length > 0 ? [...answers, PLAY] : [];
  const paths: Path[] = [{ passesArgument: false, choices, cost: 1 }];
  if (!launcher.commandNamesMap)
    paths.push({ passesArgument: true, choices, cost: answers.length > 0 ? 2 : 0 });

  let first: DeadEnd | undefined;
  let named: Discovery | undefined;
  let silentTries = 0;
  while (launcher.starts < MAX_STARTS) {
    const path = paths.sort((a, b) => a.cost - b.cost).shift();
    if (!path) break;
    const map = randomMap(STYLES.field, random);
    launcher.lay(map);
    const dialogue = launcher.start(path.passesArgument);
    try {
      const { found, sight, others, isSilent } = await attempt(launcher, dialogue, path);
      const { transcript, printed, end } = dialogue;
      const fit = sight && fitOf(map, sight);
      if (fit === 'proved') return found;
      if (sight && printed.toLowerCase().includes(MAP_NAME.toLowerCase())) named ??= found;
      first ??= { transcript, printed, end, sawOtherMap: sight !== undefined };
      if (end?.abnormalEnd || (isSilent && printed === '' && path.cost > 0)) break;
      const hungByChance = isSilent && printed !== '' && ++silentTries < MAX_SILENT_TRIES;
      paths.push(...(fit === 'possible' || hungByChance ? [path] : others));
    } finally {
      await dialogue.close();
    }
  }
  // A program that names the map has loaded it, although its LOOK is wrong.
  return named ?? first ?? { transcript: [], printed: '', end: undefined, sawOtherMap: false };
}

function fitOf(map: TestMap, sight: Sight): 'proved' | 'possible' | undefined {
  if (squaresThatFit(map, sight).length === 0) return undefined;
  return sight.join('').replace(/[^GE]/g, '').length >= MIN_LANDMARKS ? 'proved' : 'possible';
}

async function attempt(
  launcher: Launcher,
  dialogue: Dialogue,
  path: Path,
): Promise<{ found: Discovery; sight?: Sight; others: Path[]; isSilent: boolean }> {
  const answers: string[] = [];
  const tails: string[] = [];
  let others: Path[] = [];
  for (;;) {
    const text = await dialogue.listen(() => false, WAITING);
    tails.push(tilesOf(tailOf(text)) === undefined ? tailOf(text) : '');
    if (dialogue.end) break;
    const isGiven = answers.length < path.choices.length;
    const [choice, ...rest] = isGiven ? [path.choices[answers.length]] : choicesFor(text, answers.length);
    others.push(
      ...rest.map((other, rank) => ({
        ...path,
        choices: [...answers, other],
        cost: path.cost + rank + 1 + answers.length / 10,
      })),
    );
    if (choice === PLAY) break;
    answers.push(choice);
    launcher.answer(dialogue, choice);
  }

  let reply = '';
  let isLowerCase = false;
  for (const look of ['LOOK', 'look']) {
    if (dialogue.end) break;
    isLowerCase = look === 'look';
    dialogue.send(look);
    const atFirst = dialogue.printed === '' ? launcher.limit : WAITING.atFirst;
    reply = await dialogue.listen((text) => findSight(text) !== undefined, {
      atFirst,
      meanwhile: 300,
      afterwards: 20,
    });
    if (findSight(reply)) break;
  }
  const sight = findSight(reply);
  // The game had begun, so no further answer could have helped.
  if (sight) others = others.filter(({ choices }) => choices.length <= answers.length);
  const found = { recipe: { passesArgument: path.passesArgument, answers, tails }, isLowerCase };
  return { found, sight, others, isSilent: reply === '' && !dialogue.end };
}

/** Returns what might be done about the last thing that a program printed, the likeliest first. */
function choicesFor(text: string, answersSoFar: number): Choice[] {
  if (answersSoFar >= MAX_ANSWERS) return [PLAY];
  const lines = linesOf(text).filter((line) => line.trim() !== '');
  const ending = lines.slice(-3).join('\n');
  const items = lines.slice(-20).flatMap((line) => /^\W*(\d)\b\s*[^\s\d]/.exec(line)?.[1] ?? []);

  let answers = [...new Set(['1', ...items])].slice(0, 6);
  if (items.length < 2) answers = ['1', MAP_FILE, MAP_PATH];
  const yesNo = /\b(y|yes)\s*(?:\/|or)\s*(n|no)\b/i.exec(ending.replace(/['"[\]()]/g, ''));
  if (yesNo) answers = [yesNo[1], yesNo[2]];

  const isPlaying = /command|your (turn|move)|action/i.test(lines.at(-1) ?? '') && !yesNo;
  const asks =
    yesNo !== null ||
    items.length >= 2 ||
    /\b(choose|select|pick|which|file\w*|path|press|(enter|type|input).*(map|name|number))\b|\?\s*$/i.test(
      ending,
    );
  return asks && !isPlaying ? [...answers, PLAY] : [PLAY, ...answers];
}
