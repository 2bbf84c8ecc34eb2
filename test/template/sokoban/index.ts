// The template for a new game: a Sokoban that has only what the contract requires.
// To add a game, copy this folder into src/games, correct the imports, and add a line to src/games/list.ts.
import type { Game } from '../../../src/core/game';
import { moveControls, paletteControl } from '../../../src/games/shared/controls';
import { saveReply } from '../../../src/games/shared/replies';
import { type Level, looksLikeLevel, readLevel } from './level';
import { MOVES, SokobanPlay } from './play';
import { startPosition } from './rules';
import { TILES } from './tiles';

const DEFAULT_LEVEL = `#######
#     #
# @$ .#
#  $ .#
#     #
#######
`;

export const sokoban: Game<Level, SokobanPlay> = {
  id: 'sokoban',
  title: 'Sokoban',
  tiles: TILES,
  controls: [...moveControls(MOVES), paletteControl('board', 'Show Board')],
  format: {
    extensions: ['.xsb', '.sok'],
    language: { id: 'sokoban', title: 'Sokoban' },
    defaultBoard: DEFAULT_LEVEL,
    recognises: looksLikeLevel,
    read: readLevel,
  },
  messages: { endOfInput: 'You did not finish the level.\n', saveReply },
  start: (level) => new SokobanPlay(level, startPosition(level)),
};
