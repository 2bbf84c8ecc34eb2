// Asks what is to be marked, and how.
import * as vscode from 'vscode';
import { count } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import { recognise } from '../../marking/downloads/systems';
import { isLitter } from '../../marking/submissions/litter';
import { statOf } from '../workspace/files';
import { baseName, folderOf } from '../workspace/uris';

export const TITLE = 'Mark Submissions';
export const RESULTS_FOLDER = 'maze-marks';

/** Such a file in a class's folder is the marker's own, as a roster or the weights are. */
const SHEET = /\.(csv|tsv|json|xlsx?|ods)$/i;
const LANGUAGES = 'Java, Python, JavaScript, C#, C and C++';

/** The command's options of the same names. `starter`, `weights`, `gradebook` and `allowRead` are paths. */
export interface Choices {
  /** The path of a file to mark, in place of all that the folder holds. */
  readonly download?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly starter?: string;
  readonly weights?: string;
  readonly build?: string;
  readonly program?: string;
  readonly allowRead?: string;
  /** Any text means that submissions are not confined. */
  readonly unconfined?: string;
}

interface Question {
  readonly label: string;
  readonly otherwise: string;
  /** Gives undefined if the user cancels, and an empty text for no value. */
  ask(value: string | undefined, folder: vscode.Uri): PromiseLike<string | undefined>;
}

const AUTOMATIC = `Automatic for ${LANGUAGES}`;
const CONFINED = "Each program sees only its own files and the system's tools, and has no network.";
const UNCONFINED = 'The programs can read and change whatever you can, the marks included.';

const QUESTIONS: Readonly<Record<keyof Choices, Question>> = {
  download: {
    label: 'Download',
    otherwise: 'Everything in the folder',
    ask: (value, folder) => askPath(value, folder, 'file', 'The zip file from Moodle, Canvas or Blackboard'),
  },
  gradebook: {
    label: 'Gradebook',
    otherwise: 'None',
    ask: (value, folder) =>
      askPath(value, folder, 'file', "The course system's sheet, of which a copy is filled"),
  },
  column: {
    label: 'Gradebook column',
    otherwise: 'Its only assignment',
    ask: (value) =>
      vscode.window.showInputBox({
        title: TITLE,
        prompt: "The assignment's title or number, if the sheet has several.",
        value,
        ignoreFocusOut: true,
      }),
  },
  starter: {
    label: 'Starter files',
    otherwise: 'None',
    ask: (value, folder) => askPath(value, folder, 'folder', 'The files to add to each submission'),
  },
  weights: {
    label: 'Weights',
    otherwise: '1 for each rule',
    ask: (value, folder) => askPath(value, folder, 'file', 'The weights of rules, as JSON or CSV'),
  },
  build: {
    label: 'Build command',
    otherwise: AUTOMATIC,
    ask: (value) => askCommand(value, 'The command that builds a submission', 'make'),
  },
  program: {
    label: 'Program command',
    otherwise: AUTOMATIC,
    ask: (value) => askCommand(value, 'The command that runs a submission', './game'),
  },
  allowRead: {
    label: 'Also readable',
    otherwise: "Only the system's tools",
    ask: (value, folder) => askPath(value, folder, 'folder', 'A folder that the programs may read'),
  },
  unconfined: { label: 'Confinement', otherwise: 'On', ask: askConfinement },
};

/** A dialog that cannot offer both, as on Windows and Linux, offers folders. */
export async function pickClass(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: "The course system's download, or the folder that holds the submissions",
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    canSelectFiles: true,
    canSelectFolders: true,
  });
  return picked?.[0];
}

/** Returns the class's folder. A file is a download in that folder. */
export async function placeOf(picked: vscode.Uri): Promise<{ folder: vscode.Uri; download?: string }> {
  const isFile = (((await statOf(picked))?.type ?? 0) & vscode.FileType.File) !== 0;
  return isFile ? { folder: folderOf(picked), download: picked.fsPath } : { folder: picked };
}

