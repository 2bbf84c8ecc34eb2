import type { Game } from '../core/game';
import type { Point } from '../core/grid/grid';
import { UserError } from '../core/user-error';
import type { View } from '../core/view';
import type { Revision } from '../games/files';
import { importBoard, readImported, requireImported } from '../notations';
import type { Imported } from '../notations/imported';
import { withoutStandIns } from '../notations/maze';
import type { ChosenEnds } from '../notations/notation';

const REQUESTS = {
  from: 'Click the square where the maze starts.',
  to: 'Click the square that is the goal.',
};

/** Another program's maze that a session plays. The session's own text is what is imported from this. */
export class Source {
  /** @throws UserError if the text cannot be imported with these ends. */
  constructor(
    readonly text: string,
    readonly ends: ChosenEnds = {},
    readonly imported: Imported = requireImported(importBoard(text, ends)),
  ) {}

  /** Returns the source of a stored game. If its text is read otherwise today, the stored board stands until the text is edited. */
  static restore(text: string, ends: ChosenEnds, stored: { game: Game; text: string }): Source {
    try {
      const source = new Source(text, ends);
      if (source.imported.text === stored.text || source.request) return source;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
    const summary =
      'This game was begun on an earlier reading of the file. Import the file to read it again.';
    return new Source(text, ends, { game: stored.game, text: stored.text, summary, missing: [] });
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
    if (text === this.text) return this;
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
