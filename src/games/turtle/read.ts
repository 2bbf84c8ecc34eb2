import { readBoard, type Reading } from '../../core/format';
import { COMPASS, type Direction, formatPoint, type Point, type Size } from '../../core/grid/grid';
import { once } from '../../core/task';
import type { Span } from '../../core/text/edits';
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import type { Problems } from '../../core/text/problem';
import { readTidily, type Tidier } from '../../core/tidy';
import type { PointSource, TurtleBoard } from './board';
import { headingEdits } from './edit';
import { PointSet, samePoint } from './field';
import { forEachChild, type Json, type Node, parseJson } from './json';
import { isCutOff } from './solve';

const CURLY_QUOTES: Tidier = {
  code: 'curly-quotes',
  cause: 'These settings have curly quotes, as a word processor writes them. JSON needs straight ones.',
  fixTitle: 'Straighten all quotes',
  tidy: (text) => (/[“”] ?:|: ?[“„]/.test(text) ? text.replace(/[“”„]/g, '"') : text),
};

export function readSettings(text: string, name: string): Reading<TurtleBoard> {
  return readTidily(text, [CURLY_QUOTES], (tidy) =>
    readBoard(tidy, (problems) => {
      const json = parseJson(tidy, problems);
      return json && new SettingsReader(json, problems).read(name);
    }),
  );
}

class SettingsReader {
  private size: Size | undefined;
  private readonly mined: PointSet = new PointSet();

  constructor(
    private readonly json: Json,
    private readonly problems: Problems,
  ) {}

  read(name: string): TurtleBoard | undefined {
    const { root } = this.json;
    const top = this.object(
      root,
      'The settings',
      ['board', 'startTile', 'exitTile'],
      ['direction', '$schema'],
    );
    const board = top.board && this.object(top.board, '"board"', ['width', 'height'], ['mines']);
    const width = board?.width && this.number(board.width, 'The width', 1);
    const height = board?.height && this.number(board.height, 'The height', 1);
    if (width !== undefined && height !== undefined) this.size = { width, height };

    const start = top.startTile && this.tile(top.startTile, '"startTile"');
    const exit = top.exitTile && this.tile(top.exitTile, '"exitTile"');
    if (start && exit && samePoint(start, exit)) this.clash(exit, 'the start');
    const mines = this.mines(board?.mines, start, exit);
    const heading = this.heading(root, top.direction);
    if (!top.board || !board?.width || !board.height || !this.size || !start || !exit) return undefined;

    const field = {
      ...this.size,
      mines: this.mined,
      start: { x: start.x, y: start.y },
      exit: { x: exit.x, y: exit.y },
      heading,
    };
    const source = {
      json: this.json,
      board: top.board,
      width: board.width,
      height: board.height,
      mineList: board.mines,
      mines,
      start,
      exit,
      direction: top.direction,
    };
    return { name, size: this.size, field, source, exitIsCutOff: once(() => isCutOff(field)) };
  }

  private object<Key extends string>(
    node: Node,
    name: string,
    required: Key[],
    optional: Key[],
  ): Partial<Record<Key, Node>> {
    if (node.type !== 'object') {
      this.problems.error('wrong-type', `${name} must be an object with ${quotedList(required)}.`, node);
      return {};
    }
    const values = this.values(node, [...required, ...optional]);
    const missing = required.filter((key) => !values[key]);
    if (missing.length > 0) {
      const origin =
        node.start !== this.json.root.start
          ? ''
          : ' Other layouts are not guessed at: here (0, 0) is the bottom left, and North is y + 1.';
      this.problems.error('missing-key', `${name} must have ${quotedList(missing)}.${origin}`, opening(node));
    }
    return values;
  }

  /** Returns an object's values by key, in any letter case. Of a repeated key, the last counts. */
  private values<Key extends string>(object: Node, keys: readonly Key[]): Partial<Record<Key, Node>> {
    const values: Partial<Record<Key, Node>> = {};
    forEachChild(this.json, object, (child) => {
      const written = String(child.key?.value);
      const key =
        keys.find((known) => known === written) ??
        keys.find((known) => known.toLowerCase() === written.toLowerCase());
      if (key === undefined) {
        const known = quotedList(keys.filter((other) => !other.startsWith('$')));
        this.problems.warn(
          'unknown-key',
          `The key ${quote(written)} is ignored. The keys here are ${known}.`,
          child.key ?? child,
        );
        return;
      }
      if (values[key])
        this.problems.warn(
          'repeated-key',
          `The key "${key}" is repeated, and the last one counts. Keep only one.`,
          child.key ?? child,
        );
      values[key] = child;
    });
    return values;
  }

