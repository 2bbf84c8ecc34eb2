// Decides what a solver's answer is worth. A reading that gives a legal route to the goal settles it, unless a
// reading that is as natural does not. A fault needs more: every reading that counts must be a fault.
import { formatPoint, type Point, squareAt } from '../../core/grid/grid';
import { count } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import type { ProgramEnd } from '../../programs/program';
import type { Answer, Trace } from './answer';
import { DIRECTION_WORD } from './directions';
import { NOTHING_DRAWN } from './drawn-route';
import type { MazeFile } from './maze-file';
import { type Output, readOutput } from './output';
import { hintsAtNoWay, noWayLine } from './sentences';

export interface Verdict {
  /**
   * - `shortest`, `longer`: the route is legal, and arrives.
   * - `no-way`: it rightly says that there is no way.
   * - `wrong`: the answer was read, and has a fault.
   * - `needs-review`: the answer cannot be read, or has readings with different verdicts.
   * - `error`: it crashed or was stopped without an answer, or could not start.
   */
  readonly result: 'shortest' | 'longer' | 'no-way' | 'wrong' | 'needs-review' | 'error';
  readonly message: string;
  /** The reading that was taken. One that needs review is `diagonal`, or `arrives` by several routes or with a rival. */
  readonly answer?: Answer;
  /** Set if it gives a shortest route beside longer ones. */
  readonly isBestOfSeveral?: boolean;
  /** The solver's squares from the start, up to and with a step that is not legal. It may be empty. */
  readonly route: readonly Point[];
  /** A shortest route, from the start. Absent if there is no way. */
  readonly best?: readonly Point[];
  /** The first step that is not legal or, in a longer route, the first that leaves every shortest one. It counts from 1. */
  readonly badStep?: { readonly number: number; readonly from: Point; readonly to: Point };
}

/** What is known of a solver from mazes that it has solved. */
export interface Known {
  readonly forms: ReadonlySet<string>;
  /** The words that it prints when there is a way. */
  readonly words: ReadonlySet<string>;
  /** How it has crashed after a right answer. */
  readonly crashes: ReadonlySet<string>;
}

type Finding = Omit<Verdict, 'route' | 'best'>;

const UNREADABLE = 'No route, length or word that there is no way could be read in what it printed.';
const NO_WAY = 'There is no way, and it says so.';
const TROUBLE = /error|exception|invalid|usage|\bfile\b/i;
/** A solver's conclusion stands in this many last lines. */
const LAST_LINES = 3;
const FAULTS: readonly Answer['kind'][] = ['wall', 'jump', 'short', 'length'];

/** Judges what a solver printed for a maze. */
export function judgeAnswer(
  file: MazeFile,
  printed: string,
  ending: ProgramEnd & { errors?: string } = {},
): Verdict {
  return judgeOutput(file, readOutput(file, printed, ending.errors), ending);
}

export function judgeOutput(file: MazeFile, output: Output, end: ProgramEnd, known?: Known): Verdict {
  // A solver that crashes after every answer shows nothing by crashing again.
  const isUsual = end.crash !== undefined && known?.crashes.has(end.crash);
  let finding = decide(file, output, isUsual ? {} : end, known);
  if (finding.result === 'wrong' && file.holdsOthers)
    finding = review(
      `${finding.message} But the file holds several mazes, and that may be another's answer.`,
    );
  return { ...finding, route: finding.answer?.route ?? [], best: output.best };
}

export function isRight({ result }: Pick<Verdict, 'result'>): boolean {
  return result === 'shortest' || result === 'longer' || result === 'no-way';
}

/** Directions are left out. They spell a route, and so are never a solver's word for something else. */
export function proseWordsIn(line: string): string[] {
  const words =
    line
      .replace(DIRECTION_WORD, '')
      .toLowerCase()
      .match(/\p{L}{2,}|-1\b/gu) ?? [];
  return words.filter((word) => !/^(?:[urdl]+|[nesw]+)$/.test(word));
}

