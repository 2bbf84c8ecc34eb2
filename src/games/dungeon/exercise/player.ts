// Follows the player through a game, and holds each view against the map.
//
// A LOOK follows each move, so the verdict on a move rests on where the player is, and not on the program's words.

import { COMPASS, type Direction, DIRECTIONS, neighbour, NOWHERE, pointOf } from '../../../core/grid/grid';
import { quote } from '../../../core/text/printable';
import { SIGHT_RADIUS } from '../look';
import { BotWatch } from './bot-watch';
import { Game, GameOver } from './game';
import { amountOf, isCramped, nameOf, placeOf } from './maps';
import { linesBeyond, linesOf, quoteLines, shapeOf } from './replies';
import {
  type Cell,
  cellsOf,
  findUnmarkedView,
  findView,
  isCentred,
  isChanged,
  isSmall,
  isWhole,
  misfit,
  squaresThatFit,
  tilesOf,
  type View,
} from './view';

/** A view that differs in more squares than this is not of this place at all. */
const MAX_CHANGES = 3;

export class Player extends Game {
  gold: number = 0;
  readonly bot: BotWatch = new BotWatch(this);
  /** The squares that gold was picked up from, or that the program has shown wrongly. No check is made on them. */
  readonly disturbed: Set<number> = new Set();
  /** The squares that a LOOK has shown as they were at the start. */
  readonly confirmed: Set<number> = new Set();
  private lastLook: string = '';

  get tile(): string {
    return this.map.symbols[this.square];
  }

  get place(): string {
    return placeOf(this.map, this.square);
  }

  /** Gives the answers that come before the game, and finds the start square from the first LOOK. */
  async begin(answers: readonly string[]): Promise<void> {
    const { knowledge, map, dialogue } = this;
    for (const answer of [undefined, ...answers]) {
      // A program may fairly need more room than a cramped map has, to keep its bot away from the player.
      if (isCramped(map) && !knowledge.recipe.ownMap) await dialogue.say(answer, { cutsLoopsShort: true });
      else await this.say(answer, {}, 'starts');
      if (!dialogue.isOpen) throw new GameOver();
    }
    dialogue.prompt = linesOf(dialogue.lastReply).at(-1) ?? '';
    const view = await this.view();
    const squares = view ? squaresThatFit(map, view) : [];
    if (!view || squares.length === 0) throw new GameOver();
    if (squares.length === 1) [this.square] = squares;
    const tiles = squares.map((square) => map.symbols[square]);
    if (tiles.every((tile) => '#G'.includes(tile)))
      this.suspect('start-square', `The first LOOK shows that the player starts on ${nameOf(tiles[0])}.`);
    else if (!tiles.includes('G')) knowledge.startLuck *= amountOf(map, '.E') / amountOf(map, '.EG');
    if (squares.length > 1 || this.tile === '#') throw new GameOver();
    this.take(view);
  }

  /** Sends a command, and returns the lines of the reply that did not also come with the last LOOK. */
  async ask(command: string): Promise<string[]> {
    const text = await this.say(this.knowledge.inCase(command));
    this.bot.takeTurn();
    if (!this.dialogue.isOpen) throw new GameOver();
    return linesBeyond(text, this.lastLook).filter((line) => tilesOf(line) === undefined);
  }

  /** Returns the first line of the last reply to a command, if that has the exercise's word for success and nothing denies it. */
  claimOfSuccess(command: string): string | undefined {
    const reply = this.dialogue.exchanges.findLast(({ sent }) => sent?.toUpperCase().startsWith(command));
    const lines = linesOf(reply?.text ?? '');
    const [first = ''] = lines;
    const isDenied = lines.some((line) => /\b(fail|not?\b)/i.test(line));
    return /\bsucce/i.test(first) && !isDenied && !this.knowledge.chatter.has(shapeOf(first))
      ? first
      : undefined;
  }

  async look(): Promise<void> {
    const view = await this.view();
    if (!view || this.locate(view, [this.square]) !== this.square) throw new GameOver();
    this.take(view);
  }

  /** Moves, or bumps into a wall. Returns the program's last words if the game ends with that. */
  async move(direction: Direction): Promise<string | undefined> {
    const { map, knowledge, square: from } = this;
    const lines = knowledge.moveLines(direction);
    const target = neighbour(map, from, direction);
    const expected = map.symbols[target] === '#' ? from : target;
    const { text, view } = await this.sendMove(lines);
    if (!view) return text;
    const square = this.locate(view, [expected, from, ...DIRECTIONS.map((way) => neighbour(map, from, way))]);
    // A bot may have been in the way. And where two views are much alike, a changed tile may make one look like the other.
    if (square !== expected && (this.bot.isInView || misfit(map, view, expected, MAX_CHANGES) < MAX_CHANGES))
      throw new GameOver();
    const taken = DIRECTIONS.find((way) => neighbour(map, from, way) === square);
    const named = knowledge.directions[direction];
    const rule = square === target && expected === from ? 'wall' : 'move';
    if (square !== expected || (taken !== undefined && taken !== named)) {
      const ahead = neighbour(map, from, named);
      const doing = `${quoteLines(lines)} from ${this.place}, with ${nameOf(map.symbols[ahead])} to the ${COMPASS[named].toLowerCase()},`;
      const right = placeOf(map, map.symbols[ahead] === '#' ? from : ahead);
      this.suspect(
        rule,
        `${doing} should leave the player at ${right}. But the next LOOK is from ${placeOf(map, square)}.`,
      );
    }
    if (square !== expected) {
      if (taken !== undefined) {
        const { directions } = knowledge;
        [directions[direction], directions[taken]] = [directions[taken], named];
      }
      throw this.spoil(rule);
    }
    this.square = square;
    this.take(view);
    return undefined;
  }

