// A user's program that plays in the panel. It runs ahead as fast as it can, and the panel follows its record.
// So a pause takes none of the program's time, and every step can be taken back.
import { CancelPrevious } from '../core/cancel-previous';
import type { Played } from '../core/history';
import { commandText } from '../programs/command-text';
import type { Program } from '../programs/program';
import { playerOf } from '../core/route';
import type { Tint } from '../core/view';
import type { PanelStatus } from '../protocol';
import { Comparison } from '../watch/comparison';
import { endOf, type WatchEnd, playToEnd } from '../watch/play-to-end';
import { Referee } from '../watch/referee';
import type { Action } from './actions';
import type { Stage } from './stage';
import { MAX_BATCH, Replay } from './replay';

const TICK_MS = 25;
/** The pace at speed 1. */
const STEPS_PER_SECOND = 8;

const STOPPED: WatchEnd = { result: 'error', message: 'You stopped the program.' };

export class Watch {
  private readonly referee: Referee;
  private readonly replay: Replay;
  private readonly comparison: Comparison;
  /** Undefined while the program runs. */
  private end: WatchEnd | undefined;
  /** What the program has written to standard error since its last line feed. */
  private partialErrors: string = '';
  private readonly running: AbortController = new AbortController();
  private readonly comparing: AbortController = new AbortController();
  private readonly playback: CancelPrevious = new CancelPrevious();

  /** The game in `stage.history` must not have begun. */
  constructor(
    private readonly program: Program,
    private readonly stage: Stage,
    public speed: number,
  ) {
    this.referee = new Referee(stage.history);
    this.replay = new Replay(this.referee, stage.history);
    this.comparison = new Comparison(this.referee);
  }

  /** All the tints that the program has set. The playback has reached the first `count` of them. */
  get tints(): { all: readonly Tint[]; count: number } {
    return { all: this.referee.tints, count: this.replay.tints };
  }

  /** Returns the parts of the panel's status that a watch decides. */
  get status(): Partial<PanelStatus> {
    const { end, replay, comparison, isAtEnd } = this;
    const { turns, play } = this.stage.history;
    const playing = this.playback.isActive;
    const mistake = playing || isAtEnd ? undefined : comparison.mistakes.find(({ move }) => move === turns);
    return {
      ending: end && isAtEnd ? { won: end.result === 'won', headline: end.message } : undefined,
      results: isAtEnd && end?.result !== 'error' && comparison.summary ? [comparison.summary] : [],
      canUndo: replay.canGoBack,
      canRedo: replay.canGoOn,
      playback: { title: this.title, playing },
      ...(mistake && { remark: mistake.text, hint: playerOf(play) }),
      watch: {
        speed: this.speed,
        isRunning: !end,
        // The record of a program that loops may take hours to play, so its fault is told at once.
        fault: end?.result === 'error' && !isAtEnd ? end.message : undefined,
        mistakes: isAtEnd
          ? comparison.mistakes.map((found) => ({ ...found, isLast: found.move === turns }))
          : [],
      },
    };
  }

  /** Starts the program and the playback. Resolves once the program has ended and its run has been compared with the best. */
  async start(): Promise<void> {
    const { host, log } = this.stage;
    log.note(`Running ${commandText(this.program.command)}`);
    this.play();
    this.stage.statusChanged();
    this.end = await this.run();
    if (this.comparing.signal.aborted) return;
    if (this.partialErrors !== '') this.addErrors('\n');
    // With no command to show, there is nothing to wait for. A crash's trace then appears at once.
    if (this.referee.commandCount === 0 && this.referee.tints.length === 0) this.play(Infinity);
    if (this.isAtEnd) this.pause();
    const onChange = (): void => this.stage.statusChanged();
    onChange();
    // A run that was cut short has no result to compare.
    if (this.end.result === 'error') return;
    await host.runTask(
      this.comparison.search(() => host.solverDeadline(), onChange),
      this.comparing.signal,
    );
  }

