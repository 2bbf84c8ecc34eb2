// Decides which marks of a drawing are walls.
import { DIRECTIONS, neighbour, squareAt } from '../../core/grid/grid';
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import { Tile } from '../../games/maze/tiles';
import { border } from '../gaps';
import { ABSENT, BLANK, type Drawing, nameMark } from '../layouts/drawing';
import { plainValue } from '../layouts/squares';
import type { ChosenEnds, Doubt, ImportOptions } from '../notation';
import { ranked } from '../wrappers/block';
import type { Key } from './key';
import { isRoute, type Regions, regionsOf } from './regions';

/** One set of walls, or several with the reason why none is sure. */
export interface WallChoices {
  readonly choices: readonly (readonly string[])[];
  readonly doubt?: Omit<Doubt, 'place'>;
  /** Marks that this way of drawing uses for floor. */
  readonly floors?: readonly string[];
}

/** These are walls wherever they are common. */
const SOLID = /^([#%\u2500-\u2590\u2592-\u259f■]|\[\])$/u;
/** These are walls together, if a drawing has both of the lines. An `o` is a post if there is one for each corner. */
const LINES = ['-', '|', '+', 'o'];
/** The likeliest wall comes first. `*` is wall beside a space or a dot, and floor beside an `x`. */
const USUAL_WALLS = [
  '1',
  'X',
  'x',
  'W',
  'w',
  '+',
  '&',
  '@',
  '=',
  '*',
  'true',
  'True',
  'wall',
  '⬛',
  '◼',
  '🧱',
];
/** These are floor beside any other mark. */
const SURE_FLOORS = [BLANK, '.', '·', '_', '-'];
const USUAL_FLOORS = [...SURE_FLOORS, '0', 'O', 'o', '⬜', '◻', '□', '░', 'false', 'False'];

export function looksLikeWall(mark: string): boolean {
  return SOLID.test(mark) || ['-', '|', '_', ...USUAL_WALLS].includes(mark);
}

export function looksLikeFloor(mark: string): boolean {
  return USUAL_FLOORS.includes(mark);
}

export function findWalls(drawing: Drawing, key: Key, options: ImportOptions): WallChoices {
  const has = (mark: string): boolean => drawing.count(mark) > 0;
  if (!options.walls)
    return key.walls?.some(has) || key.hasNoEnds
      ? { choices: [key.walls?.filter(has) ?? []] }
      : withFrame(drawing, guess(drawing, key, options));
  // A name is one mark, or several marks of one character each.
  const named = options.walls.map((name) => [name, plainValue(name)].find(has) ?? name);
  const walls = named.flatMap((name) => (has(name) ? [name] : [...name.replaceAll('\ufe0f', '')]));
  const unknown = named.find(
    (name) => !has(name) && (name === '' || ![...name.replaceAll('\ufe0f', '')].every(has)),
  );
  if (unknown === undefined) return { choices: [[...new Set(walls)]] };
  const marks = drawing.ranked.slice(0, 3);
  const cause = `No square is ${quote(unknown)}. The marks include ${list(marks.map(nameMark))}.`;
  return { choices: marks.map((mark) => [mark]), doubt: { about: 'walls', cause } };
}

/** Adds a frame that has a mark of its own to the walls inside it, or those walls to their frame. */
function withFrame(drawing: Drawing, found: WallChoices): WallChoices {
  if (found.doubt) return found;
  const [walls] = found.choices;
  const edge = new Map(ranked(border(drawing.grid).map((square) => drawing.markAt(square))));
  const isInside = (mark: string): boolean => drawing.count(mark) > (edge.get(mark) ?? 0);
  const others = drawing.ranked.filter((mark) => !walls.includes(mark) && drawing.count(mark) > 1);
  if (walls.some(isInside)) {
    const isFrame = (mark: string): boolean =>
      !isInside(mark) && !looksLikeFloor(mark) && framedBy(drawing, mark) >= 0.75;
    return others.length > 1 ? { ...found, choices: [[...walls, ...others.filter(isFrame)]] } : found;
  }
  const inner = others.filter((mark) => !SURE_FLOORS.includes(mark));
  const isWall =
    inner.length === 1 &&
    others.length === 2 &&
    /^[xw]$/i.test(inner[0]) &&
    drawing.share(inner[0]) >= 0.1 &&
    !isRoute(drawing, inner[0], loneSquares(drawing, walls));
  return isWall ? { ...found, choices: [[...walls, ...inner]] } : found;
}

function guess(drawing: Drawing, key: Key, ends: ChosenEnds): WallChoices {
  // A mark that stands once is an end or a thing, unless it is a usual one in a tiny maze.
  const marks = drawing.ranked.filter(
    (mark) => drawing.count(mark) > 1 || mark === '1' || mark === '#' || looksLikeFloor(mark),
  );
  const common = marks.filter((mark, rank) => rank < 2 || drawing.share(mark) >= 0.1);
  const shareOf = (some: readonly string[]): number =>
    some.reduce((total, mark) => total + drawing.share(mark), 0);
  const unclear: WallChoices = {
    choices: common.slice(0, 3).map((mark) => [mark]),
    doubt: {
      about: 'notation',
      cause: `No mark is clearly the wall: the commonest are ${list((common.length > 1 ? common : drawing.ranked).slice(0, 4).map(nameMark))}. A list of edges or of bit masks cannot be read.`,
    },
  };
  const solid = solidWalls(drawing, marks);
  const [walls] = solid.choices;
  if (shareOf(walls) >= 0.1 || walls.some((mark) => common.includes(mark))) {
    const [wall, floor] = [walls[0], common.find((mark) => !walls.includes(mark))];
    const lone = loneSquares(drawing, walls);
    if (
      walls.length === 1 &&
      floor &&
      lone.length === 2 &&
      framedBy(drawing, wall) < 0.5 &&
      isRoute(drawing, wall, lone)
    )
      return eitherOf(floor, wall, `the squares of ${nameMark(wall)} lead from one end to the other`);
    const isShaded =
      common.length > 1 && common.every((mark) => walls.includes(mark)) && shareOf(walls) > 0.9;
    return isShaded && common.length === 2 && !marks.some(looksLikeFloor)
      ? betweenTwo(drawing, common[0], common[1], ends, false)
      : solid;
  }
  const isTableOfNumbers = drawing.grid.width < 3 && drawing.ranked.length > 4;
  if (common.length === 0 || shareOf(common) < 0.5 || isTableOfNumbers)
    return { ...unclear, choices: drawing.ranked.slice(0, 3).map((mark) => [mark]) };
  if (common.length === 1) return looksLikeFloor(common[0]) ? { choices: [[]] } : unclear;

  const rank = (mark: string): number => {
    if (key.floors?.includes(mark)) return 400;
    if (USUAL_WALLS.includes(mark))
      return USUAL_WALLS.indexOf(mark) - (framedBy(drawing, mark) >= 0.75 && mark !== '*' ? 50 : 0);
    if (SURE_FLOORS.includes(mark)) return 300 - SURE_FLOORS.indexOf(mark);
    return (looksLikeFloor(mark) ? 200 : 100) - framedBy(drawing, mark);
  };
  const sorted = common.toSorted((a, b) => rank(a) - rank(b));
  const [wall, floor] = [sorted[0], sorted[sorted.length - 1]];
  const isUsual = USUAL_WALLS.includes(wall);
  if (key.floors?.includes(floor)) return { choices: [[wall]] };
  if (!SURE_FLOORS.includes(floor)) {
    const isKnown = (mark: string): boolean =>
      /^\p{L}$/u.test(mark) || looksLikeWall(mark) || looksLikeFloor(mark);
    const isRectangle = shareOf(drawing.ranked) >= 0.8;
    const isFramed =
      isRectangle && drawing.grid.height > 3 && [wall, floor].some((mark) => framedBy(drawing, mark) >= 0.75);
    const isClear = (isUsual && sorted.every(isKnown)) || isFramed;
    return isClear ? betweenTwo(drawing, wall, floor, ends, isUsual) : unclear;
  }
  // Beside spaces and nothing else, even dots or zeros can only be the walls.
  const isAlone =
    sorted.length === 2 &&
    shareOf(sorted) >= 0.8 &&
    (floor === BLANK || /^\p{L}$/u.test(wall)) &&
    !/[_|]/.test(wall);
  return isUsual || isAlone || framedBy(drawing, wall) >= 0.75 ? { choices: [[wall]] } : unclear;
}

function solidWalls(drawing: Drawing, marks: readonly string[]): WallChoices {
  const all = drawing.ranked;
  const lines =
    all.includes('-') && all.includes('|')
      ? all.filter((mark) => LINES.includes(mark) && (mark !== 'o' || drawing.count(mark) >= 4))
      : [];
  const solids = all.filter((mark) => SOLID.test(mark));
  // Among other walls, a single '#' or '%' may mark an end.
  const isSingle = (mark: string): boolean => /[#%]/.test(mark) && drawing.count(mark) === 1;
  const blocks = solids.length + lines.length > 1 ? solids.filter((mark) => !isSingle(mark)) : solids;
  // Within a frame of blocks, lines draw the passages, unless the floor is drawn as well.
  if (blocks.some((mark) => framedBy(drawing, mark) >= 0.75)) {
    const hasFloor = [BLANK, '.'].some((mark) => drawing.share(mark) >= 0.1);
    return { choices: [blocks], floors: hasFloor || lines.length === 0 ? [] : [...lines, 'O', 'o'] };
  }

  return {
    choices: [[...blocks, ...lines.filter((mark) => mark !== '+' || marks.includes(mark))]],
  };
}

function eitherOf(likelier: string, other: string, reason: string): WallChoices {
  const cause = `Either ${nameMark(likelier)} or ${nameMark(other)} may be the wall: ${reason}.`;
  return { choices: [[likelier], [other]], doubt: { about: 'walls', cause } };
}

/** Returns the squares whose mark no other has, apart from some marks. */
function loneSquares(drawing: Drawing, apart: readonly string[]): number[] {
  return drawing.ranked
    .filter((mark) => drawing.count(mark) === 1 && !apart.includes(mark))
    .flatMap((mark) => drawing.squaresOf(mark));
}

/** Returns the share of the border that has a mark. The marks of the ends count for neither side. */
function framedBy(drawing: Drawing, mark: string, inset: number = 0): number {
  const { width, height } = drawing.grid;
  const ring = { width: width - 2 * inset, height: height - 2 * inset };
  const marks = border(ring)
    .map((square) =>
      drawing.markAt((Math.floor(square / ring.width) + inset) * width + (square % ring.width) + inset),
    )
    .filter((each) => drawing.count(each) > 1);
  return marks.filter((each) => each === mark).length / Math.max(1, marks.length);
}

/**
 * Decides between two marks, such as 1 and 0, that programs use either way round. The evidence is which of them
 * frames the maze, which leaves the floor in one piece, and which lets the ends be joined.
 * @param isUsual Set if `wall` is the wall by custom, which counts where nothing speaks against it.
 */
function betweenTwo(
  drawing: Drawing,
  wall: string,
  floor: string,
  chosen: ChosenEnds,
  isUsual: boolean,
): WallChoices {
  const [usual, reversed] = [{ choices: [[wall]] }, { choices: [[floor]] }];
  const shares = [framedBy(drawing, wall), framedBy(drawing, floor)];
  const [frame, otherFrame] = shares.map((share) => share / Math.max(0.5, shares[0] + shares[1]));
  const share = drawing.share(wall);
  const marked = loneSquares(drawing, [wall, floor]);
  if (frame >= 0.75 && frame < 1 && marked.length === 2 && isRoute(drawing, wall, marked))
    return eitherOf(wall, floor, `the squares of ${nameMark(wall)} lead from one end to the other`);
  if (frame >= 0.75 && share < 0.55) return usual;
  if (share > 0.98) return eitherOf(floor, wall, `nearly every square is ${nameMark(wall)}`);

  const { grid } = drawing;
  const [asUsual, asReversed] = [wall, floor].map((solid) =>
    regionsOf(drawing.toGrid((mark) => (mark === solid || mark === ABSENT ? Tile.Wall : Tile.Floor))),
  );
  const picked = [chosen.from, chosen.to].flatMap((point) => (point ? squareAt(grid, point.x, point.y) : []));
  const ends = [...new Set([...picked, ...marked])].slice(0, 2);
  const hasEnds = ends.length === 2;
  const joins = (regions: Regions): boolean => hasEnds && regions.joins(ends[0], ends[1]);
  const isRoomy = frame >= 0.9 && asUsual.floor >= 6 * asUsual.count;
  if (
    isRoomy ||
    (frame >= 0.75 &&
      (asUsual.largest >= 0.75 || (joins(asUsual) && !joins(asReversed))) &&
      !picked.some((square) => drawing.markAt(square) === wall))
  )
    return usual;

  // An end that the user chose stands on floor.
  const under = picked.map((square) => drawing.markAt(square));
  if (under.includes(floor) && !under.includes(wall)) return usual;
  if (under.includes(wall) && !under.includes(floor) && joins(asReversed) && frame < 1) return reversed;

  // The other reading would leave scraps of floor, and an end with no way out.
  const isShutIn = (end: number): boolean =>
    DIRECTIONS.every((side) => drawing.markAt(neighbour(grid, end, side)) !== wall);
  if (joins(asUsual) && asUsual.largest >= 0.9 && asReversed.largest < 0.6 && ends.some(isShutIn))
    return usual;

  const doubt = (reason: string): WallChoices => eitherOf(wall, floor, reason);
  const speaksAgainst = joins(asReversed) && !joins(asUsual);
  const isLarge = Math.min(grid.width, grid.height) >= 7;
  if (otherFrame >= 0.9) {
    const isMaze = hasEnds ? joins(asReversed) : isLarge && framedBy(drawing, wall, 1) < 0.9;
    if (asReversed.largest >= 0.9 && share >= 0.25 && isMaze) return reversed;
    const isField = share < (asReversed.largest >= 0.9 ? 0.2 : 0.3) && !speaksAgainst;
    return isField && isUsual ? usual : doubt(`the border is drawn with ${nameMark(floor)}`);
  }
  if (speaksAgainst) return doubt(`only squares of ${nameMark(wall)} join the ends`);
  if (otherFrame >= 0.6 && asReversed.largest >= 0.9 && share >= 0.3 && (isLarge || joins(asReversed)))
    return doubt(`most of the border is drawn with ${nameMark(floor)}`);
  const last = grid.tiles.length - 1;
  const isWhole = asUsual.largest >= asReversed.largest;
  const isClear = hasEnds
    ? joins(asUsual) && (isWhole || !joins(asReversed))
    : (isWhole && !asReversed.joins(0, last)) || (asUsual.joins(0, last) && asUsual.largest >= 0.6);
  return isClear && isUsual && frame < 0.75
    ? usual
    : doubt(`the squares of ${nameMark(wall)} could be the passages`);
}