function decide(file: MazeFile, output: Output, end: ProgramEnd, known: Known | undefined): Finding {
  if (end.abnormalEnd) return { result: 'error', message: end.abnormalEnd.message };
  const answers = answersThatCount(output.answers, known);
  const news = output.lines.filter(
    (line) => !known || proseWordsIn(line).some((word) => !known.words.has(word)),
  );
  const denial = noWayLine(news);
  // An error status alone proves little, as a C program may end with any.
  const hasCrashed =
    end.crash !== undefined && (end.threw === true || end.status?.startsWith('SIG') === true);
  const arrivals = answers.filter(
    ({ kind, isSure }) => kind === 'arrives' && (isSure || !(denial ?? hasCrashed)),
  );
  const faults = answers.filter(({ kind }) => FAULTS.includes(kind));
  const settled = arrivals.filter(({ rival }) => known !== undefined || !rival);
  if (settled.length > 0) return judgeArrivals(file, output, settled, faults);
  const [disputed] = arrivals;
  if (disputed?.rival) {
    const reading = disputed.way === 'length' ? 'a length in cells' : disputed.form;
    const otherwise = disputed.rival.doubt ?? faultMessage(file, output, disputed.rival);
    const message = `It has two readings, and arrives if it is ${reading}. In the other: ${otherwise} Verifying the solver settles which it means.`;
    return { ...review(message), answer: disputed };
  }

  if (denial !== undefined && !output.best) return { result: 'no-way', message: NO_WAY };
  const diagonal = answers.find(({ kind }) => kind === 'diagonal');
  if (diagonal)
    return {
      ...review('The route arrives, with diagonal steps, which its task may allow.'),
      answer: diagonal,
    };
  if (denial !== undefined) {
    const message = `It says ${quote(denial)}, but there is a route of ${count((output.best?.length ?? 0) - 1, 'step')}.`;
    const isConclusion = known !== undefined || output.lines.slice(-LAST_LINES).includes(denial);
    return file.hasVagueEnds || !isConclusion ? review(message) : { result: 'wrong', message };
  }
  if (hasCrashed) return { result: 'error', message: end.crash };

  const doubt = answers.find(({ kind }) => kind === 'unclear')?.doubt;
  // The reading that gets farthest is the likeliest.
  const fault = faults.toSorted((a, b) => (a.way === 'length' ? 0 : b.steps - a.steps)).at(0);
  if (!output.best) {
    // Where there is no way, a solver may show how far it got. A new word is its way to say so, in any language.
    const last = output.lines.slice(-LAST_LINES).filter((line) => news.includes(line));
    const saysSo = (known ? last.length > 0 : hintsAtNoWay(last)) && !last.some((line) => TROUBLE.test(line));
    if (saysSo && fault?.kind !== 'wall') return { result: 'no-way', message: NO_WAY };
    if (!fault || fault.kind === 'short' || doubt !== undefined)
      return review('There is no way. It gives no route, but does not say so in words that could be read.');
  }
  if (doubt !== undefined) return review(doubt);
  if (fault && file.hasVagueEnds && fault.kind !== 'wall')
    return review(
      'The route does not join the ends, but an end is a wide gap, and it may have taken others.',
    );
  if (fault) return describeFault(file, output, fault);
  return end.crash === undefined ? review(UNREADABLE) : { result: 'error', message: end.crash };
}

/** A length counts only where there is no route to read. */
function answersThatCount(answers: readonly Answer[], known: Known | undefined): Answer[] {
  const draws = [...(known?.forms ?? [])].some((form) => form.startsWith('drawn'));
  const counted = answers.filter(({ form, isSure, kind, way, rival }) => {
    if (!known) return isSure;
    return (
      known.forms.has(form) ||
      (draws && form === NOTHING_DRAWN) ||
      (isSure && kind === 'arrives' && way !== 'length' && !rival)
    );
  });
  const routes = counted.filter(({ way }) => way !== 'length');
  return routes.length > 0 ? routes : counted;
}

function judgeArrivals(
  file: MazeFile,
  output: Output,
  arrivals: readonly Answer[],
  faults: readonly Answer[],
): Finding {
  const answer = arrivals.reduce((a, b) => (b.steps < a.steps ? b : a));
  const other = faults.find(({ way, isSure }) => isSure && !arrivals.some((arrival) => arrival.way === way));
  if (other) {
    const message = faultMessage(file, output, other);
    return review(
      `It gives two routes. The one ${answer.form} arrives, and the one ${other.form} does not. ${message}`,
    );
  }
  const fewest = (output.best?.length ?? 0) - 1;
  const length =
    answer.way === 'length'
      ? 'It gives only a length. That is of a route'
      : 'The route is legal, and arrives';
  const arrives = `${length} in ${count(answer.steps, 'step')}`;
  if (answer.steps === fewest) {
    const isBestOfSeveral = arrivals.some(
      ({ way, form, steps }) => way !== 'length' && form === answer.form && steps > fewest,
    );
    const others = isBestOfSeveral ? ' It gives a longer route too.' : '';
    return {
      result: 'shortest',
      message: `${arrives}, which is the shortest.${others}`,
      answer,
      isBestOfSeveral,
    };
  }
  if (answer.way !== 'length' && arrivals.some(({ steps }) => steps !== answer.steps))
    return { ...review('It gives several legal routes, and none that was read is the shortest.'), answer };
  const left = ({ x, y }: Point): number => output.distances[squareAt(file.maze.grid, x, y)];
  const number = answer.route.findIndex((point, step) => left(point) !== fewest - step);
  const badStep = number > 0 ? stepOf(answer, number) : undefined;
  const where = badStep
    ? ` Step ${number}, to ${formatPoint(badStep.to)}, is the first that leads away.`
    : '';
  return {
    result: 'longer',
    message: `${arrives}, but the shortest has ${fewest}.${where}`,
    answer,
    badStep,
  };
}

function describeFault(file: MazeFile, output: Output, answer: Answer): Finding {
  const badStep = answer.kind === 'wall' || answer.kind === 'jump' ? stepOf(answer, answer.steps) : undefined;
  return { result: 'wrong', message: faultMessage(file, output, answer), answer, badStep };
}

function faultMessage({ maze }: MazeFile, { best }: Output, traced: Trace): string {
  const { kind, steps, route } = traced;
  if (kind === 'length') {
    const truth = best ? `the shortest route has ${best.length - 1}` : 'there is no way';
    return `It gives a length of ${count(steps, 'step')}, but ${truth}.`;
  }
  if (kind === 'short')
    return `The route stops at ${formatPoint(route[steps])} after ${count(steps, 'step')}, before the goal.`;
  const { from, to } = stepOf(traced, steps);
  const onto = squareAt(maze.grid, to.x, to.y) < 0 ? 'which is off the maze' : 'which is a wall';
  return `Step ${steps} goes from ${formatPoint(from)} to ${formatPoint(to)}, ${kind === 'wall' ? onto : 'which is not next to it'}.`;
}

function stepOf({ route }: Trace, number: number): NonNullable<Verdict['badStep']> {
  return { number, from: route[number - 1], to: route[number] };
}

function review(message: string): Finding {
  return { result: 'needs-review', message };
}
