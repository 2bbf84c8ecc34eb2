// Writes a minefield and its moves in a program's own layout, from Mustache templates.

import Mustache from 'mustache';
import type { OptionValues } from '../../../core/exercise';
import { COMPASS, type Point } from '../../../core/grid/grid';
import { quote } from '../../../core/text/printable';
import { messageOf, UserError } from '../../../core/user-error';
import type { Minefield } from '../field';

export interface Template {
  /** The name of the file that it makes. */
  readonly name: string;
  readonly text: string;
}

/** How a program's coordinates differ from ours, in which North is y + 1. */
export interface Axes {
  /** North lowers the coordinate. */
  readonly isFlipped: boolean;
  /** A point's first number goes with North, and its second with East. */
  readonly swapsPoints: boolean;
  readonly swapsSize: boolean;
}

export const OUR_AXES: Axes = { isFlipped: false, swapsPoints: false, swapsSize: false };

/**
 * Returns a template for each of the program's arguments. There are none if the options name none.
 * @throws UserError if a template is faulty, or if the two together lack the moves.
 */
export function readTemplates(options: OptionValues): Template[] {
  const [settings, moves] = ['settings', 'moves'].map((part) => {
    const [file, text] = options[`${part}-template`] ?? [];
    if (file === undefined) return undefined;
    check(file, text);
    return { name: part + (/\.\w+$/.exec(file.replace(/\.mustache$/, ''))?.[0] ?? ''), text };
  });
  if (!settings && !moves) return [];
  if (!settings) throw new UserError('--moves-template needs --settings-template too.');
  const templates = moves ? [settings, moves] : [settings];
  if (!templates.some(({ text }) => /\{\{#\s*moves\b/.test(text)))
    throw new UserError('No template has a {{#moves}} section. Add one, or give --moves-template.');
  return templates;
}

/** Says whether the files can hold several sequences. If not, the program is run once for each. */
export function holdsSequences(templates: readonly Template[]): boolean {
  return templates.some(({ text }) => /\{\{#\s*sequences\b/.test(text));
}

/** Each sequence is a list of `m` and `r`. */
export function fill(
  { text }: Template,
  field: Minefield,
  sequences: readonly (readonly string[])[],
  axes: Axes,
): string {
  const point = ({ x, y }: Point): object => {
    const north = axes.isFlipped ? field.height - 1 - y : y;
    const [first, second] = axes.swapsPoints ? [north, x] : [x, north];
    return { x: first, y: second, x1: first + 1, y1: second + 1 };
  };
  const [width, height] = axes.swapsSize ? [field.height, field.width] : [field.width, field.height];
  const name = COMPASS[field.heading];
  const lists = sequences.map((moves) => ({
    moves: listed(
      moves.map((move) => ({ move, MOVE: move.toUpperCase(), forward: move === 'm', turn: move === 'r' })),
    ),
  }));
  return Mustache.render(text, {
    width,
    height,
    start: point(field.start),
    exit: point(field.exit),
    mines: listed([...field.mines].map(point)),
    mineCount: [...field.mines].length,
    heading: {
      name,
      lower: name.toLowerCase(),
      upper: name.toUpperCase(),
      letter: name[0],
      number: field.heading,
    },
    sequences: listed(lists),
    moves: lists[0].moves,
  });
}

function listed(items: readonly object[]): object[] {
  return items.map((item, index) => ({ ...item, last: index === items.length - 1 }));
}

const NAME =
  /^(width|height|mines|mineCount|sequences|moves|move|MOVE|forward|turn|last|start|exit|((start|exit)\.)?[xy]1?|heading\.(name|lower|upper|letter|number))$/;

/** Mustache leaves an unknown name blank, which would look like the program's fault. */
function check(file: string, text: string): void {
  const visit = (spans: Mustache.TemplateSpans): void => {
    for (const [type, name, start, , inner] of spans) {
      if (['name', '&', '#', '^', '>'].includes(type) && !NAME.test(name))
        throw new UserError(
          `${file}, line ${text.slice(0, start).split('\n').length}: there is no value ${quote(name)} for a template.`,
        );
      if (Array.isArray(inner)) visit(inner);
    }
  };
  let spans: Mustache.TemplateSpans;
  try {
    spans = Mustache.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not a Mustache template. ${messageOf(error)}.`);
  }
  visit(spans);
}
