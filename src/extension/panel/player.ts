import type * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Outcome } from '../../core/game';
import type { Point } from '../../core/grid/grid';
import type { Played } from '../../core/history';
import type { PanelStatus } from '../../protocol';
import type { Session } from '../../session/session';
import { GAME_OVER, Guide } from './guide';
import { Playback } from './playback';
import { Screen } from './screen';

/** Everything a player can do to a game, with the page and the guide kept in step. */
export class Player {
  readonly screen: Screen;
  readonly playback: Playback;
  readonly guide: Guide;

  constructor(
    private readonly session: Session,
    webview: vscode.Webview,
    key: string,
    private readonly onChange: () => void,
  ) {
    this.screen = new Screen(webview, key, session, () => this.status());
    this.playback = new Playback(session, this.screen, () => this.stepForward());
    this.guide = new Guide(session, this.screen, this.playback);
  }

  perform(line: string): Outcome | undefined {
    const outcome = this.session.playthrough.perform(line);
    // A held key would otherwise say this many times.
    if (!outcome) return void (this.screen.log.endsWith(GAME_OVER) || this.note(GAME_OVER));
    if (outcome.text) this.screen.log.add(line, outcome.text);
    if (outcome.turn) {
      this.screen.mark(outcome.turn);
      this.playback.stop();
      this.guide.moved(line);
    }
    this.changed();
    return outcome;
  }

  walkTo(point: Point): void {
    const { play } = this.session.playthrough;
    for (const command of play.walkTo(point, this.screen.sight)) if (!play.ending) this.perform(command);
  }

  undo(): void {
    this.playback.pause();
    const step = this.session.playthrough.undo();
    this.screen.mark(step?.turn, true);
    this.screen.log.note(step ? `Undid ${step.command}.` : 'There is no move to undo.');
    this.guide.moved();
    this.changed();
  }

  redo(): void {
    this.playback.pause();
    if (this.stepForward().length === 0) this.note('There is no move to redo.');
  }

  restart(): void {
    this.session.playthrough.restart();
    this.reset();
  }

  /** With the same seed, it is the same game from the start. */
  newGame(seed: number = freshSeed()): void {
    this.session.newGame(seed);
    this.reset();
  }

  describe(): string {
    return this.note(this.session.playthrough.play.describe(this.screen.sight));
  }

  note(text: string): string {
    this.screen.log.note(text);
    this.screen.update();
    return text;
  }

  /** Shows a game that has been replaced as a whole. */
  reset(): void {
    this.playback.stop();
    this.guide.moved();
    this.screen.log.rebuild(this.session.playthrough);
    this.screen.showAll();
    this.onChange();
  }

  dispose(): void {
    this.playback.pause();
    this.guide.dispose();
    this.screen.disconnect();
  }

  private stepForward(): Played[] {
    const steps = this.session.playthrough.redo();
    for (const { command, text, turn, expected } of steps) {
      this.screen.log.add(command, text);
      this.screen.mark(turn);
      if (expected === undefined) continue;
      this.screen.log.note(`This differs from what was recorded:\n${expected || '(nothing)'}`);
      this.playback.pause();
    }
    this.guide.moved();
    this.changed();
    return steps;
  }

  private changed(): void {
    this.screen.update();
    this.onChange();
  }

  private status(): PanelStatus {
    const {
      playthrough: { play, turns, stepsAhead },
      problem,
    } = this.session;
    return {
      stats: play.stats(),
      ending: play.ending,
      canUndo: turns > 0,
      canRedo: stepsAhead > 0 && !play.ending,
      problem,
      playback: this.playback.status,
      ...this.guide.status,
    };
  }
}
