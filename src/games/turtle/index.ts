import { paletteControl } from '../../engine/console';
import type { Board, Game } from '../../engine/game';
import { once } from '../../engine/task';
import { BRUSHES, editSettings, turtleFields } from './edit';
import { exam } from './exam';
import { DEFAULT_MINEFIELD } from './field';
import { generateMinefield, RECIPES } from './generate';
import { opensObject } from './json';
import { moveLists } from './moves';
import { TurtlePlay } from './play';
import { readSettings, type SettingsSource } from './read';
import { exitIsCutOff, explainSettings, reviewSettings, turtleVerdict } from './review';
import { writeSettings } from './write';

export const turtleGame: Game = {
  id: 'turtle',
  title: 'Turtle Minefield',
  extension: '.turtle.json',
  defaultBoard: DEFAULT_MINEFIELD,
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
  goals: ['shortest'],
  brushes: BRUSHES,
  recipes: RECIPES,
  moveLists,
  exam,
  recognises: opensObject,
  generate: generateMinefield,
  read(text, fileName) {
    const { problems, source } = readSettings(text);
    return { problems, board: source && toBoard(source, fileName) };
  },
};

function toBoard(source: SettingsSource, name: string): Board {
  const { field } = source;
  const cutOff = once(() => exitIsCutOff(field));
  return {
    name,
    size: { width: field.width, height: field.height },
    start: () => new TurtlePlay(field, cutOff),
    write: () => writeSettings(field),
    picture: () => new TurtlePlay(field, cutOff).scene(),
    *review() {
      return reviewSettings(source, yield* cutOff());
    },
    verdict: (deadline) => turtleVerdict(field, deadline),
    explain: (offset) => explainSettings(source, offset),
    fields: () => turtleFields(field),
    edit: (change) => editSettings(source, change),
  };
}
