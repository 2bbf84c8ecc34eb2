import type { FromPanel, SolverRoutes, SolverStatus } from '../../protocol';
import { element, iconButton, setText, showText, textButton } from '../dom';

/** The card that says how a user's solver did. It is empty and hidden until one is run. */
export class SolverCardView {
  readonly root: HTMLElement = element('div', { className: 'solver', hidden: true });
  private readonly headline: HTMLElement = element('strong');
  private readonly details: HTMLElement = element('div');
  private readonly legend: HTMLElement = element('div', { className: 'legend', hidden: true });
  private readonly choices: HTMLElement = element('div', { className: 'solver-choices' });

  constructor(private readonly send: (message: FromPanel) => void) {}

  update(status: SolverStatus | undefined): void {
    this.root.hidden = !status;
    if (!status) return;
    if (!this.root.hasChildNodes()) this.build();
    this.root.dataset.tone = status.tone;
    setText(this.headline, status.headline);
    showText(this.details, status.details);
    this.choices.hidden = status.tone === 'running';
  }

  /** Names what is drawn on the board. */
  showLegend(routes: SolverRoutes | undefined): void {
    const key = (className: string, label: string): HTMLElement => element('span', { className }, label);
    const { own = [], best = [], badStep } = routes ?? {};
    this.legend.replaceChildren(
      ...(own.length > 1 ? [key('own', 'Its route')] : []),
      ...(best.length > 1 ? [key('best', 'A shortest route')] : []),
      ...(badStep ? [key('bad-step', badStep.isIllegal ? 'First bad step' : 'First step astray')] : []),
    );
    this.legend.hidden = !this.legend.hasChildNodes();
  }

  private build(): void {
    const { send } = this;
    this.choices.append(
      textButton('Change Command…', () => send({ type: 'changeSolver' })),
      textButton('Verify Solver', () => send({ type: 'verifySolver' })),
      textButton('Run Again', () => send({ type: 'runSolver' }), 'primary'),
    );
    this.root.append(
      element('div', { role: 'status' }, this.headline, this.details),
      this.legend,
      this.choices,
      iconButton('close', 'Close', () => send({ type: 'stop' }), 'Escape'),
    );
  }
}
