// Carries out the actions of the painter's menu.
import {
  type Arrangement,
  type Band,
  copySelection,
  planClear,
  planDelete,
  planInsert,
  planMove,
  planPaste,
  planTransform,
  type Selection,
} from '../../core/arrange';
import { areaBetween, isInside } from '../../core/grid/area';
import type { Point } from '../../core/grid/grid';
import type { Subject } from '../../core/plan-change';
import { count } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import type { ArrangeAction } from '../../protocol';
import type { Clipboard } from './clipboard';

const TRANSFORMED = {
  flipHorizontally: 'Flipped horizontally.',
  flipVertically: 'Flipped vertically.',
  rotateRight: 'Rotated right.',
  rotateLeft: 'Rotated left.',
};

interface ActionContext {
  readonly clipboard: Clipboard;
  readonly selection: Selection | undefined;
  /** Returns the board as it is now. */
  subject(): Subject;
  /** Makes a plan's edits as one step of undo. */
  apply(plan: (subject: Subject) => Arrangement): Promise<void>;
}

/**
 * Acts on the selection, or on the square `at` if there is none. A move takes the selection's corner to `at`.
 * Returns what was done, for a screen reader.
 * @throws UserError if the action cannot be carried out. The board is then unchanged.
 */
export async function runAction(action: ArrangeAction, at: Point, context: ActionContext): Promise<string> {
  const { clipboard, selection } = context;
  const area = selection?.area ?? areaBetween(at, at);
  const rows: Band = { axis: 'row', start: area.y, count: area.height };
  const columns: Band = { axis: 'column', start: area.x, count: area.width };
  const apply = async (said: string, plan: (subject: Subject) => Arrangement): Promise<string> => {
    await context.apply((subject) => plan(checked(subject)));
    return said;
  };
  const checked = (subject: Subject): Subject => {
    const corner = { x: area.x + area.width - 1, y: area.y + area.height - 1 };
    if (isInside({ x: 0, y: 0, ...subject.board.size }, corner)) return subject;
    throw new UserError('That square is no longer on the board.');
  };
  const selected = (): Selection => {
    if (selection) return selection;
    throw new UserError('Select a rectangle first, with the Select tool (S), or select all.');
  };
  const insert = (band: Band, side: 'before' | 'after'): Promise<string> =>
    apply(`Inserted ${count(band.count, band.axis)}.`, (subject) => planInsert(subject, band, side));
  const remove = (band: Band): Promise<string> =>
    apply(`Deleted ${count(band.count, band.axis)}.`, (subject) => planDelete(subject, band));

  switch (action) {
    case 'copy':
      await clipboard.write(copySelection(checked(context.subject()), selected().area), false);
      return 'Copied.';
    case 'cut': {
      const clip = copySelection(checked(context.subject()), selected().area);
      await clipboard.write(clip, true);
      return apply('Cut.', (subject) => planClear(subject, area));
    }
    case 'paste': {
      const { clip, isCut } = await clipboard.read(context.subject().game);
      const said = await apply('Pasted.', (subject) => planPaste(subject, clip, area, isCut));
      clipboard.notePasted();
      return said;
    }
    case 'clear':
      return apply('Cleared.', (subject) => planClear(subject, selected().area));
    case 'move':
      return apply('Moved.', (subject) => planMove(subject, selected(), at));
    case 'insertRowAbove':
      return insert(rows, 'before');
    case 'insertRowBelow':
      return insert(rows, 'after');
    case 'insertColumnLeft':
      return insert(columns, 'before');
    case 'insertColumnRight':
      return insert(columns, 'after');
    case 'deleteRow':
      return remove(rows);
    case 'deleteColumn':
      return remove(columns);
    default:
      return apply(TRANSFORMED[action], (subject) => planTransform(subject, selected(), action));
  }
}