  /** Carries out an action if it is the watch's own, and says whether it was. */
  handle(action: Action): boolean {
    switch (action.type) {
      case 'undo':
        this.stepBack();
        return true;
      case 'redo':
        this.pause();
        this.stepOn(1);
        return true;
      case 'showMove':
        this.stage.log.note(`Went back to move ${action.move}.`);
        this.rewindWhile(() => this.stage.history.turns > action.move);
        return true;
      case 'pause':
        // At the end, the record plays again from its start.
        if (this.isAtEnd) this.rewindWhile(() => true);
        if (this.playback.isActive) this.pause();
        else this.play();
        break;
      case 'skip':
        this.play(Infinity);
        break;
      case 'speed':
        this.speed = action.speed;
        if (this.playback.isActive) this.play();
        break;
      case 'stop':
        if (this.end) return false;
        this.pause();
        this.running.abort();
        break;
      default:
        return false;
    }
    this.stage.statusChanged();
    return true;
  }

  pause(): void {
    this.playback.cancel();
  }

  /** Ends the program with its children, and all other work. */
  dispose(): void {
    this.pause();
    this.running.abort();
    this.comparing.abort();
  }

  private get isAtEnd(): boolean {
    return this.end !== undefined && !this.replay.canGoOn;
  }

  private get title(): string {
    if (!this.end && !this.replay.canGoOn) return 'Waiting for the program';
    return `Move ${this.stage.history.turns} of ${this.referee.moves.length}`;
  }

  private async run(): Promise<WatchEnd> {
    const { signal } = this.running;
    try {
      return await playToEnd(this.program, this.referee, {
        signal,
        onErrors: (text) => this.addErrors(text),
      });
    } catch (error) {
      if (signal.aborted) return endOf(this.referee) ?? STOPPED;
      this.stage.host.showError(error);
      return { result: 'error', message: 'The program could not be run.' };
    }
  }

  /** Standard error comes in pieces of any size, and goes into the record in whole lines. */
  private addErrors(text: string): void {
    const cut = text.lastIndexOf('\n') + 1;
    if (cut > 0) {
      this.referee.events.push({ errors: this.partialErrors + text.slice(0, cut) });
      this.partialErrors = '';
    }
    this.partialErrors += text.slice(cut);
  }

  private play(speed: number = this.speed): void {
    if (this.isAtEnd) return;
    const stepsPerTick = Math.min(MAX_BATCH, (speed * STEPS_PER_SECOND * TICK_MS) / 1000);
    let due = 1;
    this.stage.host.repeat(TICK_MS, this.playback.begin(), () => {
      if (!this.replay.canGoOn) return;
      const steps = Math.floor(due);
      due += stepsPerTick - steps;
      if (steps > 0) this.stepOn(steps);
    });
  }

  /** Takes up to this many steps, and no more than can be shown without holding up the editor. */
  private stepOn(steps: number): void {
    const { replay, stage } = this;
    const limit = replay.position + MAX_BATCH;
    const all: Played[] = [];
    for (let taken = 0; taken < steps && replay.canGoOn && replay.position < limit; taken++) {
      const { errors, played } = replay.forward();
      if (errors) stage.log.addErrors(errors);
      if (!played) continue;
      stage.log.add(played.command, played.text);
      all.push(played);
    }
    if (this.isAtEnd) this.pause();
    stage.played(changedBy(all), all.at(-1)?.turn?.effect);
  }

  private rewindWhile(goesOn: () => boolean): void {
    this.pause();
    const undone: Played[] = [];
    while (this.replay.canGoBack && goesOn()) undone.push(...this.replay.back());
    this.stage.played(changedBy(undone));
  }

  private stepBack(): void {
    this.pause();
    const undone = this.replay.back();
    for (const { command } of undone) this.stage.log.note(`Undid ${command}.`);
    this.stage.played(changedBy(undone));
  }
}

function changedBy(steps: readonly Played[]): number[] {
  return [...new Set(steps.flatMap(({ turn }) => turn?.changed ?? []))];
}
