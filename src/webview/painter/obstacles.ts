import type { FromPainter, ToPainter } from '../../protocol';
import { element, textButton } from '../dom';

type Obstacle = Extract<ToPainter, { type: 'errors' | 'empty' }>;

/** Returns what the page shows instead of a board: the text's errors, or the ways to start an empty text. */
export function describeObstacle(obstacle: Obstacle, send: (message: FromPainter) => void): HTMLElement[] {
  if (obstacle.type === 'empty') {
    const starts = obstacle.games.map(({ id, title }) =>
      element(
        'li',
        {},
        textButton(`Start a ${title} board`, () => send({ type: 'start', game: id })),
      ),
    );
    return [element('h2', {}, 'This file is empty'), element('ul', { className: 'starts' }, ...starts)];
  }
  const errors = obstacle.errors.map(({ line, message }) =>
    element(
      'li',
      {},
      textButton(`Line ${line + 1}`, () => send({ type: 'showText', line }), 'link'),
      ` ${message}`,
    ),
  );
  return [
    element('h2', {}, 'This board cannot be painted yet'),
    element('p', {}, 'Choose a line to fix it in the text.'),
    element('ul', {}, ...errors),
  ];
}
