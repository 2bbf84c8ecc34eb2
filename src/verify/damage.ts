// How far the faults that have been found reach into the cases of other rules.
//
// Most faults spoil only a part of what a program shows, such as the number of steps. That part is then excused,
// and the rest of each case is still judged. A fault that keeps to no part may spoil all that follows it.

import type { Part, Use } from '../core/exercise';
import { joinLines, splitLines } from '../core/text/lines';
import type { NotChecked } from '../core/verification';
import { fileNamedBy } from '../programs/file-names';
import type { Run } from '../programs/program';
import type { Recording } from '../recordings/recording';
import { excuseLines, isJudged } from './excuse';
import type { Failure } from './faults';
import type { SuiteCase } from './suite';

interface Harm {
  /** The result for a rule that cannot be judged because of this. */
  readonly result: NotChecked;
  /** Set if only these parts are spoiled. */
  readonly parts?: readonly Part[];
}

export class Damage {
  /** The rules that are broken, or that could not be established. */
  private readonly harms: Map<string, Harm> = new Map();

  set(rule: string, result: NotChecked, parts?: readonly Part[]): void {
    this.harms.set(rule, { result, parts });
  }

  clear(rule: string): void {
    this.harms.delete(rule);
  }

  /** Returns the result for a case that has used another rule, by this step, in which anything is wrong. */
  touching(item: SuiteCase, step: number, rule?: string): NotChecked | undefined {
    return this.first(item, step, rule, () => true);
  }

  /** Returns the result for a case whose course, by this step, may have been changed by a fault in another rule. */
  blocking(item: SuiteCase, step: number, rule?: string): NotChecked | undefined {
    return this.first(
      item,
      step,
      rule,
      ({ part, isDecisive }, { parts }) => !parts || Boolean(isDecisive && part && parts.includes(part)),
    );
  }

  /** Says whether a case shows a rule at work before this step, in something that is not excused. */
  shows(item: SuiteCase, before: number, rule: string): boolean {
    const { replies } = item.recording;
    const last = item.rulesUsed.findLastIndex((rules) => rules.includes(rule));
    // That there is no reply is known only once what follows has matched.
    const showsSilence =
      replies[last].text === '' &&
      (before === Infinity || replies.slice(last, before).some(({ text }) => text));
    return item.uses.slice(0, before).some((uses, step) => {
      const excused = this.excusedAt(item, step);
      const isShown = ({ part }: Use): boolean =>
        (step === last && showsSilence && !part) || isJudged(replies[step], part, excused);
      return !this.blocking(item, step, rule) && uses.some((use) => use.rule === rule && isShown(use));
    });
  }

  /**
   * Says where a difference lies if it is in the reply that shows a rule: in the rule's own line, or after it.
   * A line that came out right before another rule's fault struck has shown the rule.
   */
  placeOf({ item, difference }: Failure, rule: string): 'in' | 'after' | undefined {
    const { step, part: place, line, expected = [] } = difference;
    const part = item.uses[step].find((use) => use.rule === rule)?.part;
    if (!part?.isLine || place !== 'text' || this.blocking(item, step - 1, rule)) return undefined;
    if (!isJudged({ text: item.recording.replies[step].text }, part, this.excusedAt(item, step)))
      return undefined;
    const own = expected.findLastIndex((text) => text.search(part.pattern) !== -1);
    if (own === line) return 'in';
    return own !== -1 && own < line ? 'after' : undefined;
  }

  /** Returns the recording with the program's own text in place of each excused part. */
  excuse(item: SuiteCase, recording: Recording, { printed, files }: Run): Recording {
    const excused = item.uses.map((_, step) => this.excusedAt(item, step));
    if (excused.every((parts) => parts.length === 0)) return recording;
    const expected = recording.replies.map(({ text }, step) => ({ text, parts: excused[step] }));
    const texts = excuseLines('text', expected, splitLines(printed));
    const replies = recording.replies.map(({ saved }, step) => {
      const text = joinLines(texts[step]);
      if (saved === undefined) return { text };
      const file = files.get(fileNamedBy(recording.commands[step - 1]) ?? '') ?? '';
      const [lines] = excuseLines('saved', [{ text: saved, parts: excused[step] }], splitLines(file));
      return { text, saved: joinLines(lines) };
    });
    return { ...recording, replies };
  }

  private excusedAt({ uses }: SuiteCase, step: number): Part[] {
    return uses[step].flatMap(({ rule, part }) =>
      part && this.harms.get(rule)?.parts?.includes(part) ? [part] : [],
    );
  }

  private first(
    { uses }: SuiteCase,
    step: number,
    except: string | undefined,
    counts: (use: Use, harm: Harm) => boolean,
  ): NotChecked | undefined {
    for (const use of uses.slice(0, step + 1).flat()) {
      const harm = this.harms.get(use.rule);
      if (harm && use.rule !== except && counts(use, harm)) return harm.result;
    }
    return undefined;
  }
}
