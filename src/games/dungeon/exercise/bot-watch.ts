// Keeps the set of squares where the bot may be, from the first time that it is seen, and judges its steps by that.

import { DIRECTIONS, neighbour, NOWHERE } from '../../../core/grid/grid';
import { count } from '../../../core/text/phrases';
import { type Game, GameOver } from './game';
import { distance, placeOf } from './maps';
import { type Cell, cellsOf, type View } from './view';

export class BotWatch {
  /** Where the last LOOK showed the bot, or `NOWHERE`. */
  square: number = NOWHERE;
  private possible: Set<number> | undefined;
  private lastSeen: number = NOWHERE;
  private turnsSinceSeen: number = 0;

  constructor(private readonly game: Game) {}

  get isInView(): boolean {
    return this.square !== NOWHERE;
  }

  /** Says whether the last LOOK showed the bot within this many steps of a square. */
  isWithin(steps: number, square: number): boolean {
    return this.isInView && distance(this.game.map, this.square, square) <= steps;
  }

  /** Lets the bot have its turn. Walls are left out of this, since they are a rule of their own. */
  takeTurn(): void {
    const { possible, game } = this;
    this.turnsSinceSeen++;
    if (!possible) return;
    for (const square of [...possible])
      for (const direction of DIRECTIONS) possible.add(neighbour(game.map, square, direction));
    possible.delete(NOWHERE);
    // After so long, it may be nearly anywhere.
    if (this.turnsSinceSeen > 8) this.possible = undefined;
  }

  see(cells: readonly Cell[]): void {
    const bots = cells.filter(({ shown }) => shown === 'B');
    this.game.knowledge.bot.isSeen ||= bots.length > 0;
    // There is no telling which of two bots is which.
    if (bots.length > 1) throw new GameOver();
    this.square = bots.at(0)?.square ?? NOWHERE;
    if (bots.length > 0) this.seeAt(bots[0]);
    else this.miss(cells);
  }

  /** Drops each wrong way to draw the bot that would mean that it now stands in a wall. */
  ruleOutMisdrawings(view: View): void {
    const { map, square, knowledge } = this.game;
    knowledge.bot.misdrawings = knowledge.bot.misdrawings.filter((each) =>
      cellsOf(map, each.restore(view), square).some(
        ({ shown, expected }) => shown === 'B' && expected !== '#',
      ),
    );
  }

  private seeAt({ square, expected }: Cell): void {
    const { game, possible, lastSeen, turnsSinceSeen } = this;
    const record = game.knowledge.bot;
    if (square === NOWHERE) return game.suspect('bot-wall', 'LOOK shows the bot off the map.');
    const place = placeOf(game.map, square);
    if (expected === '#') game.suspect('bot-wall', `LOOK shows the bot in the wall at ${place}.`);
    if (possible) {
      const steps = distance(game.map, lastSeen, square);
      if (!possible.has(square))
        game.suspect('bot-step', `${this.history} Now it is at ${place}, which it cannot have reached.`);
      if (steps > 0) record.moves++;
      if (turnsSinceSeen === 1) record[steps === 0 ? 'restsAfterLook' : 'movesAfterLook']++;
      if (turnsSinceSeen === 2 && steps === 2 && record.movesAfterLook === 0)
        record.leap ??= game.finding(
          'bot-step',
          `The bot never moves after a LOOK, but after one move it went two squares, from ${placeOf(game.map, lastSeen)} to ${place}.`,
        );
    }
    this.possible = new Set([square]);
    [this.lastSeen, this.turnsSinceSeen] = [square, 0];
  }

  private miss(cells: readonly Cell[]): void {
    // Some programs draw gold, an exit, a wall or the player over the bot.
    for (const { square, shown } of cells) if (shown === '.') this.possible?.delete(square);
    if (this.possible?.size !== 0) return;
    this.game.suspect(
      'bot-step',
      `${this.history} It cannot have left the view since, but LOOK does not show it.`,
    );
    this.possible = undefined;
  }

  private get history(): string {
    return `The bot was seen at ${placeOf(this.game.map, this.lastSeen)}, and has had ${count(this.turnsSinceSeen, 'turn')}.`;
  }
}
