import type { Board, Reading } from '../../core/game';
import { once, type Task } from '../../core/task';
import { editSettings, turtleFields } from './edit';
import { TurtlePlay } from './play';
import { readSettings, type SettingsSource } from './read';
import { exitIsCutOff, explainSettings, reviewSettings, turtleVerdict } from './review';
import { writeSettings } from './write';

export function* readBoard(text: string, fileName: string): Task<Reading> {
  const { problems, source } = yield* readSettings(text);
  return { problems, board: source && toBoard(source, fileName) };
}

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
