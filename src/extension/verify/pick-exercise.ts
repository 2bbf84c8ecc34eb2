import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { GAMES } from '../../games';

export type GameWithExercise = Game & Required<Pick<Game, 'exercise'>>;

/** Returns the game that `id` names, or else asks for one. Undefined if the user cancels. */
export async function pickExercise(
  id: unknown,
  title: string,
  placeHolder: string,
): Promise<GameWithExercise | undefined> {
  const games = GAMES.filter((game): game is GameWithExercise => game.exercise !== undefined);
  const items = games.map((game) => ({ label: game.title, game }));
  const named = items.find(({ game }) => game.id === id);
  return (named ?? (await vscode.window.showQuickPick(items, { title, placeHolder })))?.game;
}
