// What the consoles of all games share.

import type { Control, Outcome, Play } from './game';

export const SILENCE: Outcome = { text: '' };

export function wordsOf(line: string): string[] {
  const trimmed = line.trim();
  return trimmed === '' ? [] : trimmed.split(/\s+/);
}

/** The outcome of `save <file>`, if that is what the words say. */
export function saveRequest(words: readonly string[]): Outcome | undefined {
  return words.length === 2 && words[0].toLowerCase() === 'save' ? { text: '', saveAs: words[1] } : undefined;
}

export function saveReply(file: string, saved: boolean): string {
  return saved
    ? `Successfully saved the current game configuration to '${file}'.\n`
    : `Error: Could not save the current game configuration to '${file}'.\n`;
}

export function unknownCommand(line: string): Outcome {
  return {
    text: `Error: Could not find command '${line}'.\nTo find the list of valid commands, please type 'help'.\n`,
  };
}

/** The last line that a game would print if its input ended here. */
export function resultOf({ ending, farewell }: Play): string {
  return ending ? `${ending.headline}\n` : farewell;
}

/** Arrow keys and WASD, given the commands for north, east, south and west. */
export function moveControls(commands: readonly string[]): Control[] {
  return [
    { action: 'up', label: 'Move Up', command: commands[0], keys: ['ArrowUp', 'KeyW'] },
    { action: 'right', label: 'Move Right', command: commands[1], keys: ['ArrowRight', 'KeyD'] },
    { action: 'down', label: 'Move Down', command: commands[2], keys: ['ArrowDown', 'KeyS'] },
    { action: 'left', label: 'Move Left', command: commands[3], keys: ['ArrowLeft', 'KeyA'] },
  ];
}

/** A control with no key and no button, for the palette alone. */
export function paletteControl(action: string, label: string, command: string = action): Control {
  return { action, label, command, keys: [] };
}
