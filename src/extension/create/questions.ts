// Asks what board to make.

import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { completeOptions, DIFFICULTIES, type GeneratorOptions } from '../../core/generator';
import type { Size } from '../../core/grid/grid';
import { messageOf } from '../../core/user-error';
import { GAMES } from '../../games';
import { focusSettled } from '../messages';

export interface Order {
  readonly game: Game;
  readonly wishes: Partial<GeneratorOptions>;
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
export async function askOrder(): Promise<Order | undefined> {
  const defaults = GAMES.map((game) => {
    const recipe = completeOptions(game.recipes, { seed: 0 });
    return {
      label: game.title,
      description: `${sizeText(recipe)} · ${recipe.style} · ${recipe.difficulty}`,
      value: game,
    };
  });
  await focusSettled();
  const first = await pick<Game | 'choose'>('Make a board at once, or choose its details', [
    ...defaults,
    { label: 'Choose size, style and difficulty…', value: 'choose' },
  ]);
  if (first !== 'choose') return first && { game: first, wishes: {} };

  const game = await pick(
    'Game',
    GAMES.map((value) => ({ label: value.title, value })),
  );
  const size = game && (await askSize(game));
  const style =
    size &&
    (await pick(
      'Style',
      Object.entries(game.recipes.styles).map(([value, description]) => ({
        label: capitalised(value),
        description,
        value,
      })),
    ));
  const difficulty =
    style &&
    (await pick(
      'Difficulty',
      DIFFICULTIES.map((value) => ({
        label: capitalised(value),
        description: game.recipes.difficulties[value],
        value,
      })),
    ));
  return difficulty ? { game, wishes: { ...size, style, difficulty } } : undefined;
}

async function askSize({ recipes }: Game): Promise<Size | undefined> {
  const presets = ['Small', 'Medium', 'Large'].map((label, index) => ({
    label,
    description: sizeText(recipes.sizes[index]),
    value: recipes.sizes[index],
  }));
  const choice = await pick<Size | 'other'>('Size', [...presets, { label: 'Another size…', value: 'other' }]);
  if (choice !== 'other') return choice;

  const parse = (text: string): Size => {
    const [, width, height] = /^\s*(\d+)\s*[x×,* ]\s*(\d+)\s*$/i.exec(text) ?? [];
    return { width: Number(width), height: Number(height) };
  };
  const validateInput = (text: string): string | undefined => {
    try {
      return void completeOptions(recipes, { ...parse(text), seed: 0 });
    } catch (error) {
      return messageOf(error);
    }
  };
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'Width and height, such as 41 x 21',
    validateInput,
  });
  return typed === undefined ? undefined : parse(typed);
}
