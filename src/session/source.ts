import type { Point } from '../core/grid/grid';
import { UserError } from '../core/user-error';
import type { View } from '../core/view';
import type { Revision } from '../games/files';
import { importBoard, readImported } from '../notations';
import type { ChosenEnds, Imported } from '../notations/imported';
import { withoutStandIns } from '../notations/maze';

const REQUESTS = {
  from: 'Click the square where the maze starts.',
  to: 'Click the square that is the goal.',
};

/** Another program's maze that a session plays. The session's own text is what is imported from this. */
export class Source {
  readonly imported: Imported;

  /** @throws UserError if the text cannot be imported with these ends. */
  constructor(
    readonly text: string,
    readonly ends: ChosenEnds = {},
  ) {
    this.imported = importBoard(text, ends);
  }

  /** What the user must do before the game can begin, if anything. */
  get request(): string | undefined {
    const [end] = this.imported.missing;
    return end && REQUESTS[end];
  }

  read(fileName: string): Revision {
    return readImported(fileName, this.imported);
  }

  /**
   * Keeps the ends that the user chose, unless the edit has put a wall on one.
   * @throws UserError if the text cannot be imported.
   */
  edited(text: string): Source {
    try {
      return new Source(text, this.ends);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return new Source(text);
    }
  }

  /** @throws UserError if the end that is missing cannot be there. */
  withEnd({ x, y }: Point): Source {
    return new Source(this.text, { ...this.ends, [this.imported.missing[0]]: { x, y } });
  }

  /** Until both ends are known, a view shows the request and no stand-in. */
  mask(view: View): View {
    const { request } = this;
    return request ? { ...withoutStandIns(view, this.imported), advice: request } : view;
  }
}
