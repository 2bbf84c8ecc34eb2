import type * as vscode from 'vscode';
import * as settings from '../settings';
import type { Turn } from '../../core/game';
import type { Point } from '../../core/grid/grid';
import type { Effect, Sight } from '../../core/view';
import type { PanelAction, PanelStatus, ToPanel } from '../../protocol';
import { Log } from '../../session/log';
import type { Session } from '../../session/session';

/** Keeps a page in step with a session. After the first scene it sends only what changed. */
export class Screen {
  readonly log: Log = new Log();
  sight: Sight = settings.sight();
  /** A hidden page is thrown away, and says `ready` again when it is rebuilt. */
  private ready: boolean = false;
  private changed: Set<number> = new Set();
  private effect: Effect | undefined;
  private route: readonly Point[] = [];
  private wantsFocus: boolean = false;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly key: string,
    private readonly session: Session,
    private readonly status: () => PanelStatus,
  ) {}

  connect(): void {
    this.ready = true;
    this.showAll();
    if (this.wantsFocus) this.focus();
  }

  disconnect(): void {
    this.ready = false;
  }

  focus(): void {
    this.wantsFocus = !this.ready;
    this.post({ type: 'focus' });
  }

  /** Notes a turn for the next `update`. */
  mark(turn: Turn | undefined, undone: boolean = false): void {
    if (!turn || !this.ready) return;
    for (const square of turn.changed) this.changed.add(square);
    this.effect = undone ? undefined : turn.effect;
  }

  showAll(): void {
    this.sight = settings.sight();
    if (!this.ready) return;
    const {
      game,
      playthrough: { play, board },
    } = this.session;
    const extras: PanelAction[] = [
      ...(play.seed === undefined ? [] : ['newGame' as const]),
      ...(game.moveLists ? ['appendRun' as const] : []),
    ];
    this.changed.clear();
    this.effect = undefined;
    this.post({
      type: 'show',
      key: this.key,
      title: board.name,
      scene: play.scene(this.sight),
      controls: game.controls,
      extras,
      log: this.log.takeAll(),
      status: this.status(),
    });
    this.showRoute(this.route);
  }

  update(): void {
    if (!this.ready) return;
    const { play } = this.session.playthrough;
    const squares = [...this.changed];
    const tiles = squares.map((square) => play.tileAt(square, this.sight));
    this.post({
      type: 'update',
      squares,
      tiles,
      actors: play.actors(this.sight),
      effect: this.effect,
      log: this.log.takeNew(),
      status: this.status(),
    });
    this.changed.clear();
    this.effect = undefined;
  }

  showRoute(corners: readonly Point[]): void {
    if (corners.length > 0 || this.route.length > 0) this.post({ type: 'route', corners });
    this.route = corners;
  }

  private post(message: ToPanel): void {
    if (this.ready) void this.webview.postMessage(message);
  }
}
