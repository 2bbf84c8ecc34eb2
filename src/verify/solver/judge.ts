// Judges a maze solver. It first finds a size at which the solver takes our mazes, and learns its answer's form there.
// A later failure is a fault only if a maze that differs from it in nothing but the rule's own matter was solved.
import type { Examination } from '../../core/exercise';
import type { Size } from '../../core/grid/grid';
import { Random } from '../../core/random';
import { splitLines } from '../../core/text/lines';
import { quote } from '../../core/text/printable';
import {
  blockedBy,
  buildVerification,
  couldNotStart,
  type FoundFault,
  notChecked,
  type RuleResult,
  type Verification,
} from '../../core/verification';
import type { ProgramCopy } from '../../programs/program';
import { doubtAbout, evidenceOf, faultOf } from './blame';
import { handoversFor, type SolverOptions } from './handover';
import {
  bends,
  corridor,
  endMoved,
  forks,
  loops,
  type MazeMaker,
  noWay,
  openGround,
  sized,
  snake,
  transpose,
} from './mazes';
import { type RuleId, RULES } from './rules';
import { readSample } from './sample';
import { shrink } from './shrink';
import { type Attempt, type Trial, Trials } from './trials';

const PASSED: RuleResult = { status: 'passed' };

const WIDE = sized(21, 7);
/** The last has a route of 20,000 steps, which is past the usual stack of Python, Node and Java. */
const GROWING = [25, 51, 101, 201].map((side) => sized(side));
/** A fault is shrunk by trying its kind of maze at these sizes, a few of each. */
const SMALL = [sized(5), sized(7, 5), sized(7), sized(9, 7), sized(9), sized(11, 9)];
const SMALL_WIDE = [sized(7, 5), sized(9, 5), sized(13, 5)];
/** A solver that finds a route this long has kept the rule, even if it runs out of time on a longer one. */
const LONG_ENOUGH = 2000;
const MAZES_WITH_LOOPS = 7;
const OVERFLOW =
  /RecursionError|StackOverflow|stack overflow|call stack size|stack level too deep|recursion depth/i;

export async function judgeSolver(
  copy: ProgramCopy,
  examination: Examination,
  options: SolverOptions,
): Promise<Verification> {
  let runs = 0;
  const onRun = (): void => examination.onRun(++runs);
  const trials = await Trials.begin(readSample(options.sample.text), handoversFor(copy, options), onRun);
  const { result, message } = trials.verdictOf(trials.first);
  if (result === 'error' && trials.first.output.best) {
    const lastLine = splitLines(trials.first.run.printed.trim()).at(-1);
    const asked = lastLine
      ? ` It had printed ${quote(lastLine)}. If that is a question, it cannot be answered.`
      : '';
    const why = `It gave no answer for the sample.${asked} ${message}`;
    return couldNotStart(why, runs, examination.rules, 'verifier');
  }
  const judge = new Judge(trials, examination.seed, copy.timeoutSeconds, options.sample.name);
  await judge.check(examination.rules);
  const resultOf = (rule: string): RuleResult =>
    judge.results.get(rule) ?? notChecked('verifier', 'It was not tried.');
  return buildVerification(
    { rules: RULES, resultOf, faults: judge.faults, runs, notes: judge.notes },
    examination.rules,
  );
}

class Judge {
  readonly results: Map<string, RuleResult> = new Map();
  readonly faults: FoundFault[] = [];
  readonly notes: string[] = [];
  /** The size at which the solver is known to take our mazes. */
  private size: Size;
  /** The trials that showed this, by their maker. */
  private probes: Attempt[] = [];
  private readonly shapes: Map<'wide' | 'tall', Attempt[]> = new Map();
  private loopy: Attempt[] = [];
  private readonly attempts: Attempt[] = [];
  private random: Random;

  constructor(
    private readonly trials: Trials,
    private readonly seed: number,
    private readonly timeoutSeconds: number,
    private readonly sampleName: string,
  ) {
    this.size = this.sampleSize;
    this.random = Random.fromSeed(seed);
  }