  /** Sends lines that may or may not be a move, and says what the next LOOK makes of them. */
  async tryMove(lines: readonly string[]): Promise<'moved' | 'stayed' | 'no-view'> {
    const { map, square: from } = this;
    const { view } = await this.sendMove(lines);
    if (!this.dialogue.isOpen || (!view && this.bot.isInView)) throw new GameOver();
    if (!view) return 'no-view';
    const likely = [from, ...DIRECTIONS.map((way) => neighbour(map, from, way))];
    // On open floor, the views from two squares may be the same.
    if (likely.filter((square) => misfit(map, view, square, 0) === 0).length > 1) throw new GameOver();
    this.square = this.locate(view, likely);
    if (this.tile === '#') throw new GameOver();
    this.take(view);
    return this.square === from ? 'stayed' : 'moved';
  }

  private async sendMove(lines: readonly string[]): Promise<{ text: string; view?: View }> {
    let text = '';
    // A move may get no reply at all.
    for (const line of lines) text += await this.say(line, { isAnswered: () => true });
    this.bot.takeTurn();
    return { text, view: this.dialogue.isOpen ? await this.view() : undefined };
  }

  private async view(): Promise<View | undefined> {
    const { knowledge } = this;
    const text = await this.say(knowledge.inCase('LOOK'), {
      isAnswered: (sofar) => isWhole(findView(sofar) ?? []),
    });
    const view = findView(text) ?? this.unmarkedView(text);
    if (this.dialogue.restsOnTiming)
      this.suspect(this.lastLook ? 'no-crash' : 'starts', 'LOOK gets no reply.');
    // A whole map from a program that draws proper views is no view: it may be from after the bot's turn.
    if (!view || (knowledge.hasCentredView && !isSmall(view))) return undefined;
    this.lastLook = text;
    if (this.dialogue.isOpen && !this.bot.isWithin(2, this.square))
      for (const line of linesOf(text)) knowledge.chatter.add(shapeOf(line));
    return knowledge.recipe.orientation.restore(view);
  }

  /** Some programs draw gold or an exit over the player. Near the bot, a player who is not shown may be caught. */
  private unmarkedView(text: string): View | undefined {
    if (this.square === NOWHERE || this.bot.isWithin(3, this.square)) return undefined;
    const view = findUnmarkedView(text);
    if (view) this.suspect('look', 'LOOK does not show the player.');
    return view;
  }

  /** Returns the square that a view is from. Of the likely squares, an earlier one wins a tie. */
  private locate(view: View, likely: readonly number[]): number {
    const { map } = this;
    const misfits = likely.map((square) =>
      square === NOWHERE ? Infinity : misfit(map, view, square, MAX_CHANGES),
    );
    const least = Math.min(...misfits);
    if (least < 1) return likely[misfits.indexOf(least)];
    // Programs differ in just when the bot catches the player, and in what they show until then.
    if (this.bot.isWithin(3, this.square) && !view.join('').includes('B')) throw new GameOver();
    const exact = squaresThatFit(map, view);
    if (exact.length === 1) return exact[0];
    if (least <= MAX_CHANGES && exact.length === 0) return likely[misfits.indexOf(least)];
    if (exact.length > 0 || this.knowledge.tally.isSuspected('map-stays')) throw new GameOver();
    this.suspect('look', 'LOOK fits no square of the map.');
    throw this.spoil('look');
  }

  /** Judges a view that is known to be from the player's square. */
  private take(view: View): void {
    const { map, square, knowledge } = this;
    const { x, y } = pointOf(map, square);
    const isAtEdge = Math.min(x, y, map.width - 1 - x, map.height - 1 - y) < SIGHT_RADIUS;
    const { flaw } = knowledge.recipe.orientation;
    const cells = cellsOf(map, view, square);
    const changed = cells.filter(isChanged);
    const offMap = changed.find((cell) => cell.square === NOWHERE);
    if (flaw) this.suspect('look', `From ${this.place}, LOOK ${flaw}.`);
    if (offMap)
      this.suspect(
        'look-edges',
        `From ${this.place}, LOOK shows ${quote(offMap.shown)} for a square off the map.`,
      );
    // A view that has the wrong shape everywhere is not a fault at the edges too.
    knowledge.hasCentredView ||= isCentred(view);
    if (!isCentred(view) && (!isAtEdge || knowledge.hasCentredView)) {
      const shape = isWhole(view)
        ? "does not have 'P' in its middle"
        : `is not 5×5: it has ${view.length} rows of ${[...new Set(view.map((row) => row.length))].join(' or ')} squares`;
      this.suspect(isAtEdge ? 'look-edges' : 'look', `From ${this.place}, LOOK ${shape}.`);
    }
    for (const cell of cells)
      if (cell.shown === this.startMap.symbols[cell.square]) this.confirmed.add(cell.square);
    this.bot.see(cells);
    if (this.bot.isInView && isCentred(view)) this.bot.ruleOutMisdrawings(view);
    for (const cell of changed) if (cell.square !== NOWHERE) this.takeChange(cell);
    this.bot.takeTurn();
  }

  private takeChange({ square, shown, expected }: Cell): void {
    // A bot may take gold, and gold that outlasts PICKUP is the fault of that rule.
    const isExplained = (expected === 'G' && shown === '.') || (shown === 'G' && this.disturbed.has(square));
    if (!isExplained)
      this.suspect(
        'map-stays',
        `LOOK shows ${nameOf(shown)} at ${placeOf(this.map, square)}, where there should be ${nameOf(expected)}.`,
      );
    this.map.symbols[square] = shown;
    this.disturbed.add(square);
  }
}
