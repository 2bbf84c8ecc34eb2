import type { PanelAction, PanelStatus } from '../../protocol';
import { element, group, icon, iconButton, problemBanner, setText, showText, textButton } from '../dom';
import type { WatchControls } from './watch';

/** Shows what the panel says besides the game's text: a problem and advice above the board, a quiet line below it, and the ending. */
export class Notices {
  readonly problem: HTMLElement;
  readonly advice: HTMLElement = element('div', { className: 'advice', role: 'status', hidden: true });
  readonly line: HTMLElement;
  readonly ending: HTMLElement;
  private readonly problemText: HTMLElement = element('span');
  private readonly remark: HTMLElement = element('span', { className: 'remark', role: 'status' });
  private readonly progress: HTMLElement = element('span', { className: 'progress' });
  private readonly headline: HTMLElement = element('strong');
  private readonly results: HTMLElement = element('div', { className: 'results' });
  private readonly nextBoard: HTMLElement;
  private readonly back: HTMLElement;
  private readonly cancel: HTMLElement;
  private readonly pause: HTMLButtonElement;
  private readonly stop: HTMLButtonElement;
  private readonly choices: HTMLElement;
  private readonly playback: HTMLElement;
  private readonly restart: HTMLElement;
  private readonly newGame: HTMLElement;
  private usage: string = '';

  constructor(act: (action: PanelAction) => void, watch: WatchControls) {
    this.problem = problemBanner(
      this.problemText,
      textButton('Show Text', () => act('showText'), 'link'),
    );
    this.cancel = textButton('Cancel', () => act('cancel'), 'link');
    this.back = textButton('Back to My Game', () => act('back'), 'link');
    this.pause = iconButton('debug-pause', 'Pause', () => act('pause'));
    this.stop = iconButton('close', 'Stop Playback', () => act('stop'), 'Escape');
    this.playback = group(
      'Playback',
      iconButton('chevron-left', 'Step Back', () => act('undo'), ','),
      this.pause,
      iconButton('chevron-right', 'Step Forward', () => act('redo'), '.'),
      watch.tools,
      this.stop,
    );
    this.line = element(
      'div',
      { className: 'line' },
      this.remark,
      this.progress,
      this.cancel,
      this.back,
      this.playback,
    );
    this.nextBoard = textButton('Play Next Board', () => act('nextBoard'), 'primary');
    this.restart = textButton('Restart', () => act('restart'), 'primary');
    this.newGame = textButton('New Game', () => act('newGame'));
    const undo = textButton('Undo', () => act('undo'));
    this.choices = element('div', { className: 'choices' }, undo, this.restart, this.newGame, this.nextBoard);
    this.ending = element(
      'div',
      { className: 'ending', hidden: true },
      this.headline,
      this.results,
      watch.mistakes,
      this.choices,
      watch.choices,
    );
  }

  /** `usage` is shown while there is nothing else to say. */
  setGame(usage: string, random: boolean): void {
    this.usage = usage;
    this.newGame.hidden = !random;
    setText(this.restart, random ? 'Same Game Again' : 'Restart');
  }

  update(status: PanelStatus): void {
    const { problem, advice, remark, searching, playback, canGoBack } = status;
    this.problem.hidden = !problem;
    setText(this.problemText, problem ?? '');
    showText(this.advice, advice);
    const said = remark ?? playback?.title;
    setText(this.remark, searching ? '' : (said ?? ''));
    setText(this.progress, searching ?? (said ? '' : this.usage));
    this.cancel.hidden = !searching;
    this.back.hidden = !canGoBack;
    this.playback.hidden = !playback;
    const label = playback?.playing ? 'Pause' : 'Resume';
    if (this.pause.ariaLabel !== label) {
      this.pause.title = this.pause.ariaLabel = label;
      this.pause.replaceChildren(icon(playback?.playing ? 'debug-pause' : 'debug-start'));
    }
    const stopLabel = status.watch?.isRunning ? 'Stop Program' : 'Stop Playback';
    if (this.stop.ariaLabel !== stopLabel) {
      this.stop.ariaLabel = stopLabel;
      this.stop.title = `${stopLabel} (Escape)`;
      this.stop.replaceChildren(icon(status.watch?.isRunning ? 'debug-stop' : 'close'));
    }
    this.showEnding(status);
  }

  private showEnding({ ending, results, nextBoard, watch }: PanelStatus): void {
    this.choices.hidden = watch !== undefined;
    this.ending.hidden = !ending;
    this.ending.classList.toggle('won', ending?.won === true);
    setText(this.headline, ending?.headline ?? '');
    showText(this.results, results.join('\n'));
    this.nextBoard.hidden = !nextBoard;
    this.nextBoard.title = nextBoard ?? '';
    this.restart.className = nextBoard ? 'secondary' : 'primary';
  }
}
