// Separates a terminal's colour codes from the text that they colour.
import { splitLines } from '../../core/text/lines';

/* eslint-disable no-control-regex -- These patterns are about the escape character. */
const CODE = /(\x1b(?:\[[\d;?]*[A-Za-z]|c|\(B))/;
const COLOUR = /^\x1b\[([\d;]*)m$/;
/* eslint-enable no-control-regex */

export interface ColouredLine {
  readonly text: string;
  /** The colour of each code unit, in some spelling that is the same for the same colour. Absent if there is none. */
  readonly colours?: readonly string[];
}

export function colouredLines(printed: string): ColouredLine[] {
  const pen = new Pen();
  return splitLines(printed).map((line) => {
    if (pen.colour === '' && !CODE.test(line)) return { text: line };
    let text = '';
    const colours: string[] = [];
    line.split(CODE).forEach((part, index) => {
      if (index % 2 === 1) return pen.apply(part);
      text += part;
      while (colours.length < text.length) colours.push(pen.colour);
    });
    return { text, colours };
  });
}

class Pen {
  colour: string = '';
  private parts: { front?: string; back?: string; style?: string } = {};

  apply(code: string): void {
    const numbers = COLOUR.exec(code)?.[1].split(';').map(Number) ?? [];
    while (numbers.length > 0) {
      const [first, second] = numbers;
      // 38 and 48 are followed by 5 and an index, or by 2 and three channels.
      const length = first === 38 || first === 48 ? (second === 5 ? 3 : 5) : 1;
      const value = numbers.splice(0, length).join(';');
      if (first === 0) this.parts = {};
      else if (first < 30) this.parts.style = first < 10 ? value : undefined;
      else
        this.parts[first < 40 || (first >= 90 && first < 100) ? 'front' : 'back'] =
          first % 10 === 9 ? undefined : value;
    }
    const { style, front, back } = this.parts;
    this.colour = [style, front, back].filter(Boolean).join(';');
  }
}
