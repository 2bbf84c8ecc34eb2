// Shows a student's files as read-only documents, since they may lie inside an archive.
import * as vscode from 'vscode';
import { MAX_FILE_BYTES } from '../../core/limits';
import { decode } from '../../core/text/decode';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import type { SubmittedFile } from '../../marking/request';

const SCHEME = 'maze-submission';

export class SourceViewer implements vscode.Disposable {
  private readonly texts: Map<string, string> = new Map();
  private readonly changes: vscode.EventEmitter<vscode.Uri> = new vscode.EventEmitter();
  private readonly provider: vscode.Disposable = vscode.workspace.registerTextDocumentContentProvider(
    SCHEME,
    {
      onDidChange: this.changes.event,
      provideTextDocumentContent: (uri) => this.texts.get(uri.toString()),
    },
  );

  /** Asks which file, if there are several. The sources come first. */
  async open(student: string, files: readonly SubmittedFile[]): Promise<void> {
    const items = files
      .filter(({ bytes }) => bytes.length <= MAX_FILE_BYTES)
      .sort((a, b) => Number(b.isSource) - Number(a.isSource))
      // A label would turn `$(name)` into an icon.
      .map((file) => ({ label: printable(file.name).replaceAll('$(', '\\$('), file }));
    if (items.length === 0) throw new UserError('The submission has no file to show.');
    const options = { title: `The files of ${printable(student)}`, ignoreFocusOut: true };
    const picked = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, options);
    if (!picked) return;
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${student}/${picked.file.name}` });
    this.texts.set(uri.toString(), decode(picked.file.bytes));
    this.changes.fire(uri);
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside });
  }

  dispose(): void {
    vscode.Disposable.from(this.provider, this.changes).dispose();
  }
}
