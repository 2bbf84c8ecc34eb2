// One game with a program: sends its commands, ends on a crash or a hang, and gathers the evidence for a finding.

import { NOWHERE, pointOf } from '../../../core/grid/grid';
import { count } from '../../../core/text/phrases';
import type { Evidence } from '../../../core/verification';
import { hasStackTrace } from '../../../programs/crash';
import type { Dialogue, Expectation } from './dialogue';
import type { Knowledge } from './knowledge';
import { mapLines, nameOf, placeOf, rowsOf, type TestMap } from './maps';
import type { RuleId } from './rules';
import type { Finding } from './tally';

/** The evidence shows this many squares on each side of the player, and this many lines of the conversation. */
const SHOWN = { across: 5, down: 2, lines: 13, linesOfAReply: 7 };

/** Thrown when a game cannot go on. That is no fault in itself: the bot may have caught the player. */
export class GameOver extends Error {}

/** Thrown by a check that the program fails. */
export class Difference extends GameOver {}

/** Thrown by a check whose result only a person can read. */
export class Unreadable extends GameOver {}

/** Thrown by a check that the program's own map has no place for. */
export class Impossible extends Unreadable {}

/** Thrown by a check that a known fault keeps from being played. */
export class Blocked extends GameOver {
  constructor(readonly blocker: RuleId) {
    super();
  }
}

export class Game {
  /** The map as it should be now. */
  readonly map: TestMap & { readonly symbols: string[] };
  /** Where the player is. */
  square: number = NOWHERE;
  /** The rule whose failure has ended this game, if one has. */
  spoiledBy: RuleId | undefined;
  /** The rules that this game has shown to fail. */
  readonly suspected: Set<RuleId> = new Set();

  constructor(
    readonly dialogue: Dialogue,
    protected readonly startMap: TestMap,
    readonly knowledge: Knowledge,
  ) {
    this.map = { ...startMap, symbols: [...startMap.symbols] };
  }

  /** Sends a line as it is, and returns the reply. `rule` is the one that a crash or a hang breaks. */
  async say(
    line: string | undefined,
    expectation: Expectation = {},
    rule: RuleId = 'no-crash',
  ): Promise<string> {
    const { dialogue } = this;
    const { tally, limitSeconds } = this.knowledge;
    if (!dialogue.isOpen) throw new GameOver();
    const text = await dialogue.say(line, { ...expectation, cutsLoopsShort: tally.isSuspected(rule) });
    const { abnormalEnd, crash, status } = dialogue.end ?? {};
    let failure = abnormalEnd?.message;
    // Many programs leave with an error status after a lost game, so only a stack trace or a signal counts.
    const threw = dialogue.state === 'ended' && hasStackTrace(dialogue.errors);
    if (threw || status?.startsWith('SIG')) failure ??= crash ?? 'The program ended with an exception.';
    if (dialogue.state === 'hung')
      failure = `The program hangs. It did not ask for more input within ${count(limitSeconds, 'second')}.`;
    if (failure === undefined) return text;
    this.suspect(rule, `${line === undefined ? 'At its start' : `After '${line}'`}: ${failure}`);
    // A game that has told its ending can still be judged by that.
    if (/^quit$/i.test(line ?? '') && text.trim() !== '') return text;
    throw this.spoil(rule);
  }

  /** Returns the error that ends this game because a rule has failed. */
  spoil(rule: RuleId): GameOver {
    this.spoiledBy = rule;
    return new GameOver();
  }

  /** Reports what counts once enough other games show it too. */
  suspect(rule: RuleId, message: string): void {
    const { tally } = this.knowledge;
    if (!this.suspected.has(rule) && !tally.isBroken(rule)) tally.suspect(this.finding(rule, message));
    this.suspected.add(rule);
  }

  finding(rule: RuleId, message: string): Finding {
    const { dialogue } = this;
    return {
      rule,
      message,
      evidence: this.evidence(),
      record: ['The map:', ...mapLines(this.startMap), '', 'The conversation:', ...dialogue.turns().flat()],
      restsOnTiming: dialogue.restsOnTiming,
    };
  }

  evidence(): Evidence[] {
    const lines: string[] = [];
    for (const [back, turn] of this.dialogue.turns(SHOWN.linesOfAReply).reverse().entries()) {
      // The last turn may only be the LOOK that shows what the one before it did.
      if (back > 1 && lines.length + turn.length > SHOWN.lines) break;
      lines.unshift(...turn);
    }
    const turns = { title: 'The last turns', lines };
    if (this.square === NOWHERE) return [turns];
    const { x, y } = pointOf(this.map, this.square);
    const rows = rowsOf({ ...this.map, symbols: this.map.symbols.with(this.square, 'P') })
      .slice(Math.max(0, y - SHOWN.down), y + SHOWN.down + 1)
      .map((row) => row.slice(Math.max(0, x - SHOWN.across), x + SHOWN.across + 1));
    const title = `The map around the player, who is on ${nameOf(this.map.symbols[this.square])} at ${placeOf(this.map, this.square)}`;
    return [{ title, lines: rows }, turns];
  }
}
