// One game with a program: sends its commands, and notes what goes wrong.

import { quote } from '../../../core/text/printable';
import type { Conventions } from './conventions';
import { type Dialogue, endsWith, type Patience } from './dialogue';
import { mapLines, type TestMap } from './maps';
import { endingIn, findSight, isWhole, ownLines, type Sight, wholeLines } from './reading';
import type { RuleId } from './rules';
import type { Sighting, Tally } from './tally';

/** Thrown when a game cannot go on. That is no fault in itself: the bot may have caught the player. */
export class GameOver extends Error {}

/** The pauses after a reply that no prompt ends, in milliseconds. */
const PAUSES = { brisk: 15, careful: 80 };

export class Trial {
  /** The rules in which this game has shown a difference. */
  readonly suspected: Set<RuleId> = new Set();

  private lastReply: string = '';

  /** A careful game pauses after every reply. `limit` is how long a reply may take, in milliseconds. */
  constructor(
    private readonly dialogue: Dialogue,
    readonly map: TestMap,
    readonly conventions: Conventions,
    readonly tally: Tally,
    private readonly pace: { readonly isCareful: boolean; readonly limit: number },
  ) {}

  get hasEnded(): boolean {
    return this.dialogue.end !== undefined;
  }

  /** Reports a reply that no state explains. */
  blame(
    rule: RuleId,
    message: string,
    more: Pick<Sighting, 'isSelfEvident' | 'fitsOtherVariant'> = {},
  ): void {
    if (this.suspected.has(rule)) return;
    this.suspected.add(rule);
    const isHasty = this.conventions.prompt === '' && !this.pace.isCareful && rule !== 'starts';
    const { transcript } = this.dialogue;
    this.tally.add({ rule, message, map: mapLines(this.map), transcript, isHasty, ...more });
  }

  /** Notes that a reply could not be read. That is never a fault. */
  cannotRead(rule: RuleId, command: string, reply: string): void {
    const line = ownLines(reply, this.conventions.chatter).at(0);
    this.tally.explain(
      rule,
      line ? `The reply ${quote(line.trim())} to ${command} could not be read.` : `${command} got no reply.`,
    );
  }

  /** Puts a command in the letter case that the program takes. */
  inCase(command: string): string {
    return this.conventions.isLowerCase ? command.toLowerCase() : command;
  }

  /** Returns the reply's text, and its sight. There is none if the game has ended. `rule` is blamed for a hang. */
  async look(rule: RuleId = 'no-crash'): Promise<{ text: string; sight: Sight | undefined }> {
    const text = await this.say(this.inCase('LOOK'), (reply) => isWhole(findSight(reply) ?? []), {});
    if (text.trim() === '' && !this.hasEnded) this.blameHang(rule, 'LOOK');
    return { text, sight: findSight(text) };
  }

  /** Sends a command that a line answers, such as GOLD, and returns the reply's own lines. */
  async ask(command: string, isAnswer: (lines: readonly string[]) => boolean): Promise<string> {
    return this.say(this.inCase(command), (text) => isAnswer(ownLines(text, this.conventions.chatter)), {
      atFirst: 1000,
    });
  }

  /** Sends a line as it is, to which the program may say anything or nothing. */
  act(line: string, isUsual: boolean): Promise<string> {
    const { movesSilently, chatter } = this.conventions;
    const isComplete = (text: string): boolean => movesSilently || ownLines(text, chatter).length > 0;
    return this.say(line, isComplete, {
      atFirst: 1000,
      ...(isUsual && !movesSilently ? {} : { afterwards: this.pause }),
    });
  }

  /** Sends QUIT, and returns all that the program prints until it ends or falls silent. */
  async quit(): Promise<string> {
    this.dialogue.send(this.inCase('QUIT'));
    const isComplete = (text: string): boolean => endingIn(wholeLines(text).join('\n')) !== undefined;
    const text = await this.dialogue.listen(isComplete, {
      atFirst: 2000,
      meanwhile: 500,
      afterwards: this.pause,
    });
    if (!endingIn(text)) this.checkCrash('no-crash', 'QUIT');
    // The bot may have ended the game in the turn before.
    if (text.trim() === '' && /\b(los[et]|w[io]n)\b/i.test(this.lastReply)) throw new GameOver();
    return text;
  }

  /** Reports a program that never got to its first command. */
  blameStart(): void {
    this.checkCrash('starts', 'the start');
    if (!this.hasEnded) this.blameHang('starts', 'its map');
  }

  private get pause(): number {
    return this.pace.isCareful ? PAUSES.careful : PAUSES.brisk;
  }

  private async say(
    line: string,
    hasAnswer: (text: string) => boolean,
    changes: Partial<Patience>,
  ): Promise<string> {
    const { prompt, printsMore } = this.conventions;
    const { limit, isCareful } = this.pace;
    this.dialogue.send(line);
    const text = prompt
      ? await this.dialogue.listen(endsWith(prompt), {
          atFirst: limit,
          meanwhile: Math.min(limit, 2000),
          afterwards: 0,
        })
      : await this.dialogue.listen(hasAnswer, {
          atFirst: limit,
          meanwhile: 500,
          afterwards: printsMore || isCareful ? this.pause : 0,
          ...changes,
        });
    this.lastReply = text;
    this.checkCrash('no-crash', line);
    return text;
  }

  /** Many programs leave with an error status after a lost game, so only a stack trace or a flood counts. */
  private checkCrash(rule: RuleId, when: string): void {
    const { abnormalEnd, crash, threw } = this.dialogue.end ?? {};
    if (!abnormalEnd && !threw) return;
    this.blame(
      rule,
      `After ${when}: ${abnormalEnd?.message ?? crash ?? 'The program ended with an exception.'}`,
      { isSelfEvident: true },
    );
    throw new GameOver();
  }

  private blameHang(rule: RuleId, after: string): void {
    this.blame(
      rule,
      `The program hangs. After it was given ${after}, it printed nothing for ${this.pace.limit / 1000} s.`,
    );
  }
}
