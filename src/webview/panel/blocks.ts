/** Lines of console text that are laid out alike. */
export interface Block {
  text: string;
  /** Set on the rows of a board, which must not be wrapped. */
  readonly isGrid: boolean;
}

/** Two letters in a row that are not capitals, or two words. A board's tiles are symbols, digits and single letters or capitals. */
const PROSE = /[\p{Ll}\p{Lo}]{2}|\p{L} \p{L}/u;

/** Splits text into sentences and grids. The blocks add up to the text. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split(/(?<=\n)/)) {
    const isGrid = !PROSE.test(line);
    const last = blocks.at(-1);
    if (last?.isGrid === isGrid) last.text += line;
    else blocks.push({ text: line, isGrid });
  }
  return blocks;
}
