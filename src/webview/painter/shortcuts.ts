import type { DocumentAction } from '../../protocol';
import { undoOrRedo } from '../keys';

/** Recognises the keys for undo, redo and saving. S goes by its position on a layout with no Latin letters. */
export function documentActionFor(event: KeyboardEvent): DocumentAction | undefined {
  const isS = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 's' : event.code === 'KeyS';
  if (isS && (event.ctrlKey || event.metaKey) && !event.altKey) return event.shiftKey ? 'saveAs' : 'save';
  return undoOrRedo(event);
}
