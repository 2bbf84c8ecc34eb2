import type { DocumentAction } from '../../protocol';
import { shortcutLetter, undoOrRedo } from '../keys';

/** Recognises the keys for undo, redo and saving. */
export function documentActionFor(event: KeyboardEvent): DocumentAction | undefined {
  if (shortcutLetter(event) === 's') return event.shiftKey ? 'saveAs' : 'save';
  return undoOrRedo(event);
}
