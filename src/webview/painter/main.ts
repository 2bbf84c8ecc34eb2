import type { Change } from '../../core/painter';
import type { FromPainter, ToPainter } from '../../protocol';
import { onThemeChange } from '../board/theme';
import { BoardView } from '../board/view';
import { Announcer, element, group, iconButton, problemBanner, setText, textButton } from '../dom';
import { consume, focusWithPage, hasModifier, isTyping, keepFieldShortcut } from '../keys';
import { Fields } from './fields';
import { Strokes } from './strokes';
import { Toolbox } from './toolbox';

const host = acquireVsCodeApi<{ zoom?: unknown }>();

/** Changes that were sent, and that the text does not hold yet. */
let pending: { number: number; change: Change }[] = [];
let sent = 0;

function send(message: FromPainter): void {
  host.postMessage(message);
}

const LABEL =
  'Board. Arrow keys move, Space paints, number keys choose a tile, and B, L, R and F choose a tool.';
const board = new BoardView(LABEL, host.getState()?.zoom, (zoom) => host.setState({ zoom }));
const announcer = new Announcer();
const toolbox = new Toolbox(
  () => board.palette,
  (text) => announcer.say(text),
);
const fields = new Fields(request);
const verdict = element('span', { className: 'verdict', role: 'status' });
const place = element('span', { className: 'place' });
const reason = element('span');
const refused = problemBanner(reason);
const strokes = new Strokes(board, toolbox, request, (text, aloud) => {
  setText(place, text);
  if (aloud) announcer.say(text);
});
const route = iconButton('map', 'Show Route', () => {
  route.ariaPressed = String(route.ariaPressed !== 'true');
  send({ type: 'route', shown: route.ariaPressed === 'true' });
});
route.ariaPressed = 'false';

const actions = group(
  'Try',
  route,
  iconButton('play', 'Play Board', () => send({ type: 'play' })),
  iconButton('go-to-file', 'Show Text', () => send({ type: 'showText', line: 0 })),
);
const errorList = element('ul');
const errors = element(
  'div',
  { className: 'errors', hidden: true },
  element('h2', {}, 'This board cannot be painted yet'),
  element('p', {}, 'Choose a line to fix it in the text.'),
  errorList,
);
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
board.root.append(refused);
document.body.append(
  element('main', {}, element('h1', { className: 'spoken' }, 'Paint Board'), errors, editor, announcer.root),
);

function request(change: Change): void {
  const { scene } = board;
  if (!scene) return;
  refused.hidden = true;
  pending.push({ number: ++sent, change });
  send({ type: 'change', number: sent, size: { width: scene.width, height: scene.height }, change });
  showPending(change);
  board.show(scene);
}

/** Shows a stroke before the text has it, so that fast strokes never flicker. */
function showPending(change: Change): void {
  if (change.kind !== 'paint' || !board.scene || toolbox.isSingle(change.tile)) return;
  for (const square of change.squares) board.scene.tiles[square] = change.tile;
}

window.addEventListener('message', ({ data: message }: MessageEvent<ToPainter>) => {
  switch (message.type) {
    case 'board':
      errors.hidden = true;
      editor.hidden = false;
      pending = pending.filter(({ number }) => number > message.handled);
      toolbox.setBrushes(message.brushes, message.scene.tileSet);
      if (pending.length === 0) fields.show(message.scene, message.fields);
      board.show(message.scene);
      for (const { change } of pending) showPending(change);
      strokes.refresh(message.scene);
      if (document.hasFocus() && document.activeElement === document.body) board.canvas.focus();
      break;
    case 'errors':
      errors.hidden = false;
      editor.hidden = true;
      errorList.replaceChildren(
        ...message.errors.map(({ line, message: text }) =>
          element(
            'li',
            {},
            textButton(`Line ${line + 1}`, () => send({ type: 'showText', line }), 'link'),
            ` ${text}`,
          ),
        ),
      );
      break;
    case 'verdict':
      setText(verdict, message.text);
      verdict.classList.toggle('lost', message.winnable === 'no');
      break;
    case 'route':
      board.mark({ route: message.corners });
      break;
    case 'refused':
      refused.hidden = false;
      reason.textContent = message.message;
      break;
  }
});

document.addEventListener('keydown', (event) => {
  // Outside a field, undo is left to VS Code, which takes back the document's last edit.
  if (isTyping(event)) keepFieldShortcut(event);
  if (isTyping(event) || hasModifier(event) || editor.hidden) return;
  if (toolbox.key(event) || board.zoomKey(event)) consume(event);
  else if (event.target === board.canvas && strokes.key(event)) consume(event);
});
document.addEventListener('keyup', (event) => strokes.keyUp(event));
onThemeChange(() => toolbox.render());
focusWithPage(() => board.canvas.focus());
send({ type: 'ready' });
