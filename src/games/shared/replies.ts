// Console replies that several games share.
import type { Outcome } from '../../core/play';

export const SILENCE: Outcome = { text: '' };

/** Returns the outcome of `save <file>`, if that is what the words say. */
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
    isUnknown: true,
  };
}
