import { History, type Step, traceRoute } from '../../core/history';
import type { PanelStatus } from '../../protocol';
import type { Session } from '../../session/session';
import { Latest, runTask } from '../scheduling';
import type { Screen } from './screen';

/** A playback takes about this long, within these bounds for each step. */
const PLAYBACK_MS = 8000;
const [FASTEST_STEP_MS, SLOWEST_STEP_MS] = [20, 300];

/** Plays a solution, a line of moves or a recorded game in the panel, by lining its steps up for Redo. */
export class Playback {
  private readonly tracings: Latest = new Latest();
  private current: { readonly title: string; readonly stepMs: number } | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** `stepForward` plays the next step in line, as Redo does. */
  constructor(
    private readonly session: Session,
    private readonly screen: Screen,
    private readonly stepForward: () => void,
  ) {}

  get status(): PanelStatus['playback'] {
    return this.current && { title: this.current.title, playing: this.timer !== undefined };
  }

  /** Lines steps up from the present position, and draws where they lead. */
  async begin(title: string, steps: readonly Step[], playing: boolean): Promise<void> {
    const { playthrough } = this.session;
    this.stop();
    const scout = History.restore(playthrough.board, playthrough.progress).play;
    const commands = steps.map(({ command }) => command);
    const corners = await runTask(traceRoute(scout, commands), this.tracings.begin());
    if (!corners) return;
    playthrough.queue(steps);
    const stepMs = Math.max(FASTEST_STEP_MS, Math.min(SLOWEST_STEP_MS, PLAYBACK_MS / steps.length));
    this.current = { title, stepMs };
    this.screen.showRoute(corners);
    if (playing) this.togglePause();
    this.screen.update();
  }

  togglePause(): void {
    if (this.timer !== undefined || !this.current) return this.pause();
    this.timer = setInterval(() => {
      const before = this.session.playthrough.stepsAhead;
      this.stepForward();
      if (![0, before].includes(this.session.playthrough.stepsAhead)) return;
      this.pause();
      this.screen.update();
    }, this.current.stepMs);
  }

  /** Also drops a playback that has not begun yet. */
  pause(): void {
    this.tracings.cancel();
    clearInterval(this.timer);
    this.timer = undefined;
  }

  stop(): void {
    this.pause();
    this.current = undefined;
    this.screen.showRoute([]);
  }
}
