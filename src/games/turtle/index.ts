import type { Game } from '../../core/game';
import { joinLines } from '../../core/text/lines';
import { paletteControl } from '../shared/controls';
import { SHORTEST } from '../shared/goals';
import { saveReply } from '../shared/replies';
import type { TurtleBoard } from './board';
import { painter } from './edit';
import { exercise } from './exercise';
import { DEFAULT_MINEFIELD, differsOnlyInStart } from './field';
import { generator } from './generate';
import { opensObject } from './json';
import { movesFormat } from './moves';
import { TurtlePlay } from './play';
import { readSettings } from './read';
import { SENTENCES } from './rules';
import { solveTurtle } from './solve';
import { TILES } from './tiles';
import { explainSettings, reviewSettings, turtleVerdict } from './warnings';
import { writeSettings } from './write';

export const turtle: Game<TurtleBoard, TurtlePlay> = {
  id: 'turtle',
  title: 'Turtle Minefield',
  tiles: TILES,
  controls: [
    {
      action: 'forward',
      label: 'Move Forward',
      command: 'm',
      keys: ['ArrowUp', 'KeyW', 'm'],
      icon: 'arrow-up',
    },
    {
      action: 'turnRight',
      label: 'Turn Right',
      command: 'r',
      keys: ['ArrowRight', 'KeyD', 'r'],
      icon: 'arrow-right',
    },
    paletteControl('board', 'Show Board'),
    paletteControl('status', 'Show Status'),
    paletteControl('help', 'Show Help'),
  ],
  format: {
    extensions: ['.turtle.json'],
    defaultBoard: DEFAULT_MINEFIELD,
    recognises: opensObject,
    read: readSettings,
    isLevelOf: (level, save) => differsOnlyInStart(level.field, save.field),
    write: (board) => writeSettings(board.field),
    review: reviewSettings,
    explain: explainSettings,
  },
  messages: { endOfInput: `${SENTENCES.danger}\n`, saveReply },
  start: (board) => new TurtlePlay(board),
  solver: {
    goals: [SHORTEST],
    solve: (play, _goal, deadline) => solveTurtle(play.position(), deadline),
    verdict: turtleVerdict,
    // Every move can be walked back, so until the game ends only the board decides.
    *isLost({ board, ending }) {
      return ending ? !ending.won : yield* board.exitIsCutOff();
    },
    writeRoute: (commands) => joinLines([movesFormat.writeLine(commands)]),
  },
  generator,
  painter,
  exercise,
  movesFormat,
};