  async check(asked: readonly string[]): Promise<void> {
    if (!(await this.findSize())) return this.giveUp();
    const wanted = new Set(asked);
    for (const { id, needs } of RULES.toReversed())
      if (wanted.has(id)) for (const need of needs) wanted.add(need);
    const blockers = new Map<string, string>();
    // Any maze may show a longer route, so that rule comes last.
    const order = RULES.toSorted((a, b) => Number(a.id === 'shortest') - Number(b.id === 'shortest'));
    for (const [index, { id, needs }] of order.entries()) {
      if (!wanted.has(id)) continue;
      // Each rule has random numbers of its own, so that it gets the same mazes when it is checked alone.
      this.random = Random.fromSeed(this.seed + 1 + index);
      const blocker = needs.map((need) => blockers.get(need)).find(Boolean);
      const result = blocker ? blockedBy(blocker) : await this.checks[id]();
      if (blocker ?? result.status === 'differs') blockers.set(id, blocker ?? id);
      this.results.set(id, result);
    }
    if (this.attempts.some(({ trial }) => this.trials.verdictOf(trial).isBestOfSeveral))
      this.notes.unshift('It gives several routes for a maze, and the shortest of them counts.');
    const { handover, forms, stepsDiagonally } = this.trials;
    const form = `Its answer is ${forms[0]}${stepsDiagonally ? ', and steps diagonally' : ''}.`;
    this.notes.unshift(handover.note ? `${form} ${handover.note}` : form);
  }

  private readonly checks: Record<RuleId, () => Promise<RuleResult>> = {
    corridor: () =>
      this.conclude(
        'corridor',
        this.probes.filter(({ make }) => make === corridor),
      ),
    route: async () => {
      const probes = this.probes.filter(({ make }) => make !== corridor);
      const more = this.firstFault(probes) ? [] : await this.tryAll([bends, forks, bends], this.size, true);
      return this.conclude('route', [...probes, ...more]);
    },
    loops: async () => {
      this.loopy = await this.tryAll(new Array<MazeMaker>(MAZES_WITH_LOOPS).fill(loops), this.size);
      return this.conclude('loops', this.loopy);
    },
    shortest: () => this.checkShortest(),
    'no-way': async () => this.conclude('no-way', await this.tryAll([noWay, noWay], this.size)),
    'side-by-side': () => this.checkSideBySide(),
    wide: () => this.checkShape('wide'),
    tall: () => this.checkShape('tall'),
    'open-ground': () => this.checkOpenGround(),
    'long-route': () => this.checkLongRoute(),
  };

  private get sampleSize(): Size {
    const { width, height } = this.trials.sample.file.maze.grid;
    return { width, height };
  }

  private get isSquare(): boolean {
    return this.sampleSize.width === this.sampleSize.height;
  }

  private get smallSizes(): Size[] {
    return SMALL.filter(({ width, height }) => !this.isSquare || width === height);
  }

  private get isSizeFree(): boolean {
    return this.size.width !== this.sampleSize.width;
  }

  private get failureInOtherSize(): Trial | undefined {
    const { trials, size } = this;
    return trials.all.find((trial) => trial.file.maze.grid.width !== size.width && !trials.isSolved(trial));
  }

  /** Tries a handy size in the sample's shape, and then the sample's own. Two solved mazes show that a size is taken. */
  private async findSize(): Promise<boolean> {
    const { width, height } = this.sampleSize;
    const sizes = this.isSquare ? [sized(13), sized(15)] : [sized(15, 11), sized(17, 13)];
    const handy = sizes
      .map((size) => (height > width ? transpose(size) : size))
      .filter((size) => size.width !== width)[0];
    for (this.size of [handy, this.sampleSize]) {
      this.probes = [];
      for (const make of [corridor, corridor, forks]) {
        this.probes.push(...(await this.tryAll([make], this.size, true)));
        if (this.probes.at(-1)?.trial.run.abnormalEnd) break;
      }
      const solved = this.probes.filter(({ trial }) => this.trials.isSolved(trial));
      // A small maze may be solved by chance, so it takes more where the sample gives no support.
      const needed = this.trials.isSolved(this.trials.first) ? 2 : 3;
      if (solved.length >= needed && this.trials.forms.length > 0) return true;
    }
    return false;
  }

