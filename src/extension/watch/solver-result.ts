// Puts the verdict on a solver into the words and the drawing of the panel.
import { cornersOf } from '../../core/route';
import type { SolverStatus } from '../../protocol';
import type { SolverResult } from '../../session/solver-card';
import { printedEvidence } from '../../watch/solver/evidence';
import type { SolverRun } from '../../watch/solver/run';
import { isRight, type Verdict } from '../../watch/solver/verdict';

const HEADINGS: Readonly<Record<Verdict['result'], Omit<SolverStatus, 'details'>>> = {
  shortest: { tone: 'good', headline: 'Your solver found a shortest route.' },
  longer: { tone: 'open', headline: 'Your solver found a longer route.' },
  'no-way': { tone: 'good', headline: 'Your solver is right.' },
  wrong: { tone: 'bad', headline: "Your solver's answer is wrong." },
  'needs-review': { tone: 'open', headline: "Your solver's answer could not be judged." },
  error: { tone: 'bad', headline: 'Your solver gave no answer.' },
};
const SEE_CONSOLE = 'See its output below.';
const NOT_NAMED = 'The command has no {file}, so the solver may not have read this maze.';

/** `isHandedOver` is set if the user has said how the solver takes its maze. Otherwise it may read a fixed file. */
export function resultOf(verdict: Verdict, run: SolverRun, isHandedOver: boolean): SolverResult {
  const { answer, badStep, message } = verdict;
  // A drawing shows by its walls which maze it is of.
  const isInDoubt = !isHandedOver && !isRight(verdict) && answer?.way !== 'drawing';
  const result = isInDoubt && verdict.result === 'wrong' ? 'needs-review' : verdict.result;
  const details = [message, isInDoubt && NOT_NAMED, result === 'needs-review' && SEE_CONSOLE];
  const isIllegal = badStep !== undefined && result !== 'longer';
  const routes = {
    own: cornersOf(isIllegal ? verdict.route.slice(0, badStep.number) : verdict.route),
    best: cornersOf(verdict.best ?? []),
    badStep: badStep && { from: badStep.from, to: badStep.to, isIllegal },
  };
  return {
    status: { ...HEADINGS[result], details: details.filter(Boolean).join(' ') },
    // A run that was cut short is compared with nothing.
    routes: result === 'error' ? undefined : routes,
    evidence: printedEvidence(run),
  };
}
