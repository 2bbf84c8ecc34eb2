import * as vscode from 'vscode';
import { type Subject, SUBJECTS } from '../../verify/subjects';

/** Returns the exercise that `id` names, or else asks for one. Undefined if the user cancels. */
export async function pickExercise(
  id: unknown,
  title: string,
  placeHolder: string,
): Promise<Subject | undefined> {
  const items = SUBJECTS.map((subject) => ({ label: subject.title, subject }));
  const named = items.find(({ subject }) => subject.id === id);
  return (named ?? (await vscode.window.showQuickPick(items, { title, placeHolder })))?.subject;
}
