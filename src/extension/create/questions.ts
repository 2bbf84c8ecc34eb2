// Asks what board to make.

import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { type BoardGenerator, completeOptions, type GeneratorOptions } from '../../core/generator';
import type { Size } from '../../core/grid/grid';
import { GAMES } from '../../games';
import { explain } from '../errors';
import { focusSettled } from '../messages';

export interface NewBoardRequest {
  readonly game: Game;
  readonly generator: BoardGenerator;
  readonly options: Partial<GeneratorOptions>;
}

const TITLE = 'New Board';

async function pick<T>(
  placeHolder: string,
  items: (vscode.QuickPickItem & { value: T })[],
): Promise<T | undefined> {
  return items.length === 1
    ? items[0].value
    : (await vscode.window.showQuickPick(items, { title: TITLE, placeHolder }))?.value;
}

function sizeText({ width, height }: Size): string {
  return `${width} × ${height}`;
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** The first question offers each game with good defaults, so that one Enter is enough. */
export async function askForBoard(): Promise<NewBoardRequest | undefined> {
  const games = GAMES.flatMap((game) =>
    game.generator ? { label: game.title, value: { game, generator: game.generator, options: {} } } : [],
  );
  const withDefaults = games.map((item) => {
    const defaults = completeOptions(item.value.generator, { seed: 0 });
    return { ...item, description: `${sizeText(defaults)} · ${defaults.style} · ${defaults.difficulty}` };
  });
  await focusSettled();
  const first = await pick<NewBoardRequest | 'choose'>('Make a board at once, or choose its details', [
    ...withDefaults,
    { label: 'Choose size, style and difficulty…', value: 'choose' },
  ]);
  if (first !== 'choose') return first;

  const request = await pick('Game', games);
  const size = request && (await askSize(request.generator));
  if (!request || !size) return undefined;
  const style = await pickDescribed('Style', request.generator.styles);
  const difficulty = style && (await pickDescribed('Difficulty', request.generator.difficulties));
  return difficulty ? { ...request, options: { ...size, style, difficulty } } : undefined;
}

function pickDescribed<Name extends string>(
  placeHolder: string,
  descriptions: Readonly<Record<Name, string>>,
): Promise<Name | undefined> {
  const names = Object.keys(descriptions) as Name[];
  return pick(
    placeHolder,
    names.map((value) => ({ label: capitalised(value), description: descriptions[value], value })),
  );
}

async function askSize(generator: BoardGenerator): Promise<Size | undefined> {
  const presets = ['Small', 'Medium', 'Large'].map((label, index) => ({
    label,
    description: sizeText(generator.sizes[index]),
    value: generator.sizes[index],
  }));
  const choice = await pick<Size | 'other'>('Size', [...presets, { label: 'Another size…', value: 'other' }]);
  if (choice !== 'other') return choice;

  const parse = (text: string): Size => {
    const [, width, height] = /^\s*(\d+)\s*[x×,* ]\s*(\d+)\s*$/i.exec(text) ?? [];
    return { width: Number(width), height: Number(height) };
  };
  const validateInput = (text: string): string | undefined => {
    try {
      completeOptions(generator, { ...parse(text), seed: 0 });
      return undefined;
    } catch (error) {
      return explain(error);
    }
  };
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'Width and height, such as 41 x 21',
    validateInput,
  });
  return typed === undefined ? undefined : parse(typed);
}
