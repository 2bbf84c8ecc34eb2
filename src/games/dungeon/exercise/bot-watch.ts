// Keeps the set of squares where the bot may be, from the first time that it is seen.
//
// A move and the LOOK after it give the bot two turns, which could hide one step of two squares. So a bot that
// has never been seen to move after a LOOK is watched for that, until it is sure that it moves only after a move.

import { DIRECTIONS, formatPoint, neighbour, NOWHERE, pointOf } from '../../../core/grid/grid';
import { count } from '../../../core/text/phrases';
import { walkingDistance } from './maps';
import type { Cell } from './sight';
import type { Trial } from './trial';

/** How often a bot must have rested after a LOOK, just now and over all games, to be taken for one that always does. */
const RESTS = { justNow: 3, inAll: 24 };

export class BotWatch {
  /** Where the last LOOK showed the bot, or `NOWHERE`. */
  square: number = NOWHERE;
  private possible: Set<number> | undefined;
  private lastSeen: number = NOWHERE;
  private turnsSinceSeen: number = 0;
  private restsJustNow: number = 0;

  constructor(private readonly trial: Trial) {}

  get isInSight(): boolean {
    return this.square !== NOWHERE;
  }

  /** Says whether another LOOK, before the next move, would tell more of when the bot moves. */
  get needsAnotherLook(): boolean {
    const { tally } = this.trial;
    const isOpen = !tally.botAfterLook.hasMoved && !tally.isBroken('bot-step');
    return isOpen && this.isInSight && this.restsJustNow < RESTS.justNow;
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
    this.watchPace(square);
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

  private watchPace(square: number): void {
    const { trial, lastSeen, turnsSinceSeen } = this;
    const record = trial.tally.botAfterLook;
    if (lastSeen === NOWHERE) return;
    const squares = walkingDistance(trial.map, lastSeen, square);
    const alwaysRests = !record.hasMoved && record.rests >= RESTS.inAll && this.restsJustNow >= RESTS.justNow;
    if (alwaysRests && turnsSinceSeen === 2 && squares === 2)
      trial.blame(
        'bot-step',
        `The bot never moves after a LOOK, but after one move it went two squares, from ${this.place(lastSeen)} to ${this.place(square)}.`,
        { isSelfEvident: true },
      );
    const hasRested = turnsSinceSeen === 1 && squares === 0;
    this.restsJustNow = hasRested ? this.restsJustNow + 1 : 0;
    if (hasRested) record.rests++;
    else if (turnsSinceSeen === 1) record.hasMoved = true;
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
