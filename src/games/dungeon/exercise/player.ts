// Plays a game through a program, and holds each reply against what the rules say of the map.
//
// A LOOK follows each move, so the verdict on a move rests on where the player is, and not on the program's words.

import { COMPASS, type Direction, formatPoint, neighbour, NOWHERE, pointOf } from '../../../core/grid/grid';
import { quote } from '../../../core/text/printable';
import { SIGHT_RADIUS } from '../look';
import { BotWatch } from './bot-watch';
import { moveCommand } from './conventions';
import { MAP_NAME, type TestMap, walkingDistance } from './maps';
import { endingIn, findPlayerSymbol, isWhole, ownLines, saysSuccess, type Sight } from './reading';
import type { RuleId } from './rules';
import { type Cell, cellsOf, changedCells, isCentred, mayBeLooted, squaresThatFit } from './sight';
import { GameOver, type Trial } from './trial';

/** A sight that differs in more squares than this is not of this place at all. */
const MAX_CHANGES = 3;
const TILE_NAMES: Readonly<Record<string, string>> = { '.': 'floor', '#': 'a wall', G: 'gold', E: 'an exit' };

function nameOf(symbol: string): string {
  return TILE_NAMES[symbol] ?? quote(symbol);
}

export class Player {
  square: number = NOWHERE;
  gold: number = 0;
  /** The map as it should be now. */
  readonly map: TestMap & { readonly symbols: string[] };
  readonly bot: BotWatch;
  /** The squares that the program has shown wrongly. They are kept away from. */
  readonly doubtful: Set<number> = new Set();
  private left: number = NOWHERE;

  constructor(readonly trial: Trial) {
    this.map = { ...trial.map, symbols: [...trial.map.symbols] };
    this.bot = new BotWatch(trial);
  }

  get tile(): string {
    return this.map.symbols[this.square];
  }

  /** Finds the start square from the first LOOK. `opening` is what the program has printed before it. */
  async begin(opening: string): Promise<void> {
    const { trial } = this;
    const { text, sight } = await trial.look('starts');
    if (!sight) return this.giveUp(text);
    trial.tally.pass('starts');
    const symbol = findPlayerSymbol(text);
    if (symbol) trial.tally.notes.add(`LOOK shows the player as ${quote(symbol)}, where the game has 'P'.`);
    const squares = squaresThatFit(this.map, sight);
    if (squares.length === 0 && opening.toLowerCase().includes(MAP_NAME.toLowerCase()))
      trial.blame('look', 'The first LOOK fits no square of the map.');
    if (squares.length !== 1) throw new GameOver();
    [this.square] = squares;
    if ('#G'.includes(this.tile)) {
      trial.blame(
        'start-square',
        `The first LOOK fits only ${this.place(this.square)}, which is ${TILE_NAMES[this.tile]}.`,
        { isSelfEvident: true },
      );
      throw new GameOver();
    }
    trial.tally.pass('start-square');
    this.take(sight);
  }

  async look(): Promise<void> {
    const { text, sight } = await this.trial.look();
    if (!sight) return this.giveUp(text);
    if (!this.fits(sight, this.square)) throw new GameOver();
    this.take(sight);
  }

  /** Moves, or bumps into a wall. Returns the program's last words if the game ends with that. */
  async move(direction: Direction): Promise<string | undefined> {
    const { trial } = this;
    const command = trial.inCase(moveCommand(direction, trial.conventions.spellsDirections));
    const target = neighbour(this.map, this.square, direction);
    const isWall = this.map.symbols[target] === '#';
    const rule = isWall ? 'wall' : 'move';
    const { reply, sight } = await this.moveAndLook(command, !isWall);
    if (!sight) return reply;

    const expected = isWall ? this.square : target;
    const doing = `'${command}' from ${this.place(this.square)}, with ${TILE_NAMES[this.map.symbols[target]]} to the ${COMPASS[direction].toLowerCase()},`;
    if (!this.fits(sight, expected)) {
      const squares = squaresThatFit(this.map, sight);
      if (squares.length === 1)
        trial.blame(
          rule,
          `${doing} should leave the player at ${this.place(expected)}. But the next LOOK fits only ${this.place(squares[0])}.`,
        );
      else if (squares.length === 0) trial.blame('look', `After ${doing} LOOK fits no square of the map.`);
      throw new GameOver();
    }
    const lines = ownLines(reply, trial.conventions.chatter);
    const success = saysSuccess(lines);
    if (success === isWall) trial.blame(rule, `${doing} is answered with ${quote(lines.join(' ').trim())}.`);
    if (success === undefined && !isWall && !trial.tally.hasPassed('move'))
      trial.tally.notes.add(
        `A good move is answered with ${lines.length > 0 ? quote(lines[0].trim()) : 'nothing'}, where the game says 'Success'.`,
      );
    trial.tally.pass(rule);
    this.arrive(expected, sight);
    return undefined;
  }