/** @throws UserError if the folder has no submissions. */
export async function submissionsIn(folder: vscode.Uri, choices: Choices): Promise<string[]> {
  const { download, starter, weights, gradebook } = choices;
  if (download !== undefined) return [download];
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => {
    throw new UserError(`The folder ${folder.fsPath} cannot be read.`);
  });
  const items = entries.map(([name, type]) => ({ name, isFolder: (type & vscode.FileType.Directory) !== 0 }));
  const handedIn = items.filter(({ name }) => name !== RESULTS_FOLDER && !isLitter(name));
  if (recognise(handedIn, { name: baseName(folder), isPicked: true })) return [folder.fsPath];
  const paths = entries
    .filter(([name, type]) => type & vscode.FileType.Directory || !SHEET.test(name))
    .filter(([name]) => !name.startsWith('.') && !isLitter(name) && name !== RESULTS_FOLDER)
    .map(([name]) => vscode.Uri.joinPath(folder, name).fsPath)
    .filter((path) => ![starter, weights, gradebook].includes(path));
  if (paths.length === 0)
    throw new UserError(
      `${baseName(folder)} has no submissions. It needs a folder, an archive or a file for each student.`,
    );
  return paths.sort();
}

/** Shows the choices, and lets each be changed, until the user starts the marking. Undefined if they cancel. */
export async function review(folder: vscode.Uri, initial: Choices): Promise<Choices | undefined> {
  let choices = initial;
  for (;;) {
    const submissions = await submissionsIn(folder, choices);
    // Only the marker can count the students of a download.
    const mayBeDownload =
      submissions.length === 1 && (submissions[0] === folder.fsPath || /\.zip$/i.test(submissions[0]));
    const what = mayBeDownload
      ? baseName(vscode.Uri.file(submissions[0]))
      : count(submissions.length, 'submission');
    const items: (vscode.QuickPickItem & { name?: keyof Choices })[] = [
      {
        label: `Mark ${what}`,
        description: `into ${baseName(folder)}/${RESULTS_FOLDER}`,
        detail: choices.unconfined ? UNCONFINED : CONFINED,
      },
      { label: 'Options', kind: vscode.QuickPickItemKind.Separator },
      ...(Object.keys(QUESTIONS) as (keyof Choices)[]).map((name) => ({
        name,
        label: QUESTIONS[name].label,
        description: choices[name] ?? QUESTIONS[name].otherwise,
      })),
    ];
    const picked = await vscode.window.showQuickPick(items, {
      title: TITLE,
      placeHolder: 'Start the marking, or pick an option to change it',
      ignoreFocusOut: true,
    });
    if (!picked?.name) return picked && choices;
    const answer = await QUESTIONS[picked.name].ask(choices[picked.name], folder);
    if (answer !== undefined) choices = { ...choices, [picked.name]: answer.trim() || undefined };
  }
}

async function askPath(
  value: string | undefined,
  folder: vscode.Uri,
  kind: 'file' | 'folder',
  title: string,
): Promise<string | undefined> {
  if (value !== undefined) {
    const none = 'Use none';
    const action = await vscode.window.showQuickPick([`Choose another ${kind}…`, none], { title });
    if (action === undefined) return undefined;
    if (action === none) return '';
  }
  const picked = await vscode.window.showOpenDialog({
    title,
    defaultUri: folder,
    canSelectFiles: kind === 'file',
    canSelectFolders: kind === 'folder',
  });
  return picked?.[0].fsPath;
}

async function askConfinement(): Promise<string | undefined> {
  const items = [
    { label: 'On', detail: CONFINED, value: '' },
    { label: 'Off', detail: UNCONFINED, value: 'Off' },
  ];
  return (await vscode.window.showQuickPick(items, { title: 'Confinement', ignoreFocusOut: true }))?.value;
}

function askCommand(
  value: string | undefined,
  what: string,
  example: string,
): PromiseLike<string | undefined> {
  const prompt = `${what}. Leave it empty for ${LANGUAGES}.`;
  return vscode.window.showInputBox({
    title: TITLE,
    prompt,
    value,
    placeHolder: example,
    ignoreFocusOut: true,
  });
}
