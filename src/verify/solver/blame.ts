// Decides whether a maze that a solver did not solve shows a fault of its own, and describes one that does.
import { quote, shorten } from '../../core/text/printable';
import type { Evidence, FoundFault } from '../../core/verification';
import { lastLines, printedEvidence, routeEvidence } from '../../watch/solver/evidence';
import { shortDigestOf } from '../fault-files';
import type { Trial, Trials } from './trials';

/** A solver that is stopped has hung only if it had this many times as long as it ever needed. */
const PATIENCE = 5;
const REFUSAL =
  /invalid|\bmust\b|too (?:small|large|big|many|few)|not (?:a )?valid|unsupported|malformed|IllegalArgument/i;
const MAX_ROWS_SHOWN = 24;
const MAX_COLUMNS_SHOWN = 80;

/** Says why a failure may not be the solver's fault. Gives undefined if it is. */
export function doubtAbout(trials: Trials, trial: Trial, timeoutSeconds: number): string | undefined {
  const { result, message, answer } = trials.verdictOf(trial);
  if (result === 'needs-review') return message;
  const solved = trials.all.filter((each) => trials.isSolved(each));
  const assumption = trial.assumptions.find((one) => !solved.some((each) => each.assumptions.includes(one)));
  if (assumption !== undefined) return `${message} But the maze may not be in its format. ${assumption}`;

  const { abnormalEnd, crash, threw, status } = trial.run;
  if (abnormalEnd) {
    const area = ({ file }: Trial): number => file.maze.grid.tiles.length;
    const alike = solved.filter(
      (each) => area(each) <= Math.max(area(trial), area(solved[solved.length - 1])),
    );
    const needed = Math.max(...alike.map(({ run }) => run.elapsedMs));
    const isSlow = abnormalEnd.kind === 'hang' && PATIENCE * needed > 1000 * timeoutSeconds;
    if (isSlow) return `${message} It is slow on every maze, so it may only need a longer time limit.`;
    return abnormalEnd.kind === 'could-not-start' ? message : undefined;
  }
  const isRefusal = !(threw === true || status?.startsWith('SIG')) || REFUSAL.test(crash ?? '');
  if (result === 'error' && isRefusal)
    return `${message} It may have refused a maze that its format does not allow.`;

  // Some tasks allow only steps right and down.
  const goesBack = ({ output: { best = [] } }: Trial): boolean =>
    best.some(({ x, y }, step) => step > 0 && x + y < best[step - 1].x + best[step - 1].y);
  if (result === 'wrong' && !answer && goesBack(trial) && !solved.some(goesBack))
    return `${message} But that route goes up or left, which its task may not allow.`;
  return undefined;
}

/** Two failures with the same signature are taken for one fault. */
export function signatureOf(trials: Trials, trial: Trial): string {
  const { result, answer, message } = trials.verdictOf(trial);
  return result === 'error' ? message.replace(/-?\d+(?!\d*\))/g, '') : `${result} ${answer?.kind}`;
}

export function evidenceOf(trials: Trials, trial: Trial): Evidence[] {
  const route = routeEvidence(trial.file, trials.verdictOf(trial));
  const { width, height } = trial.file.maze.grid;
  // The last lines of a large maze would show nothing, and would bury the rest.
  if (height > MAX_ROWS_SHOWN) {
    const last = trial.output.lines
      .slice(-3)
      .map((line) => shorten(line, MAX_COLUMNS_SHOWN))
      .join('\n');
    return [...route, lastLines(`The last words that it printed for a maze of ${width} × ${height}`, last)];
  }
  return [lastLines('The maze', trial.file.text), ...route, ...printedEvidence(trial.run)];
}

/** `sampleName` gives the kept maze its extension. The file holds only the maze, so that the solver can read it. */
export function faultOf(trials: Trials, rule: string, trial: Trial, sampleName: string): FoundFault {
  const { text, maze } = trial.file;
  const verdict = trials.verdictOf(trial);
  const said =
    verdict.result === 'needs-review'
      ? `It says ${quote(trial.output.lines.at(-1) ?? '')}.`
      : verdict.message;
  const route = routeEvidence(trial.file, verdict);
  const drawn = lastLines('The maze', text);
  const isSmall = drawn.lines.length <= MAX_ROWS_SHOWN;
  return {
    rule,
    message: `In a maze of ${maze.grid.width} × ${maze.grid.height}: ${said}`,
    evidence: evidenceOf(trials, trial),
    briefEvidence: route.length > 0 ? route : isSmall ? [drawn] : [],
    extension: `-${shortDigestOf(text)}${/\.\w{1,8}$/.exec(sampleName)?.[0] ?? '.txt'}`,
    write: () => text,
  };
}
