import { squareAt } from '../../core/grid/grid';
import type { FromPanel, LogEntry, PanelStatus, ToPanel } from '../../protocol';
import { Tints } from '../board/tints';
import { BoardView } from '../board/view';
import { Announcer, element } from '../dom';
import { consume, focusWithPage, isTyping, runFieldShortcut, shortcutLetter } from '../keys';
import { ConsoleView } from './console';
import { Header } from './header';
import { ImportControls } from './importing';
import { type Inputs, messageForKey, onClickWhileFocused, usageOf } from './input';
import { Notices } from './notices';
import { SolverCardView } from './solver';
import { onTouch, swipeMessage } from './touch';
import { WatchControls } from './watch';

/** All that the page knows of the world. Its controller is in the extension, or inside an exported page. */
export interface Transport {
  readonly send: (message: FromPanel) => void;
  readonly listen: (listener: (message: ToPanel) => void) => void;
  /** These two keep the page's own state, such as its zoom. */
  readonly stored: (name: string) => unknown;
  readonly store: (values: object) => void;
}

/** Builds the panel's page at the end of the document's body, and tells the controller that it is ready. */
export function startPage({ send, listen, stored, store }: Transport): void {
  /** Keys pressed before the game's controls have arrived. */
  const earlyKeys: KeyboardEvent[] = [];
  let inputs: Inputs | undefined;

  const board = new BoardView(
    'Board. Press I to hear where you are, and Enter to type a command.',
    stored('zoom'),
    (zoom) => store({ zoom }),
  );
  const focusBoard = (): void => board.canvas.focus();
  const header = new Header(send, focusBoard, board.zoomButtons);
  const watch = new WatchControls(send, focusBoard);
  const tints = new Tints();
  const notices = new Notices((action) => send({ type: action }), watch);
  const importing = new ImportControls(send);
  const solver = new SolverCardView(send);
  const terminal = new ConsoleView((line) => send({ type: 'command', line }), focusBoard);
  const announcer = new Announcer();
  const title = element('h1', { className: 'spoken' }, 'Maze Workbench');

  document.body.append(
    element(
      'main',
      {},
      title,
      header.root,
      notices.problem,
      watch.fault,
      importing.summary,
      notices.advice,
      importing.answers,
      board.root,
      notices.ending,
      solver.root,
      notices.line,
      terminal.root,
      announcer.root,
    ),
  );

  function showStatus(status: PanelStatus, log: readonly LogEntry[]): void {
    const focused = document.activeElement;
    header.update(status);
    notices.update(status);
    importing.update(status.imported);
    watch.update(status.watch);
    solver.update(status.solver);
    terminal.add(log);
    board.setOverlay({ framed: status.hint });
    // If the button with the focus has just been hidden, the board takes the focus.
    const isGone = !focused?.isConnected || focused.closest('[hidden]');
    if (focused instanceof HTMLButtonElement && isGone && document.hasFocus()) focusBoard();
  }

  /** Sends the message for a key, and says whether the key has one. */
  function press(event: KeyboardEvent): boolean {
    const message = inputs && messageForKey(event, inputs);
    if (message) send(message);
    return message !== undefined;
  }

  listen((message) => {
    switch (message.type) {
      case 'show':
        // The extension keeps the game, and finds it by this key after a reload.
        store({ key: message.key });
        inputs = { controls: message.controls, actions: message.actions };
        title.textContent = message.title;
        header.setGame(inputs, message.goals, message.canReseed);
        header.pickers.show(message.choices, message.chosen, message.canReseed);
        notices.setGame(usageOf(inputs), inputs.actions.includes('newGame'));
        terminal.reset(message.logLimit);
        tints.update(0, []);
        board.show(message.scene);
        showStatus(message.status, message.log);
        for (const event of earlyKeys.splice(0)) press(event);
        break;
      case 'update':
        board.update(message.squares, message.tiles, message.actors, message.effect);
        showStatus(message.status, message.log);
        announcer.say(message.log.map(({ text }) => text).join(' '));
        break;
      case 'route':
        board.setOverlay({ route: message.corners });
        break;
      case 'solverRoutes':
        solver.showLegend(message.routes);
        board.setOverlay({ solver: message.routes });
        board.follow(message.routes?.badStep?.from ?? 'player');
        break;
      case 'tints':
        tints.update(message.kept, message.added);
        board.setOverlay({ tints });
        break;
      case 'focus':
        focusBoard();
        break;
    }
  });

  document.addEventListener('keydown', (event) => {
    // The console scrolls by its own arrow keys.
    if (event.target === terminal.log && event.key.startsWith('Arrow')) return;
    if (shortcutLetter(event) === 's' && !event.shiftKey && inputs?.actions.includes('save') !== false) {
      consume(event);
      send({ type: 'save' });
    } else if (isTyping(event)) {
      runFieldShortcut(event);
    } else if (!inputs) {
      earlyKeys.push(event);
    } else if (press(event) || (!event.ctrlKey && !event.metaKey && board.zoomKey(event))) {
      consume(event);
    } else if (event.key === 'Enter' && event.target === board.canvas) {
      consume(event);
      terminal.input.focus();
    }
  });

  // After a click on a button, the keys should go on playing, and Space should not press it again.
  document.addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element && target.closest('button')) focusBoard();
  });
  const walkTo = (event: MouseEvent): void => {
    const { x, y } = board.pointAt(event);
    if (x >= 0 && y >= 0) send({ type: 'walk', x, y });
  };
  onClickWhileFocused(board.canvas, walkTo);
  onTouch(board.canvas, walkTo, (direction) => {
    const message = inputs && swipeMessage(direction, inputs, board.scene?.actors.at(0));
    if (message) send(message);
  });
  // A tint's label may be too long for its square, so the pointer shows it whole.
  board.canvas.addEventListener('pointermove', (event) => {
    const { x, y } = board.pointAt(event);
    board.canvas.title = (board.scene && tints.at(squareAt(board.scene, x, y))?.label) ?? '';
  });
  focusWithPage(focusBoard);
  send({ type: 'ready' });
}