  /** Without a form to go by, only a route that is plainly wrong both in the sample and in a new maze is a fault. */
  private async giveUp(): Promise<void> {
    const { trials } = this;
    const isAstray = (trial: Trial): boolean => {
      const { result, route } = trials.verdictOf(trial);
      return result === 'wrong' && route.length > 0 && trial.assumptions.length === 0;
    };
    const astray = this.probes.findLast(({ trial }) => isAstray(trial));
    if (astray && isAstray(trials.first) && !trials.sample.isGuess) {
      for (const { id } of RULES) this.results.set(id, blockedBy('route'));
      this.results.set('route', await this.blame('route', astray, this.smallSizes));
      return;
    }
    const failed = trials.isSolved(trials.first)
      ? trials.all.findLast((each) => !trials.isSolved(each))
      : trials.first;
    let reason = "The sample's notation can hold none of our mazes.";
    if (failed === trials.first)
      reason = `Its answer for the sample was not understood. ${trials.verdictOf(failed).message}`;
    else if (failed?.run.printed === trials.first.run.printed)
      reason =
        'It gave the same answer for a new maze as for the sample, so it may read its maze from somewhere else.';
    else if (failed)
      reason = `It solved the sample, but not our mazes, which its format may not allow. ${trials.verdictOf(failed).message}`;
    const result = notChecked('verifier', reason, failed && evidenceOf(trials, failed));
    for (const { id } of RULES) this.results.set(id, result);
  }

  /** Runs a maze of each maker, up to the first fault. */
  private async tryAll(
    makers: readonly MazeMaker[],
    size: Size,
    learns: boolean = false,
  ): Promise<Attempt[]> {
    const tried: Attempt[] = [];
    for (const make of makers) {
      const trial = await this.trials.run(make, size, this.random);
      if (!trial) continue;
      if (learns) this.trials.learnFrom(trial);
      tried.push({ trial, make });
      this.attempts.push({ trial, make });
      if (trial.run.abnormalEnd ?? this.isFault(trial)) break;
    }
    return tried;
  }

  private isFault(trial: Trial): boolean {
    return !this.trials.isSolved(trial) && doubtAbout(this.trials, trial, this.timeoutSeconds) === undefined;
  }

  private firstFault(tried: readonly Attempt[]): Attempt | undefined {
    return tried.find(({ trial }) => this.isFault(trial));
  }

  private async conclude(
    rule: RuleId,
    tried: readonly Attempt[],
    small: readonly Size[] = this.smallSizes,
  ): Promise<RuleResult> {
    const fault = this.firstFault(tried);
    return fault ? this.blame(rule, fault, small) : this.withoutBlame(tried, '');
  }

  /** `excuse` says why a plain failure is no fault here. */
  private withoutBlame(tried: readonly Attempt[], excuse: string): RuleResult {
    const { trials } = this;
    if (tried.length === 0) return notChecked('verifier', "The sample's notation can hold no such maze.");
    const failed = tried.find(({ trial }) => !trials.isSolved(trial))?.trial;
    if (!failed) return PASSED;
    const reason = excuse === '' ? doubtAbout(trials, failed, this.timeoutSeconds) : undefined;
    return notChecked(
      'verifier',
      reason ?? `${trials.verdictOf(failed).message} ${excuse}`,
      evidenceOf(trials, failed),
    );
  }

  private async blame(rule: RuleId, failure: Attempt, small: readonly Size[]): Promise<RuleResult> {
    const shrunk = await shrink(this.trials, failure, this.isSizeFree ? small : [], this.random);
    this.faults.push(faultOf(this.trials, rule, shrunk, this.sampleName));
    return { status: 'differs' };
  }

  private async checkShortest(): Promise<RuleResult> {
    const { trials, loopy } = this;
    if (trials.stepsDiagonally)
      return notChecked('verifier', 'It steps diagonally, and what such a step costs is not known.');
    const longer = this.attempts.find(({ trial }) => trials.verdictOf(trial).result === 'longer');
    if (longer) return this.blame('shortest', longer, this.smallSizes);
    const open = loopy.find(({ trial }) => trials.verdictOf(trial).result !== 'shortest')?.trial;
    if (!open) return this.withoutBlame(loopy, '');
    return notChecked('verifier', trials.verdictOf(open).message, evidenceOf(trials, open));
  }

