import { type Game, previewOf } from '../core/game';
import type { Board, Options } from '../core/play';
import { winningRoute } from '../core/route';
import type { Goal } from '../core/solver';
import type { Deadline, Task } from '../core/task';
import { UserError } from '../core/user-error';
import { sceneOf } from '../core/view';
import type { OutputKind } from '../core/writer';
import { type Picture, toSvg } from './svg';

/** The seed for drawing a route on a random game, unless the user gives one. */
export const PICTURE_SEED = 1;

/**
 * Returns what the picture of a board shows, with the route for a goal if one is given.
 * @throws UserError if there is no such route, or the board is too large.
 */
export function* pictureOf(
  game: Game,
  board: Board,
  goal: Goal | undefined,
  options: Options,
  deadline: Deadline,
): Task<Picture> {
  if (!goal)
    return { scene: sceneOf(previewOf(game, board, options.choices), game.tiles), title: board.name };
  const scene = sceneOf(game.start(board, options).view(), game.tiles);
  const { corners, reason } = yield* winningRoute(game, board, goal, options, deadline);
  if (reason) throw new UserError(`There is no route to draw. ${reason}`);
  return { scene, title: board.name, route: corners };
}

/** Reads a file that the build put in dist/, beside the bundles. */
export type ReadBuilt = (name: string) => Promise<Uint8Array>;

/** A way to write a picture, and the kind of file that it may replace. */
export interface PictureFormat extends OutputKind {
  /** @throws UserError if the picture is too large for this format. */
  encode(picture: Picture, readBuilt: ReadBuilt): Promise<string | Uint8Array>;
}

export const SVG: PictureFormat = {
  title: 'an SVG picture',
  extensions: ['.svg'],
  recognises: (text) => /^\s*(<\?xml[^>]*>\s*)?<svg\s/.test(text),
  encode: ({ scene, title, route }) => Promise.resolve(toSvg(scene, title, route)),
};

const PNG: PictureFormat = {
  title: 'a PNG picture',
  extensions: ['.png'],
  recognises: (text) => /^.PNG\r\n/.test(text),
  encode: async (picture, readBuilt) => (await import('./png')).toPng(picture, readBuilt),
};

export const PICTURE_FORMATS: readonly PictureFormat[] = [SVG, PNG];

/** Returns the format that a file's extension names, if it is one of these. */
export function formatByName<Kind extends OutputKind>(
  name: string,
  formats: readonly Kind[],
): Kind | undefined {
  return formats.find(({ extensions }) => extensions.some((ending) => name.toLowerCase().endsWith(ending)));
}

/** Says whether a path ends in an extension. A number, as in `level 1.5`, is none. */
export function hasExtension(path: string): boolean {
  return /[^/\\]\.\d*[a-z][a-z\d]*$/i.test(path);
}