  /** Tries another way to write a move to an open square. The rule differs if the player stays. */
  async tryMove(direction: Direction, line: string, rule: RuleId): Promise<void> {
    const { sight } = await this.moveAndLook(line, false);
    const target = neighbour(this.map, this.square, direction);
    const square = [target, this.square].find((candidate) => sight && this.fits(sight, candidate));
    if (!sight || square === undefined) throw new GameOver();
    if (square === target) this.trial.tally.pass(rule);
    else
      this.trial.blame(
        rule,
        `'${line}' does not move the player, although '${this.trial.inCase(moveCommand(direction, this.trial.conventions.spellsDirections))}' would.`,
      );
    this.arrive(square, sight);
  }

  place(square: number): string {
    return formatPoint(pointOf(this.map, square));
  }

  distanceTo(square: number, from: number = this.square): number {
    return walkingDistance(this.map, from, square);
  }

  /** Without a sight, the reply is all that the program printed to the move and to the LOOK. */
  private async moveAndLook(line: string, isUsual: boolean): Promise<{ reply: string; sight?: Sight }> {
    const { trial } = this;
    const reply = await trial.act(line, isUsual);
    this.bot.takeTurn();
    if (trial.hasEnded) return { reply };
    const { text, sight } = await trial.look();
    if (sight) return { reply, sight };
    if (!trial.hasEnded && !endingIn(text)) this.giveUp(text);
    return { reply: reply + text };
  }

  private arrive(square: number, sight: Sight): void {
    this.left = square === this.square ? NOWHERE : this.square;
    this.square = square;
    this.take(sight);
  }

  /** A sight fits if it is nearly right from here, and no other square explains it better. */
  private fits(sight: Sight, square: number): boolean {
    const changed = changedCells(cellsOf(this.map, sight, square)).filter((cell) => cell.square !== NOWHERE);
    if (changed.length === 0) return true;
    const unexplained = changed.filter((cell) => !mayBeLooted(cell));
    return (
      unexplained.length <= MAX_CHANGES && squaresThatFit(this.map, sight).every((other) => other === square)
    );
  }

  /** Judges a sight that is known to be from the player's square. */
  private take(sight: Sight): void {
    const { trial, map, square } = this;
    const { x, y } = pointOf(map, square);
    const isAtEdge = Math.min(x, y, map.width - 1 - x, map.height - 1 - y) < SIGHT_RADIUS;
    const rule = isAtEdge ? 'look-edges' : 'look';
    const cells = cellsOf(map, sight, square);
    const changed = changedCells(cells);
    const offMap = changed.find((cell) => cell.square === NOWHERE);
    if (!isCentred(sight)) {
      const shape = isWhole(sight)
        ? "does not have 'P' in its middle"
        : `has ${sight.length} rows of ${sight[0].length} squares`;
      trial.blame(rule, `From ${this.place(square)}, LOOK ${shape}.`);
    } else if (offMap) {
      trial.blame(
        rule,
        `From ${this.place(square)}, LOOK shows ${quote(offMap.shown)} for a square off the map.`,
      );
    } else {
      trial.tally.pass(rule);
    }
    this.bot.see(cells);
    for (const cell of changed) if (cell.square !== NOWHERE) this.takeChange(cell);
    if (
      this.left !== NOWHERE &&
      trial.map.symbols[this.left] !== '.' &&
      !changed.some((cell) => cell.square === this.left)
    )
      trial.tally.pass(trial.map.symbols[this.left] === map.symbols[this.left] ? 'map-stays' : 'pickup');
    this.bot.takeTurn();
    // Programs differ in just when the bot catches the player, so nothing is judged at close quarters.
    if (this.bot.isInSight && this.distanceTo(this.bot.square) <= 1) throw new GameOver();
  }

  private takeChange(cell: Cell): void {
    const { trial } = this;
    const { square, shown, expected } = cell;
    const isLooted = mayBeLooted(cell) && (square !== this.left || this.bot.isInSight);
    this.map.symbols[square] = shown;
    if (isLooted) return;
    this.doubtful.add(square);
    const wasPickedUp = shown === 'G' && trial.map.symbols[square] === 'G' && square === this.left;
    const change = `LOOK shows ${nameOf(shown)} at ${this.place(square)}, where there should be ${nameOf(expected)}.`;
    if (wasPickedUp) trial.blame('pickup', `The gold is still there after PICKUP: ${change}`);
    else
      trial.blame(
        'map-stays',
        square === this.left ? `${change} The player has just left that square.` : change,
      );
    // The player may now hold the gold that has gone.
    if (expected === 'G') throw new GameOver();
  }

  private giveUp(reply: string): never {
    if (!this.trial.hasEnded && !endingIn(reply)) this.trial.cannotRead('look', 'LOOK', reply);
    throw new GameOver();
  }
}
