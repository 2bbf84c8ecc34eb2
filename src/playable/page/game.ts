import { messageOf, UserError } from '../../core/user-error';
import type { FromPanel, PanelAction, ToPanel } from '../../protocol';
import type { Action } from '../../session/actions';
import { GameController } from '../../session/controller';
import { PagePresenter } from '../../session/presenter';
import { browserHost } from './host';
import type { LevelProgress } from './progress';

/** These need files. */
const NOT_OFFERED: readonly PanelAction[] = ['save', 'appendRun', 'showText'];
const NO_SAVING = 'This page keeps your game by itself, and writes no files.';
/** Storing copies every move, so it waits this long for more of them. */
const STORE_DELAY_MS = 300;

/** What a game needs of the page around it. */
interface Surroundings {
  readonly post: (message: ToPanel) => void;
  readonly nextTitle: string | undefined;
  readonly onWin: () => void;
  readonly onStored: (isKept: boolean) => void;
}

/** One level in play. It connects the panel's controller to the panel's page, as `GamePanel` does in the editor. */
export class PageGame {
  private readonly controller: GameController;
  private readonly presenter: PagePresenter;
  private storeTimer: number | undefined;

  constructor(
    private readonly progress: LevelProgress,
    private readonly around: Surroundings,
  ) {
    const session = progress.open();
    this.controller = new GameController(
      session,
      browserHost(around.nextTitle, (error) => this.showError(error)),
    );
    this.presenter = new PagePresenter(this.controller, '', (message) =>
      around.post(this.withCredit(withoutFiles(message))),
    );
    this.controller.onDidChange(({ kind }) => {
      if (kind === 'status') return;
      this.storeTimer ??= window.setTimeout(() => this.store(), STORE_DELAY_MS);
      if (progress.noteWin(session)) around.onWin();
    });
    // The page may still show the route of the level before.
    around.post({ type: 'route', corners: [] });
    this.presenter.connect();
  }

  /** The page is offered nothing that needs the editor, so all that it sends is for the controller. */
  async receive(message: FromPanel): Promise<void> {
    try {
      if (message.type !== 'command') await this.controller.dispatch(message as Action);
      else if (this.controller.dispatch(message)?.saveAs !== undefined) this.note(NO_SAVING);
    } catch (error) {
      this.showError(error);
    }
  }

  /** Stores the game now, if it has changed. */
  store(): void {
    if (this.storeTimer === undefined) return;
    clearTimeout(this.storeTimer);
    this.storeTimer = undefined;
    this.around.onStored(this.progress.keep(this.controller.session));
  }

  dispose(): void {
    this.presenter.disconnect();
    this.controller.dispose();
    this.store();
  }

  /** Adds to the result of a win why it does not count, if it does not. */
  private withCredit(message: ToPanel): ToPanel {
    if (!('status' in message) || !message.status.ending?.won) return message;
    const why = this.progress.whyNoCredit(this.controller.session);
    return why
      ? { ...message, status: { ...message.status, results: [why, ...message.status.results] } }
      : message;
  }

  private note(text: string): void {
    this.controller.dispatch({ type: 'print', text, note: true });
  }

  private showError(error: unknown): void {
    if (!(error instanceof UserError)) reportError(error);
    this.note(messageOf(error));
  }
}

function withoutFiles(message: ToPanel): ToPanel {
  if (message.type !== 'show') return message;
  return { ...message, actions: message.actions.filter((action) => !NOT_OFFERED.includes(action)) };
}
