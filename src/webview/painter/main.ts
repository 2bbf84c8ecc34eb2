import type { Point } from '../../core/grid/grid';
import type { Change } from '../../core/painter';
import type { DocumentAction, FromPainter, ToPainter } from '../../protocol';
import { onThemeChange } from '../board/theme';
import { BoardView } from '../board/view';
import { Announcer, element, group, iconButton, problemBanner, setText } from '../dom';
import {
  consume,
  focusWithPage,
  hasModifier,
  isTyping,
  runFieldShortcut,
  shortcutLetter,
  undoOrRedo,
} from '../keys';
import { host, store, stored } from '../state';
import { type Action, actionFor } from './actions';
import { Fields } from './fields';
import { Menu } from './menu';
import { describeObstacle } from './obstacles';
import { Selector } from './selector';
import { Strokes } from './strokes';
import { Toolbox } from './toolbox';

/** Changes that were sent, and that the text does not hold yet. */
let pending: { number: number; change: Change }[] = [];
let sent = 0;

function send(message: FromPainter): void {
  if (message.type === 'change' || message.type === 'arrange' || message.type === 'select')
    warning.hidden = true;
  host.postMessage(message);
}

const LABEL =
  'Board. Arrow keys move, Space paints, number keys choose a tile, B, L, R, F and S choose a tool, and Shift+F10 opens a menu.';
const board = new BoardView(LABEL, stored('zoom'), (zoom) => store({ zoom }));
const announcer = new Announcer();
const toolbox: Toolbox = new Toolbox(
  () => board.palette,
  stored('toolbox'),
  (name) => {
    strokes.toolChanged();
    announcer.say(name);
    store({ toolbox: toolbox.choice });
  },
);
const fields = new Fields(request);
const verdict = element('span', { className: 'verdict', role: 'status' });
const place = element('span', { className: 'place' });
const reason = element('span');
const warning = problemBanner(reason);
const selector = new Selector(board, send);
const menu = new Menu(board.canvas, run);
const strokes: Strokes = new Strokes(
  board,
  toolbox,
  selector,
  request,
  (text, aloud) => {
    setText(place, text);
    if (aloud) announcer.say(text);
  },
  () => menu.isOpen,
);
const route: HTMLButtonElement = iconButton('map', 'Show Route', () =>
  showRoute(route.ariaPressed !== 'true'),
);

const actions = group(
  'Try',
  route,
  iconButton('play', 'Play Board', () => send({ type: 'play' })),
  iconButton('go-to-file', 'Show Text', () => send({ type: 'showText', line: 0 })),
);
const errors = element('div', { className: 'errors', hidden: true });
const editor = element(
  'div',
  { className: 'painter', hidden: true },
  element(
    'div',
    { className: 'bar' },
    toolbox.tiles,
    element('div', { className: 'tools' }, toolbox.tools, actions, board.zoomButtons),
  ),
  element('div', { className: 'bar' }, fields.root),
  board.root,
  element('div', { className: 'line' }, verdict, place),
);
board.root.append(warning, menu.root);
document.body.append(
  element('main', {}, element('h1', { className: 'spoken' }, 'Paint Board'), errors, editor, announcer.root),
);

function request(change: Change): void {
  const { scene } = board;
  if (!scene) return;
  pending.push({ number: ++sent, change });
  send({ type: 'change', number: sent, size: { width: scene.width, height: scene.height }, change });
  showPending(change);
  board.show(scene);
}

function run(action: Action): void {
  const { scene } = board;
  if (!scene) return;
  strokes.finish();
  if (action === 'selectAll') selector.select({ x: 0, y: 0, width: scene.width, height: scene.height });
  else send({ type: 'arrange', action, at: strokes.cursor });
}

function openMenu(at: Point): void {
  strokes.finish();
  menu.open(at, selector.area);
}

function showRoute(shown: boolean): void {
  route.ariaPressed = String(shown);
  store({ route: shown });
  send({ type: 'route', shown });
}

/**
 * Undo, redo and saving go through the extension, where they wait behind the changes that are still on their way.
 * While a field has unsent typing, undo takes back only that.
 */
function act(action: DocumentAction): void {
  warning.hidden = true;
  if (action === 'save' || action === 'saveAs') fields.commit();
  if (!fields.hasTyping) send({ type: 'document', action });
  else if (action === 'undo') fields.dropTyping();
}

function documentActionFor(event: KeyboardEvent): DocumentAction | undefined {
  if (shortcutLetter(event) === 's') return event.shiftKey ? 'saveAs' : 'save';
  return undoOrRedo(event);
}

/** Shows a stroke before the text has it, so that fast strokes never flicker. */
function showPending(change: Change): void {
  if (change.kind !== 'paint' || !board.scene || toolbox.isSingle(change.tile)) return;
  for (const square of change.squares) board.scene.tiles[square] = change.tile;
}

window.addEventListener('message', ({ data: message }: MessageEvent<ToPainter>) => {
  switch (message.type) {
    case 'board': {
      // The keyboard goes to the board only if nothing that stays in view has it.
      const isFocusFree = document.activeElement === document.body || errors.contains(document.activeElement);
      errors.hidden = true;
      editor.hidden = false;
      pending = pending.filter(({ number }) => number > message.handled);
      toolbox.setBrushes(message.brushes, message.scene.tileSet);
      if (pending.length === 0) fields.show(message.scene, message.fields);
      board.show(message.scene);
      for (const { change } of pending) showPending(change);
      strokes.refresh(message.scene);
      if (isFocusFree && document.hasFocus()) board.canvas.focus();
      break;
    }
    case 'errors':
    case 'empty':
      errors.hidden = false;
      editor.hidden = true;
      errors.replaceChildren(...describeObstacle(message, send));
      break;
    case 'verdict':
      setText(verdict, message.text);
      verdict.classList.toggle('lost', message.winnable === 'no');
      break;
    case 'route':
      board.setOverlay({ route: message.corners });
      break;
    case 'selection':
      if (message.area && toolbox.tool !== 'select') toolbox.pickTool('select');
      selector.show(message.area);
      if (board.scene) strokes.refresh(board.scene);
      announcer.say(
        `${message.done ?? ''} ${message.area ? `Selected ${selector.description}.` : ''}`.trim(),
      );
      break;
    case 'warning':
      warning.hidden = false;
      reason.textContent = message.message;
      break;
  }
});

document.addEventListener('keydown', (event) => {
  const action = documentActionFor(event);
  if (action) {
    consume(event);
    return act(action);
  }
  if (isTyping(event)) runFieldShortcut(event);
  if (isTyping(event) || editor.hidden || menu.isOpen) return;
  const chosen = actionFor(event);
  if (chosen) {
    consume(event);
    board.canvas.focus();
    return run(chosen);
  }
  if (hasModifier(event)) return;
  if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) {
    consume(event);
    return openMenu(board.middleOf(strokes.cursor));
  }
  if (toolbox.key(event) || board.zoomKey(event)) consume(event);
  else if (event.target === board.canvas && strokes.key(event)) consume(event);
});
board.canvas.addEventListener('contextmenu', (event) => {
  consume(event);
  strokes.moveTo(board.pointAt(event), false, false);
  if (!selector.holds(strokes.cursor)) selector.select(undefined);
  openMenu({ x: event.clientX, y: event.clientY });
});
document.addEventListener('keyup', (event) => strokes.keyUp(event));
onThemeChange(() => toolbox.render());
focusWithPage(() => board.canvas.focus());
send({ type: 'ready' });
showRoute(stored('route') === true);
