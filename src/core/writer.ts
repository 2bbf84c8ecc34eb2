// The command, the marker and the editor write and remove files through this module. It replaces only
// what the user named, or what we wrote ourselves.
import { UserError } from './user-error';

/** A file that is already there. */
export interface OldFile {
  /** Its name after any links, or an empty text if that is not known. */
  readonly name: string;
  /** Absent if it cannot be read. */
  readonly text?: string;
}

/** A kind of file that the user may name, such as a picture. */
export interface OutputKind {
  /** Completes the sentence "It is not …". */
  readonly title: string;
  /** A file whose name has one of these endings is of this kind, whatever it holds. */
  readonly extensions: readonly string[];
  recognises(text: string): boolean;
}

/** Says why a file may be replaced. */
export type Claim =
  /** The user named the file. It must be of the kind that is being written. */
  | { readonly named: OutputKind }
  /** We chose the name. The file must hold what we wrote there earlier. */
  | { readonly isOurs: (text: string) => boolean }
  /** The user has agreed to lose this very file, or it lies in our private storage. */
  | 'granted';

/** The claim of a file that must not exist yet. */
export const NEW_FILE: Claim = { isOurs: () => false };

export interface Output<Content = string> {
  readonly name: string;
  readonly text: Content;
  readonly claim: Claim;
}

/** A text, or the bytes of a picture. */
export type AnyOutput = Output<string | Uint8Array>;

/** The files under one folder, on a local disk or in the editor's file system. */
export interface Folder {
  /** Returns the path by which the user knows a file. */
  pathOf(name: string): string;
  /** Returns undefined if there is no ordinary file of that name. */
  read(name: string): Promise<OldFile | undefined>;
  /** Lists the names in a subfolder. One that does not exist is empty. */
  list(subfolder: string): Promise<string[]>;
  /** Replaces each file in one step. Only `writeFiles` may call this. */
  replace(files: readonly AnyOutput[]): Promise<void>;
  /** Only `removeFile` may call this. */
  remove(name: string): Promise<void>;
}

export class WriteError extends UserError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`Cannot write '${path}'. ${reason}`);
  }
}

/** An output whose text may not be known yet. */
export type Planned = Omit<Output, 'text'> & Partial<Pick<AnyOutput, 'text'>>;

/** Says why a file may not be written. Returns undefined if it may. */
export async function refusalOf(folder: Folder, { name, text, claim }: Planned): Promise<string | undefined> {
  if (claim === 'granted') return undefined;
  const old = await folder.read(name);
  // Nothing is lost with an empty file, or with one that already holds the text.
  if (!old || (old.text !== undefined && [text, ''].includes(old.text))) return undefined;
  if ('isOurs' in claim) {
    if (old.text !== undefined && claim.isOurs(old.text)) return undefined;
    return 'The file that is there was not written by Maze Workbench, or has been changed since. Move it, or write somewhere else.';
  }
  const kind = claim.named;
  if (kind.extensions.some((ending) => old.name.toLowerCase().endsWith(ending))) return undefined;
  if (old.text !== undefined && kind.recognises(old.text)) return undefined;
  return `The file that is there is not ${kind.title}. Choose another name, or delete that file first.`;
}

/**
 * Lets long work fail before it starts.
 * @throws WriteError if `writeFiles` would refuse one of the files.
 */
export async function checkFiles(folder: Folder, files: readonly Planned[]): Promise<void> {
  for (const file of files) {
    const refusal = await refusalOf(folder, file);
    if (refusal) throw new WriteError(folder.pathOf(file.name), refusal);
  }
}

/**
 * Writes files that belong together. If one may not be replaced, none is.
 * @throws UserError if a file may not or cannot be written.
 */
export async function writeFiles(folder: Folder, files: readonly AnyOutput[]): Promise<void> {
  await checkFiles(folder, files);
  await folder.replace(files);
}

/** Removes a file if it holds what we wrote, and leaves any other alone. */
export async function removeFile(
  folder: Folder,
  name: string,
  isOurs: (text: string) => boolean,
): Promise<void> {
  const text = (await folder.read(name))?.text;
  if (text !== undefined && isOurs(text)) await folder.remove(name);
}
