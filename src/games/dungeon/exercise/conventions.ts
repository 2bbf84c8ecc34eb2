// Programs differ in how they spell commands, prompt and reply. A short first game finds out what this one does.

import { COMPASS, type Direction, DIRECTIONS, neighbour } from '../../../core/grid/grid';
import { MOVES } from '../dungeon';
import type { Dialogue } from './dialogue';
import type { TestMap } from './maps';
import { findSight, isWhole, ownLines, shapeOf, tailOf, tilesOf, wholeLines } from './reading';
import { squaresThatFit } from './sight';

export interface Conventions {
  readonly isLowerCase: boolean;
  /** Set if MOVE takes NORTH, and not N. */
  readonly spellsDirections: boolean;
  /** The prompt that the program prints before it reads each command, as `shapeOf` gives it. Empty if there is none. */
  readonly prompt: string;
  /** The lines that come with every reply, as `shapeOf` gives them. */
  readonly chatter: ReadonlySet<string>;
  /** Set if more is printed after a reply, such as the bot's turn. */
  readonly printsMore: boolean;
  /** Set if a move may get no reply. */
  readonly movesSilently: boolean;
}

export function moveCommand(direction: Direction, isSpelled: boolean): string {
  return isSpelled ? `MOVE ${COMPASS[direction].toUpperCase()}` : MOVES[direction];
}

/** Nothing is known of the program yet, so each reply is followed by a pause. */
const SLOWLY = { atFirst: 2000, meanwhile: 400, afterwards: 50 };
const AFTER_A_MOVE = { ...SLOWLY, atFirst: 300 };

/** Plays a few commands. Returns undefined if the game ends too soon to tell. */
export async function learnConventions(
  dialogue: Dialogue,
  map: TestMap,
  isLowerCase: boolean,
): Promise<Conventions | undefined> {
  const replies: string[] = [];
  const say = async (
    command: string,
    isComplete: (text: string) => boolean,
    patience = SLOWLY,
  ): Promise<string> => {
    dialogue.send(isLowerCase ? command.toLowerCase() : command);
    replies.push(await dialogue.listen(isComplete, patience));
    return replies[replies.length - 1];
  };
  const hasText = (text: string): boolean => text.trim() !== '';
  const look = (): Promise<string> => say('LOOK', (text) => isWhole(findSight(text) ?? []));
  const placeIn = (text: string): number | undefined => {
    const sight = findSight(text);
    return sight && squaresThatFit(map, sight).at(0);
  };

  const firstLook = await look();
  const start = placeIn(firstLook) ?? 0;
  const direction =
    DIRECTIONS.find((way) => '.G'.includes(map.symbols[neighbour(map, start, way)] ?? '#')) ?? 0;
  await say('HELLO', hasText, AFTER_A_MOVE);
  let moveReply = await say(moveCommand(direction, false), hasText, AFTER_A_MOVE);
  let lastLook = await look();
  let spellsDirections = false;
  if (placeIn(lastLook) === start) {
    const spelled = await say(moveCommand(direction, true), hasText, AFTER_A_MOVE);
    lastLook = await look();
    spellsDirections = placeIn(lastLook) !== start;
    if (spellsDirections) moveReply = spelled;
  }
  if (dialogue.end || !findSight(firstLook) || !findSight(lastLook)) return undefined;

  const [tail] = replies.map(tailOf);
  const isPrompt = replies.every((reply) => tailOf(reply) === tail) && tilesOf(tail) === undefined;
  const others = [firstLook, lastLook].flatMap(wholeLines).filter((line) => tilesOf(line) === undefined);
  // A bot's own 'Success' may come with any reply, but the same word is also the player's.
  const chatter = new Set(others.filter((line) => !/suc+es+|fail/i.test(line)).map(shapeOf));
  return {
    isLowerCase,
    spellsDirections,
    prompt: isPrompt ? tail : '',
    chatter,
    printsMore:
      wholeLines(lastLook).length > (findSight(lastLook)?.length ?? 0) || wholeLines(moveReply).length > 1,
    movesSilently: ownLines(moveReply, chatter).length === 0,
  };
}
