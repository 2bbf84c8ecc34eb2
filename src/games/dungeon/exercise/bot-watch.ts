// Keeps the set of squares where the bot may be, from the first time that it is seen.

import { DIRECTIONS, formatPoint, neighbour, NOWHERE, pointOf } from '../../../core/grid/grid';
import { count } from '../../../core/text/phrases';
import type { Cell } from './sight';
import type { Trial } from './trial';

export class BotWatch {
  /** Where the last LOOK showed the bot, or `NOWHERE`. */
  square: number = NOWHERE;
  private possible: Set<number> | undefined;
  private lastSeen: number = NOWHERE;
  private turnsSinceSeen: number = 0;

  constructor(private readonly trial: Trial) {}

  get isInSight(): boolean {
    return this.square !== NOWHERE;
  }

  /** Lets the bot have its turn. Walls are left out of this, since they are a rule of their own. */
  takeTurn(): void {
    this.turnsSinceSeen++;
    for (const square of [...(this.possible ?? [])])
      for (const direction of DIRECTIONS) this.possible?.add(neighbour(this.trial.map, square, direction));
    this.possible?.delete(NOWHERE);
  }

  see(cells: readonly Cell[]): void {
    const { trial } = this;
    const bots = cells.filter(({ shown }) => shown === 'B');
    this.square = bots.at(0)?.square ?? NOWHERE;
    if (bots.length > 1) trial.tally.withdraw('bot-step', 'LOOK shows more than one bot.');
    if (bots.length > 0) this.seeAt(bots[0]);
    else this.miss(cells);
  }

  private seeAt({ square, expected }: Cell): void {
    const { trial, possible } = this;
    if (expected === '#')
      trial.blame(
        'bot-wall',
        `LOOK shows the bot in a wall${square === NOWHERE ? '' : `, at ${this.place(square)}`}.`,
        { isSelfEvident: true },
      );
    if (square === NOWHERE) return;
    if (possible && !possible.has(square)) {
      trial.blame(
        'bot-step',
        `${this.history} Now it is at ${this.place(square)}, which it cannot have reached.`,
      );
    } else if (possible && square !== this.lastSeen) {
      trial.tally.pass('bot-step');
      trial.tally.pass('bot-wall');
    }
    this.possible = new Set([square]);
    [this.lastSeen, this.turnsSinceSeen] = [square, 0];
  }

  private miss(cells: readonly Cell[]): void {
    // Some programs draw gold, an exit, a wall or the player over the bot.
    for (const { square, shown } of cells) if (shown === '.') this.possible?.delete(square);
    if (this.possible?.size !== 0) return;
    this.trial.blame(
      'bot-step',
      `${this.history} It cannot have left the view since, but LOOK does not show it.`,
    );
    this.possible = undefined;
  }

  private get history(): string {
    return `The bot was seen at ${this.place(this.lastSeen)}, and has had ${count(this.turnsSinceSeen, 'turn')}.`;
  }

  private place(square: number): string {
    return formatPoint(pointOf(this.trial.map, square));
  }
}