  private number(node: Node, name: string, least: number, below: number = Infinity): number | undefined {
    const raw: unknown = node.value;
    const value = typeof raw === 'string' && /^\s*-?\d+\s*$/.test(raw) ? Number(raw) : raw;
    if (typeof value !== 'number' || !Number.isSafeInteger(value) || (value < least && below === Infinity)) {
      this.problems.error(
        'bad-number',
        `${name} must be a whole number from ${least}, not ${this.quoted(node)}.`,
        node,
      );
    } else if (value < least || value >= below) {
      this.problems.error(
        'off-board',
        `${name} is ${value}, which is off the board. Use ${least} to ${below - 1}.`,
        node,
      );
    } else {
      // Adding 0 turns -0 into 0.
      return value + 0;
    }
    return undefined;
  }

  private tile(node: Node, name: string): PointSource | undefined {
    const { x: xNode, y: yNode } = this.object(node, name, ['x', 'y'], []);
    const x = xNode && this.number(xNode, 'x', 0, this.size?.width);
    const y = yNode && this.number(yNode, 'y', 0, this.size?.height);
    return x !== undefined && y !== undefined ? { x, y, start: node.start, end: node.end } : undefined;
  }

  private mines(node: Node | undefined, start: Point | undefined, exit: Point | undefined): PointSource[] {
    const found: PointSource[] = [];
    if (!node || node.value === null) return found;
    if (node.type !== 'array') {
      this.problems.error(
        'wrong-type',
        '"mines" must be a list of tiles, such as [{ "x": 2, "y": 0 }].',
        node,
      );
      return found;
    }
    forEachChild(this.json, node, (child) => {
      if (this.problems.full) return;
      const mine = this.tile(child, 'A mine');
      if (!mine) return;
      if (start && samePoint(mine, start)) this.clash(mine, 'the start');
      else if (exit && samePoint(mine, exit)) this.clash(mine, 'the exit');
      else if (this.mined.has(mine.x, mine.y)) this.clash(mine, 'a mine');
      this.mined.add(mine);
      found.push(mine);
    });
    return found;
  }

  private clash(tile: PointSource, other: string): void {
    this.problems.error(
      'same-tile',
      `${formatPoint(tile)} is already ${other}. The start, the exit and each mine need a tile of their own.`,
      tile,
    );
  }

  private heading(root: Node, node: Node | undefined): Direction {
    if (!node) {
      const fix = {
        title: 'Add "direction": "North"',
        edits: () => headingEdits({ json: this.json, direction: undefined }, 'North'),
      };
      if (!this.problems.failed)
        this.problems.warn(
          'no-direction',
          'There is no "direction", so the turtle faces North. Add one to say so.',
          opening(root),
          fix,
        );
      return 0;
    }
    const written = typeof node.value === 'string' ? node.value.trim().toLowerCase() : '';
    const heading = COMPASS.findIndex((name) =>
      [name.toLowerCase(), name[0].toLowerCase()].includes(written),
    );
    if (heading !== -1) return heading as Direction;
    const why = /^\d+$/.test(String(node.value))
      ? ' Programs number the directions differently, so a number is not guessed at.'
      : '';
    const message = `The direction must be ${quotedList(COMPASS, 'or')}, not ${this.quoted(node)}.${why}`;
    this.problems.error('bad-direction', message, node);
    return 0;
  }

  private quoted({ start, end }: Node): string {
    return quote(this.json.text.slice(start, end));
  }
}

function quotedList(words: readonly string[], conjunction?: string): string {
  const quoted = words.map((word) => `"${word}"`);
  return list(quoted, conjunction);
}

function opening({ start }: Node): Span {
  return { start, end: start + 1 };
}

/** Says whether a text names a key that only a turtle's settings have. */
export function hasTurtleKey(text: string): boolean {
  return /startTile|exitTile/i.test(text);
}