  private async checkSideBySide(): Promise<RuleResult> {
    if (this.trials.sample.movable.length === 0) {
      if (!this.isSizeFree) return this.fixedSize();
      return this.withoutBlame(
        await this.tryAll([forks], SMALL[0]),
        'Its format may not allow so small a maze.',
      );
    }
    const tried = await this.tryAll([endMoved('beside'), endMoved('beside')], this.size);
    if (this.firstFault(tried) && !(await this.solves(endMoved('half-way'), this.size)))
      return this.withoutBlame(tried, 'Its format may fix where the ends stand.');
    return this.conclude('side-by-side', tried);
  }

  private async checkShape(shape: 'wide' | 'tall'): Promise<RuleResult> {
    if (!this.isSizeFree) return this.fixedSize();
    const tried = await this.tryShape(shape);
    if (!this.firstFault(tried)) return this.withoutBlame(tried, '');
    const isUnsolved = ({ trial }: Attempt): boolean => !this.trials.isSolved(trial);
    if (this.isSquare && (await this.tryShape(shape === 'wide' ? 'tall' : 'wide')).some(isUnsolved))
      return this.withoutBlame(tried, 'The sample is square, and its format may allow no other shape.');
    if (!(await this.solves(forks, sized(WIDE.width))))
      return this.withoutBlame(tried, 'Its format may not allow a side of this length.');
    return this.conclude(shape, tried, SMALL_WIDE);
  }

  private async tryShape(shape: 'wide' | 'tall'): Promise<Attempt[]> {
    const tried =
      this.shapes.get(shape) ??
      (await this.tryAll([bends, forks], shape === 'wide' ? WIDE : transpose(WIDE)));
    this.shapes.set(shape, tried);
    return tried;
  }

  private async checkOpenGround(): Promise<RuleResult> {
    const tried = await this.tryAll([openGround], this.size);
    // A solver that was stopped in a maze of another size may be quick only because this room is small.
    if (!this.isSizeFree && this.failureInOtherSize?.run.abnormalEnd && !this.firstFault(tried))
      return this.fixedSize();
    const { isLattice, file } = this.trials.sample;
    if (isLattice && !file.hasCells && !tried.some(({ trial }) => trial.run.abnormalEnd))
      return this.withoutBlame(
        tried,
        'The sample has a wall between each four cells, which its format may demand.',
      );
    return this.conclude('open-ground', tried);
  }

  /** Only a stack that overflows is a fault here. Any other failure may be a limit on the size, or mere slowness. */
  private async checkLongRoute(): Promise<RuleResult> {
    if (!this.isSizeFree) return this.fixedSize();
    const tried: Attempt[] = [];
    for (const size of GROWING) {
      tried.push(...(await this.tryAll([snake], size)));
      if (tried.some(({ trial }) => !this.trials.isSolved(trial))) break;
    }
    const times = tried
      .filter(({ trial }) => this.trials.isSolved(trial))
      .map(
        ({ trial: { file, run } }) =>
          `${(run.elapsedMs / 1000).toFixed(2)} s at ${file.maze.grid.width} × ${file.maze.grid.height}`,
      );
    if (times.length > 0) this.notes.push(`On one long corridor it took ${times.join(', ')}.`);
    const failed = tried.find(({ trial }) => !this.trials.isSolved(trial));
    if (failed) {
      const { run, output } = failed.trial;
      if (OVERFLOW.test(run.crash ?? output.lines.at(-1) ?? '')) return this.blame('long-route', failed, []);
      if (run.abnormalEnd && (tried.at(-2)?.trial.output.best?.length ?? 0) > LONG_ENOUGH) return PASSED;
    }
    return this.withoutBlame(tried, 'Its format may not allow so large a maze, and speed is not a rule.');
  }

  private async solves(make: MazeMaker, size: Size): Promise<boolean> {
    const trial = await this.trials.run(make, size, this.random);
    return trial !== undefined && this.trials.isSolved(trial);
  }

  private fixedSize(): RuleResult {
    const { trials, failureInOtherSize: other } = this;
    const { width, height } = this.size;
    const seen = other ? ` In another size: ${trials.verdictOf(other).message}` : '';
    return notChecked(
      'verifier',
      `It solved only mazes of the sample's size, ${width} × ${height}, which its format may fix.${seen}`,
      other && evidenceOf(trials, other),
    );
  }
}
