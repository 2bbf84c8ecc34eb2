// What a program can be verified and marked as: each game that is an exercise, and a maze solver.
import type { Exercise, InteractiveExercise, ScriptedExercise } from '../core/exercise';
import type { Game } from '../core/game';
import { GAMES } from '../games';
import { solverExercise } from './solver';

/** A scripted exercise is compared with its game's engine. One that has a judge of its own needs no game. */
export type Subject =
  | (Game & { readonly exercise: Exercise })
  | (Pick<Game, 'id' | 'title'> & { readonly exercise: InteractiveExercise });

export const SOLVER: Subject = { id: 'solver', title: 'Maze Solver', exercise: solverExercise };

export const SUBJECTS: readonly Subject[] = [
  ...GAMES.filter((game): game is Game & Subject => game.exercise !== undefined),
  SOLVER,
];

export function isScripted(
  subject: Game | Subject,
): subject is Game & { readonly exercise: ScriptedExercise } {
  return subject.exercise !== undefined && !('judge' in subject.exercise);
}
