import type { FromPanel, WatchStatus } from '../../protocol';
import { element, iconButton, problemBanner, setText, textButton } from '../dom';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

/** What the panel has only while a program is watched. `Notices` says where each part goes. */
export class WatchControls {
  readonly fault: HTMLElement = element('div', { className: 'fault', hidden: true });
  /** Joins the playback's buttons. */
  readonly tools: HTMLElement = element('div', { className: 'group' });
  readonly mistakes: HTMLElement = element('div', { className: 'mistakes' });
  /** Takes the place of the ending's usual buttons. */
  readonly choices: HTMLElement = element('div', { className: 'watch-choices' });
  private readonly faultText: HTMLElement = element('span');
  private readonly speed: HTMLSelectElement = element(
    'select',
    { className: 'speed', ariaLabel: 'Speed', title: 'Speed' },
    ...SPEEDS.map((speed) => element('option', { value: String(speed) }, `${speed}×`)),
  );
  private isBuilt: boolean = false;
  private shownMistakes: string = '';

  constructor(
    private readonly send: (message: FromPanel) => void,
    leave: () => void,
  ) {
    this.speed.onkeydown = ({ key }): void => {
      if (key === 'Escape') leave();
    };
    this.speed.onchange = (): void => {
      send({ type: 'speed', speed: Number(this.speed.value) });
      // After a pick by mouse, the keys should go on stepping.
      if (this.speed.matches(':hover')) leave();
    };
  }

  update(status: WatchStatus | undefined): void {
    this.fault.hidden = !status?.fault;
    this.tools.hidden = this.choices.hidden = !status;
    this.mistakes.hidden = !status?.mistakes.length;
    if (!status) return;
    if (!this.isBuilt) this.build();
    setText(this.faultText, status.fault ?? '');
    // Setting the value would disturb a list that is open.
    if (document.activeElement !== this.speed) this.speed.value = String(status.speed);
    const mistakes = JSON.stringify(status.mistakes);
    if (mistakes === this.shownMistakes) return;
    this.shownMistakes = mistakes;
    this.mistakes.replaceChildren(
      ...status.mistakes.map(({ move, text, isLast }) => {
        if (isLast) return element('div', {}, text);
        const show = textButton('Show', () => this.send({ type: 'showMove', move }), 'link');
        show.ariaLabel = `Show Move ${move}`;
        return element('div', {}, `${text} `, show);
      }),
    );
  }

  /** Most panels never watch a program, so the parts are filled on first use. */
  private build(): void {
    const { send } = this;
    this.isBuilt = true;
    const runAgain = (): void => send({ type: 'startWatch' });
    const banner = problemBanner(this.faultText, textButton('Run Again', runAgain, 'link'));
    banner.hidden = false;
    this.fault.append(banner);
    this.tools.append(
      iconButton('debug-continue', 'Skip to End', () => send({ type: 'skip' })),
      this.speed,
    );
    this.choices.append(
      textButton('Change Program…', () => send({ type: 'changeProgram' })),
      textButton('Save as Test', () => send({ type: 'saveAsTest' })),
      textButton('Run Again', runAgain, 'primary'),
    );
  }
}
