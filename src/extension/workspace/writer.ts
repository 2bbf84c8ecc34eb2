import * as vscode from 'vscode';
import { type Edit, smallestEdit } from '../../core/text/edits';
import { messageOf, UserError } from '../../core/user-error';
import { type Claim, type Folder, NEW_FILE, writeFiles } from '../../core/writer';
import { ignoreUserError, logError } from '../errors';
import type { Platform } from '../platform';
import { toWorkspaceEdit, withLineBreaksOf } from './edits';
import { deleteFile, filesIn, statOf, textOnDisk } from './files';
import { findDocument, showText } from './tabs';
import { baseName, folderOf } from './uris';

/** Writes files whole or not at all. Every failure is a `UserError` that says why. */
export class FileWriter {
  constructor(private readonly platform: Platform) {}

  /** Without a claim, the file must be new. */
  write(uri: vscode.Uri, text: string | Uint8Array, claim: Claim = NEW_FILE): Promise<void> {
    return writeFiles(
      this.filesAt(() => uri),
      [{ name: baseName(uri), text, claim }],
    );
  }

  /** Returns a folder, which is made when a file is written to it. */
  folder(root: vscode.Uri): Folder {
    const folder = this.filesAt((name) => vscode.Uri.joinPath(root, name));
    return {
      ...folder,
      async replace(files) {
        if (files.length > 0) await vscode.workspace.fs.createDirectory(root);
        await folder.replace(files);
      },
    };
  }

  private filesAt(uriOf: (name: string) => vscode.Uri): Folder {
    return {
      pathOf: (name) => vscode.workspace.asRelativePath(uriOf(name)),
      list: async (subfolder) => (await filesIn(uriOf(subfolder), '')).map(baseName),
      remove: (name) => deleteFile(uriOf(name)),
      replace: async (files) => {
        for (const { name, text } of files) await this.replace(uriOf(name), text);
      },
      async read(name) {
        const type = (await statOf(uriOf(name)))?.type ?? 0;
        if (!(type & vscode.FileType.File)) return undefined;
        const text = await textOnDisk(uriOf(name)).catch(ignoreUserError);
        // This API cannot say where a link leads.
        return { name: type & vscode.FileType.SymbolicLink ? '' : name, text };
      },
    };
  }

  /** Over a file with unsaved changes it edits the document, since writing behind it would make its next save fail. */
  private async replace(uri: vscode.Uri, text: string | Uint8Array): Promise<void> {
    if (typeof text === 'string' && findDocument(uri)?.isDirty) return this.writeThroughEditor(uri, text);
    const stat = await this.checkWritable(uri);
    if (uri.scheme === 'file' && this.platform.writeLocalFile)
      return this.platform.writeLocalFile(uri.fsPath, text);

    const { fs } = vscode.workspace;
    const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
    // Renaming over a link would replace the link, and this API cannot say where it leads.
    const isLink = (stat?.type ?? 0) & vscode.FileType.SymbolicLink;
    const sibling = isLink ? uri : vscode.Uri.joinPath(folderOf(uri), `.maze-${crypto.randomUUID()}.tmp`);
    try {
      await fs.writeFile(sibling, bytes);
      if ((await fs.stat(sibling)).size !== bytes.length) throw new UserError('The disk is full.');
      if (!isLink) await fs.rename(sibling, uri, { overwrite: true });
    } catch (error) {
      if (!isLink) await deleteFile(sibling).catch(logError);
      throw new UserError(messageOf(error));
    }
  }

  /** Replaces a document's text as one undoable edit, which is on disk when this returns. A failure takes the edit back. */
  async writeThroughEditor(uri: vscode.Uri, text: string): Promise<void> {
    const exists = uri.scheme === 'untitled' || (await this.checkWritable(uri));
    if (!exists && !findDocument(uri)) return this.replace(uri, text);
    const document = await vscode.workspace.openTextDocument(uri);
    const before = document.getText();
    const after = withLineBreaksOf(document, text);
    await applyEdits(document, smallestEdit(before, after));
    if (document.isUntitled) return;

    await saveUntrimmed(document);
    const { version, isDirty: failed } = document;
    const onDisk = await textOnDisk(uri).catch(ignoreUserError);
    // The save worked if the file holds our text, or that text as save actions have changed it.
    // If the user has typed since, the file cannot be compared, and the editor's own word is taken.
    if (onDisk === after || (document.version === version ? onDisk === document.getText() : !failed)) return;
    if (document.version === version) await applyEdits(document, smallestEdit(document.getText(), before));
    throw new UserError('The editor could not write the file.');
  }

  /** Edits a file, and saves it unless the user has unsaved changes of their own in it. */
  async edit(uri: vscode.Uri, editsFor: (text: string) => Edit[] | Promise<Edit[]>): Promise<void> {
    await this.checkWritable(uri);
    const document = await vscode.workspace.openTextDocument(uri);
    const { isDirty, version } = document;
    const edits = await editsFor(document.getText());
    if (document.version !== version) throw new UserError('The file changed meanwhile. Try again.');
    await applyEdits(document, edits);
    if (!isDirty && document.isDirty && !(await document.save()))
      throw new UserError('The editor could not write the file.');
  }

  /** Returns what is known of the file, if it exists. */
  private async checkWritable(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
    if (!vscode.workspace.fs.isWritableFileSystem(uri.scheme))
      throw new UserError('Its file system is read-only.');
    const stat = await statOf(uri);
    if (!stat && !(await statOf(folderOf(uri)))) throw new UserError('Its folder does not exist.');
    if (stat && stat.type & vscode.FileType.Directory) throw new UserError('This is a folder. Name a file.');
    const locked = stat && uri.scheme === 'file' && this.platform.isLocalFileReadOnly?.(uri.fsPath);
    if (locked || (stat?.permissions ?? 0) & vscode.FilePermission.Readonly)
      throw new UserError('The file is read-only.');
    return stat;
  }
}

async function applyEdits(document: vscode.TextDocument, edits: readonly Edit[]): Promise<void> {
  if (edits.length > 0 && !(await vscode.workspace.applyEdit(toWorkspaceEdit(document, edits))))
    throw new UserError('The editor refused the edit.');
}

/** Saves without save actions, which would trim a `.txt` board's trailing floor, or make a save differ from what the game wrote. */
async function saveUntrimmed(document: vscode.TextDocument): Promise<void> {
  const settings = vscode.workspace.getConfiguration(undefined, document);
  if (!settings.get('files.trimTrailingWhitespace') && !settings.get('editor.formatOnSave')) {
    await document.save();
    return;
  }
  await showText(document.uri);
  await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
}
