// Everyone in a folder of marks. It joins what was measured to what a person has decided, and writes the results.
import * as path from 'node:path';
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { applyDecision } from './decisions/apply';
import { type Decision, DECISIONS_FILE } from './decisions/decision';
import { type Decisions, type DecisionScope, readDecisions } from './decisions/read';
import { notesOnStudents } from './downloads/student';
import { writeUploads } from './gradebook/uploads';
import type { ResultsFolder } from './reports/folder';
import type { ClassSettings } from './reports/ledger';
import type { SubmissionRecord } from './reports/record';
import { unmarked } from './result';
import { type ClassMarks, type Marked, score } from './score';

const DAMAGED: SubmissionRecord = {
  key: null,
  path: '',
  digest: '',
  result: unmarked('The record of its result is damaged. Mark the submission again.'),
  tests: [],
  tools: {},
};

export class ClassList {
  readonly scope: DecisionScope;
  private readonly marked: Map<string, Marked> = new Map();
  /** What each program was expected to do, as a digest. */
  private readonly expected: Map<string, string> = new Map();
  private decisions: Decisions = new Map();
  private uploadNotes: readonly string[] = [];

  private constructor(
    private readonly results: ResultsFolder,
    readonly settings: ClassSettings,
  ) {
    // The decisions about a student who was removed may stay in the file.
    this.scope = { ...settings, names: [...settings.names, ...results.everMarked()] };
  }

  /**
   * Returns the class as the last run left it, without those whose record has been deleted.
   * @throws UserError if the folder holds no marks.
   */
  static async open(results: ResultsFolder): Promise<ClassList> {
    const last = await results.lastSettings();
    if (!last) throw new UserError(`'${results.root}' holds no marks.`);
    const everMarked = new Set(results.everMarked());
    const pending = last.names.filter((name) => !everMarked.has(name));
    const names = inOrder(last.names, [...(await results.recorded()), ...pending]);
    return new ClassList(results, { ...last, names });
  }

  /**
   * Returns the class of a run, with everyone that earlier runs have marked. Unless the run has weights, adding
   * to a class keeps that class's weights.
   * @throws UserError if the others were marked by rules that this run lacks.
   */
  static async join(results: ResultsFolder, run: ClassSettings, hasWeights: boolean): Promise<ClassList> {
    const inRun = new Set(run.names);
    const others = (await results.recorded()).filter((name) => !inRun.has(name));
    if (others.length === 0) return new ClassList(results, run);
    const last = (await results.lastSettings()) ?? run;
    const lacking = last.rules.find(({ id }) => !run.rules.some((rule) => rule.id === id));
    if (lacking || last.game.id !== run.game.id) {
      const how =
        last.game.id === run.game.id ? `by the rule ${quote(lacking?.id ?? '')}` : `as ${last.game.id}`;
      throw new UserError(
        `The class in '${results.root}' was marked ${how}, and this run would not be. Use the same exercise and options, name everyone, or write to another folder.`,
      );
    }
    const kept = hasWeights ? [] : last.rules;
    const rules = run.rules.map((rule) => ({
      ...rule,
      weight: kept.find(({ id }) => id === rule.id)?.weight ?? rule.weight,
    }));
    return new ClassList(results, { ...run, rules, names: inOrder(last.names, [...others, ...run.names]) });
  }

  get decisionsFile(): string {
    return path.join(this.results.root, DECISIONS_FILE);
  }

  /** @throws UserError with the place of a mistake. */
  readDecisions(): void {
    this.decisions = readDecisions(this.decisionsFile, this.scope);
  }

  decisionOn(name: string): Decision | undefined {
    return this.decisions.get(name);
  }

  /** Scores a record. `earlier` is the one that it replaces, which is what the marker has seen. */
  enter(name: string, record: SubmissionRecord, earlier: SubmissionRecord = record): Marked {
    const { ledger } = this.results;
    const known = ledger.madeOn.get(name) ?? {};
    const { applied, madeOn } = applyDecision(this.decisionOn(name), record, known, earlier.digest);
    ledger.add({ decidedFor: name, madeOn });
    // A piece of a string keeps all of that string in memory, and a program may have printed megabytes.
    const scored = score(name, record.path, structuredClone(record.result), this.settings.rules, applied);
    const marked = { ...scored, student: record.student };
    this.marked.set(name, marked);
    if (record.options) this.expected.set(name, record.options.examinerDigest);
    return marked;
  }

  /** Enters everyone else from their record, one at a time. A damaged record gives no mark. */
  async enterRest(onEntered?: (marked: Marked, record?: SubmissionRecord) => Promise<void>): Promise<void> {
    const recorded = new Set(await this.results.recorded());
    for (const name of this.settings.names.filter((each) => recorded.has(each) && !this.marked.has(each))) {
      const record = await this.results.readRecord(name);
      const marked = this.enter(name, record ?? DAMAGED);
      await onEntered?.(marked, record);
    }
  }

  /** Brings the pages of everyone else, and the files for the course system, up to date with the weights and the decisions. */
  async writeRest(): Promise<void> {
    await this.enterRest((marked, record) => this.results.writeStudent(marked, record));
    const present = new Set(this.settings.names);
    for (const name of this.results.everMarked())
      if (!present.has(name)) await this.results.removeStudent(name);
    this.uploadNotes = await writeUploads(this.results, this.marks(), this.settings.gradebook);
  }

  /** Writes the files that cover the whole class. */
  async write(): Promise<void> {
    this.results.ledger.add({ settings: this.settings });
    await this.results.writeClass(this.marks());
  }

  marks(): ClassMarks {
    const { game, confinement, rules, names, notes = [] } = this.settings;
    const marked = names.flatMap((name) => this.marked.get(name) ?? []);
    return {
      game,
      confinement,
      rules,
      marked,
      notes: [...notes, ...notesOnStudents(marked), ...notesOnOptions(this.expected), ...this.uploadNotes],
      pending: names.filter((name) => !this.marked.has(name)),
    };
  }
}

/** Those who were in the class before keep their places, and the others follow. */
function inOrder(before: readonly string[], names: readonly string[]): string[] {
  const present = new Set(names);
  return [...new Set([...before.filter((name) => present.has(name)), ...names])];
}

/** A late run may lack an option that the class had, such as its reference. */
function notesOnOptions(expected: ReadonlyMap<string, string>): string[] {
  const groups = new Map<string, string[]>();
  for (const [name, digest] of expected) groups.set(digest, [...(groups.get(digest) ?? []), name]);
  const others = [...groups.values()].sort((a, b) => b.length - a.length).slice(1);
  if (others.length === 0) return [];
  return [`Judged with other options or another reference than the rest: ${list(others.flat().map(quote))}.`];
}
