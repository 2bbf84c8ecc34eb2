// Runs a solver on mazes, and learns from those that it solves how it gives its answer.
import type { Size } from '../../core/grid/grid';
import type { Random } from '../../core/random';
import { UserError } from '../../core/user-error';
import type { Answer } from '../../watch/solver/answer';
import { type Output, readOutput } from '../../watch/solver/output';
import type { SolverRun } from '../../watch/solver/run';
import { isRight, judgeOutput, type Known, type Verdict, proseWordsIn } from '../../watch/solver/verdict';
import type { Handover } from './handover';
import type { MazeMaker } from './mazes';
import type { NewMaze, Sample } from './sample';

/** A maker may fail by chance, as when the route leaves no room for a wall. */
const MAX_BUILDS = 5;
/** A number is taken for the length once it has been right this often. */
const MIN_RIGHT_LENGTHS = 3;

export interface Trial extends NewMaze {
  readonly run: SolverRun;
  readonly output: Output;
}

/** A trial, and what made its maze. */
export interface Attempt {
  readonly trial: Trial;
  readonly make: MazeMaker;
}

export class Trials {
  /** The trials that the form of the answer is learned from. */
  private readonly lessons: Trial[];
  readonly all: Trial[];
  private known: Known | undefined;

  private constructor(
    readonly sample: Sample,
    readonly handover: Handover,
    /** The run on the sample itself. */
    readonly first: Trial,
    private readonly onRun: () => void,
  ) {
    this.all = [first];
    this.lessons = [];
    this.learnFrom(first);
  }

  /** Tries each way to hand the sample over, and each way to read it, until the solver's answer fits. */
  static async begin(
    samples: readonly Sample[],
    handovers: readonly Handover[],
    onRun: () => void,
  ): Promise<Trials> {
    let best: { trials: Trials; rank: number } | undefined;
    for (const handover of handovers) {
      const run = await handover.run(samples[0].file.text);
      onRun();
      for (const sample of samples) {
        const first = trialOf({ file: sample.file, assumptions: [] }, run);
        const rank = rankOf(judgeOutput(first.file, first.output, run));
        if (!best || rank > best.rank) best = { trials: new Trials(sample, handover, first, onRun), rank };
      }
      if (best?.rank === SOLVED || run.abnormalEnd?.kind === 'could-not-start') break;
    }
    if (!best) throw new Error('There is no way to hand a maze over.');
    return best.trials;
  }

  /** Runs the solver on a new maze. Gives undefined if the sample's notation can hold no such maze. */
  async run(make: MazeMaker, size: Size, random: Random): Promise<Trial | undefined> {
    const maze = this.build(make, size, random);
    if (!maze) return undefined;
    const trial = trialOf(maze, await this.handover.run(maze.file.text));
    this.onRun();
    this.all.push(trial);
    return trial;
  }

  verdictOf({ file, output, run }: Trial): Verdict {
    return judgeOutput(file, output, run, this.known);
  }

  /** A solver that steps diagonally on its own sample is taken to do so by design. */
  get stepsDiagonally(): boolean {
    return this.verdictOf(this.first).answer?.kind === 'diagonal';
  }

  isSolved(trial: Trial): boolean {
    const verdict = this.verdictOf(trial);
    const kind = verdict.answer?.kind;
    return isRight(verdict) || kind === 'arrives' || (kind === 'diagonal' && this.stepsDiagonally);
  }

  get forms(): string[] {
    return [...(this.known?.forms ?? [])];
  }

  /** The solver's forms are those that gave a legal route most often. A length counts only if no route does. */
  learnFrom(trial: Trial): void {
    this.lessons.push(trial);
    const votes = new Map<string, Answer[]>();
    for (const { output } of this.lessons) {
      const fewest = (output.best?.length ?? 0) - 1;
      const right = output.answers.filter(({ way, kind, steps }) =>
        way === 'length' ? steps === fewest : kind === 'arrives' || kind === 'diagonal',
      );
      for (const answer of new Map(right.map((each) => [each.form, each])).values())
        votes.set(answer.form, [...(votes.get(answer.form) ?? []), answer]);
    }
    const all = [...votes.values()];
    const routes = all.filter((right) => right[0].way !== 'length' && right.some(({ isSure }) => isSure));
    const lengths = all.filter(
      (right) =>
        right[0].way === 'length' &&
        right.length >= MIN_RIGHT_LENGTHS &&
        right.some(({ steps }) => steps !== right[0].steps),
    );
    const candidates = routes.length > 0 ? routes : lengths;
    const most = Math.max(...candidates.map((right) => right.length));
    const forms = new Set(candidates.filter((right) => right.length === most).map((right) => right[0].form));
    const solved = this.lessons.filter(({ output }) =>
      output.answers.some(({ form, kind }) => forms.has(form) && (kind === 'arrives' || kind === 'diagonal')),
    );
    const words = new Set(solved.flatMap(({ output }) => output.lines.flatMap(proseWordsIn)));
    const crashes = new Set(solved.flatMap(({ run }) => run.crash ?? []));
    this.known = forms.size > 0 ? { forms, words, crashes } : undefined;
  }

  private build(make: MazeMaker, size: Size, random: Random): NewMaze | undefined {
    for (let attempt = 0; attempt < MAX_BUILDS; attempt++) {
      try {
        const maze = make(this.sample, size, random);
        if (maze) return this.sample.write(maze);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return undefined;
  }
}

function trialOf(maze: NewMaze, run: SolverRun): Trial {
  return { ...maze, run, output: readOutput(maze.file, run.printed, run.errors) };
}

const SOLVED = 4;

/** Says how well a verdict on the sample shows that the solver has read it as we do. */
function rankOf({ result, answer, route }: Verdict): number {
  if (route.length > 0 && (answer?.kind === 'arrives' || answer?.kind === 'diagonal')) return SOLVED;
  if (result === 'shortest') return SOLVED;
  if (answer) return 3;
  if (result === 'no-way' || result === 'wrong') return 2;
  return result === 'error' ? 0 : 1;
}
