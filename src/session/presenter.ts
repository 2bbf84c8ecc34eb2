import type { Point } from '../core/grid/grid';
import { sceneOf } from '../core/view';
import type { SolverRoutes, ToPanel } from '../protocol';
import { actionsOf } from './actions';
import type { GameChange, GameController } from './controller';
import { MAX_LOG_ENTRIES } from './log';

const NO_CORNERS: readonly Point[] = [];

/** Keeps a page in step with a controller. After the first scene, it sends only what has changed. */
export class PagePresenter {
  /** VS Code throws a hidden page away. The page says `ready` again when it is rebuilt. */
  isReady: boolean = false;
  private wantsFocus: boolean = false;
  private sentEntries: number = 0;
  private sentCorners: readonly Point[] = NO_CORNERS;
  private sentRoutes: SolverRoutes | undefined;
  private sentTints: number = 0;

  constructor(
    private readonly controller: GameController,
    private readonly key: string,
    private readonly post: (message: ToPanel) => void,
  ) {
    controller.onDidChange((change) => this.present(change));
  }

  /** A page whose tab is no longer active does not take the keyboard, since the user has gone elsewhere while it loaded. */
  connect(isActive: boolean = true): void {
    this.isReady = true;
    this.sentCorners = NO_CORNERS;
    this.sentRoutes = undefined;
    this.present({ kind: 'replaced' });
    if (this.wantsFocus && isActive) this.focus();
    this.wantsFocus = false;
  }

  disconnect(): void {
    this.isReady = false;
  }

  /** Gives the board the keyboard, now or as soon as the page is ready. */
  focus(): void {
    this.wantsFocus = !this.isReady;
    if (this.isReady) this.post({ type: 'focus' });
  }

  private present(change: GameChange): void {
    if (!this.isReady) return;
    const { history, view, status, log, guide } = this.controller;
    if (change.kind === 'replaced') {
      this.post({
        type: 'show',
        key: this.key,
        title: history.board.name,
        scene: sceneOf(view, history.game.tiles),
        controls: history.game.controls,
        actions: actionsOf(history),
        canReseed: history.play.seed !== undefined,
        choices: history.game.choices ?? [],
        chosen: history.play.choices ?? {},
        goals: history.game.solver?.goals ?? [],
        log: [...log.entries],
        logLimit: MAX_LOG_ENTRIES,
        status,
      });
    } else {
      const { squares, effect } = change.kind === 'played' ? change : { squares: [], effect: undefined };
      const tiles = squares.map((square) => view.tileAt(square));
      this.post({
        type: 'update',
        squares,
        tiles,
        actors: view.actors,
        effect,
        log: log.since(this.sentEntries),
        status,
      });
    }
    this.sentEntries = log.total;
    const corners = guide.route?.drawing?.corners ?? NO_CORNERS;
    if (corners !== this.sentCorners) this.post({ type: 'route', corners });
    this.sentCorners = corners;
    const routes = this.controller.solverCard?.routes;
    if (routes !== this.sentRoutes) this.post({ type: 'solverRoutes', routes });
    this.sentRoutes = routes;
    if (change.kind === 'replaced') this.sentTints = 0;
    this.presentTints();
  }

  /** Sends only the tints that are new. A new scene clears the page's tints, so those that it has are this program's. */
  private presentTints(): void {
    const { all = [], count = 0 } = this.controller.watch?.tints ?? {};
    if (count === this.sentTints) return;
    const kept = Math.min(count, this.sentTints);
    this.post({ type: 'tints', kept, added: all.slice(kept, count) });
    this.sentTints = count;
  }
}
