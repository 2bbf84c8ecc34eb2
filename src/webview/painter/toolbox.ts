import type { Brush } from '../../core/painter';
import type { TileSet } from '../../core/tiles';
import type { Palette } from '../../render/shapes';
import { Sprites } from '../board/sprites';
import { element, group, iconButton } from '../dom';
import { keyName } from '../keys';
import { storedValue } from '../state';

const TOOLS = [
  { id: 'brush', label: 'Brush', icon: 'edit', key: 'b' },
  { id: 'line', label: 'Line', icon: 'dash', key: 'l' },
  { id: 'rectangle', label: 'Rectangle', icon: 'primitive-square', key: 'r' },
  { id: 'fill', label: 'Fill', icon: 'paintcan', key: 'f' },
  { id: 'select', label: 'Select', icon: 'inspect', key: 's' },
] as const;

type Tool = (typeof TOOLS)[number]['id'];

const SWATCH_PIXELS = 22;

/** The choice of a tool and a tile. */
export class Toolbox {
  tool: Tool;
  readonly tools: HTMLElement = group(
    'Tool',
    ...TOOLS.map(({ id, label, icon, key }) =>
      iconButton(icon, label, () => this.pickTool(id), key.toUpperCase()),
    ),
  );
  readonly tiles: HTMLElement = group('Tile');
  private brushes: readonly Brush[] = [];
  private tileSet: TileSet = {};
  private chosen: number = 0;
  /** For each brush, which of its tiles it paints. */
  private variants: number[] = [];

  constructor(
    private readonly palette: () => Palette,
    /** What `choice` was before the page was last hidden. */
    private readonly stored: unknown,
    private readonly onPick: (name: string) => void,
  ) {
    this.tool = TOOLS.find(({ id }) => id === storedValue(stored, 'tool'))?.id ?? 'brush';
    this.tiles.classList.add('swatches');
  }

  get brush(): Brush {
    return this.brushes[this.chosen];
  }

  get tile(): number {
    return this.brush.tiles[this.variants[this.chosen]];
  }

  get choice(): { tool: Tool; tile: number } {
    return { tool: this.tool, tile: this.tile };
  }

  setBrushes(brushes: readonly Brush[], tileSet: TileSet): void {
    this.tileSet = tileSet;
    if (JSON.stringify(brushes) === JSON.stringify(this.brushes)) return;
    this.brushes = brushes;
    const storedTile = storedValue(this.stored, 'tile');
    const places = brushes.map(({ tiles }) => tiles.findIndex((tile) => tile === storedTile));
    this.chosen = Math.max(
      0,
      places.findIndex((place) => place !== -1),
    );
    this.variants = places.map((place) => Math.max(0, place));
    this.tiles.replaceChildren(
      ...brushes.map((_, index) =>
        element('button', { type: 'button', className: 'swatch', onclick: () => this.pickBrush(index) }),
      ),
    );
    this.render();
  }

  isSingle(tile: number): boolean {
    return this.brushes.some(({ tiles, single }) => single && tiles.includes(tile));
  }

  nameOf(tile: number): string {
    const ownBrush = this.brushes.find(({ tiles }) => tiles.length === 1 && tiles[0] === tile);
    return ownBrush?.label ?? this.tileSet[tile].name;
  }

  /** Handles a key, and says whether it chose something. Number keys go by position, since some layouts need Shift for digits. */
  key(event: KeyboardEvent): boolean {
    const tool = TOOLS.find((candidate) => candidate.key === keyName(event));
    const index = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]) - 1;
    if (tool) this.pickTool(tool.id);
    else if (index < this.brushes.length) this.pickBrush(index);
    else return false;
    return true;
  }

  render(): void {
    const sprites = new Sprites(Math.round(SWATCH_PIXELS * devicePixelRatio), this.palette(), this.tileSet);
    this.tools
      .querySelectorAll('button')
      .forEach((button, index) => (button.ariaPressed = String(TOOLS[index].id === this.tool)));
    this.tiles.querySelectorAll('button').forEach((button, index) => {
      const { label, tiles } = this.brushes[index];
      const tile = tiles[this.variants[index]];
      button.ariaPressed = String(index === this.chosen);
      button.title = `${this.nameOf(tile)} (${index + 1})${tiles.length > 1 ? '. Choose it again for the next variant.' : ''}`;
      button.replaceChildren(sprites.square(tile), element('kbd', {}, String(index + 1)), label);
    });
  }

  pickTool(tool: Tool): void {
    this.tool = tool;
    this.render();
    this.onPick(`${tool} tool`);
  }

  private pickBrush(index: number): void {
    if (this.tool === 'select') this.tool = 'brush';
    else if (index === this.chosen)
      this.variants[index] = (this.variants[index] + 1) % this.brush.tiles.length;
    this.chosen = index;
    this.render();
    this.onPick(this.nameOf(this.tile));
  }
}
