import type { FromPanel, ImportChoice, ImportStatus, Thumbnail } from '../../protocol';
import { element, textButton } from '../dom';

const LINKS: Readonly<Record<ImportChoice, string>> = {
  walls: 'Change Wall',
  from: 'Move Start',
  to: 'Move Goal',
  number: 'Other Maze',
};
/** The class of each layer of a thumbnail, and the squares that it covers. */
const LAYERS = { floor: /.+/g, wall: /#+/g, start: /&/g, goal: /@/g };
const SVG = 'http://www.w3.org/2000/svg';

/** For another program's maze: says how it was read, and lets the user settle that. Any other board shows neither part. */
export class ImportControls {
  readonly summary: HTMLElement = element('div', { className: 'imported', hidden: true });
  readonly answers: HTMLElement = element('div', { className: 'answers', hidden: true });
  private shown: string | undefined;

  constructor(private readonly send: (message: FromPanel) => void) {}

  update(status: ImportStatus | undefined): void {
    const state = JSON.stringify(status);
    if (state === this.shown) return;
    this.shown = state;
    const { summary = '', choices = [], candidates = [], canCancel, isReady } = status ?? {};
    const links = choices.map((choice) => this.link(LINKS[choice], { type: 'chooseAgain', choice }));
    this.summary.replaceChildren(summary, element('div', {}, ...links));
    this.summary.hidden = summary === '';
    this.answers.replaceChildren(
      ...candidates.map((candidate, index) => this.buttonFor(candidate, index)),
      ...(canCancel ? [this.link('Cancel', { type: 'stop' })] : []),
      ...(isReady ? [textButton('Import as Board', () => this.send({ type: 'import' }), 'primary')] : []),
    );
    this.answers.hidden = !this.answers.hasChildNodes();
  }

  private link(label: string, message: FromPanel): HTMLElement {
    return textButton(label, () => this.send(message), 'link');
  }

  private buttonFor({ label, rows }: Thumbnail, index: number): HTMLElement {
    const button = textButton(label, () => this.send({ type: 'pick', index }), 'candidate');
    button.prepend(pictureOf(rows));
    return button;
  }
}

function pictureOf(rows: readonly string[]): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', `0 0 ${rows[0].length} ${rows.length}`);
  picture.ariaHidden = 'true';
  for (const [name, squares] of Object.entries(LAYERS)) {
    const runs = rows.flatMap((row, y) =>
      Array.from(row.matchAll(squares), ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
    );
    const layer = picture.appendChild(document.createElementNS(SVG, 'path'));
    layer.setAttribute('class', name);
    layer.setAttribute('d', runs.join(''));
  }
  return picture;
}
