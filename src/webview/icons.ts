import arrowRight from '@vscode/codicons/src/icons/arrow-right.svg';
import arrowUp from '@vscode/codicons/src/icons/arrow-up.svg';
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg';
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import compass from '@vscode/codicons/src/icons/compass.svg';
import dash from '@vscode/codicons/src/icons/dash.svg';
import debugPause from '@vscode/codicons/src/icons/debug-pause.svg';
import debugRestart from '@vscode/codicons/src/icons/debug-restart.svg';
import debugStart from '@vscode/codicons/src/icons/debug-start.svg';
import diffAdded from '@vscode/codicons/src/icons/diff-added.svg';
import discard from '@vscode/codicons/src/icons/discard.svg';
import edit from '@vscode/codicons/src/icons/edit.svg';
import eye from '@vscode/codicons/src/icons/eye.svg';
import goToFile from '@vscode/codicons/src/icons/go-to-file.svg';
import heartFilled from '@vscode/codicons/src/icons/heart-filled.svg';
import inbox from '@vscode/codicons/src/icons/inbox.svg';
import lightbulb from '@vscode/codicons/src/icons/lightbulb.svg';
import map from '@vscode/codicons/src/icons/map.svg';
import paintcan from '@vscode/codicons/src/icons/paintcan.svg';
import play from '@vscode/codicons/src/icons/play.svg';
import primitiveSquare from '@vscode/codicons/src/icons/primitive-square.svg';
import redo from '@vscode/codicons/src/icons/redo.svg';
import save from '@vscode/codicons/src/icons/save.svg';
import screenFull from '@vscode/codicons/src/icons/screen-full.svg';
import sparkle from '@vscode/codicons/src/icons/sparkle.svg';
import starFull from '@vscode/codicons/src/icons/star-full.svg';
import symbolNumeric from '@vscode/codicons/src/icons/symbol-numeric.svg';
import unmute from '@vscode/codicons/src/icons/unmute.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import watch from '@vscode/codicons/src/icons/watch.svg';
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg';

const ICONS: Readonly<Record<string, string>> = {
  'arrow-right': arrowRight,
  'arrow-up': arrowUp,
  'chevron-left': chevronLeft,
  'chevron-right': chevronRight,
  close,
  compass,
  dash,
  'debug-pause': debugPause,
  'debug-restart': debugRestart,
  'debug-start': debugStart,
  'diff-added': diffAdded,
  discard,
  edit,
  eye,
  'go-to-file': goToFile,
  'heart-filled': heartFilled,
  inbox,
  lightbulb,
  map,
  paintcan,
  play,
  'primitive-square': primitiveSquare,
  redo,
  save,
  'screen-full': screenFull,
  sparkle,
  'star-full': starFull,
  'symbol-numeric': symbolNumeric,
  unmute,
  warning,
  watch,
  'zoom-in': zoomIn,
  'zoom-out': zoomOut,
};

/** Returns a codicon. This is the only markup that the pages parse, and it is all from the bundle. */
export function icon(name: string): HTMLElement {
  const holder = document.createElement('span');
  holder.className = `icon icon-${name}`;
  holder.ariaHidden = 'true';
  holder.innerHTML = ICONS[name] ?? '';
  return holder;
}
