import * as vscode from 'vscode';

const URI = vscode.Uri.from({ scheme: 'maze-report', path: '/Verify My Program' });

/** Shows the last verification's report as a read-only document. An output channel would open at its end. */
export class ReportDocument implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private text: string = 'Run Verify My Program to see its report here.\n';
  private readonly changed: vscode.EventEmitter<vscode.Uri> = new vscode.EventEmitter();
  readonly onDidChange: vscode.Event<vscode.Uri> = this.changed.event;
  private readonly registration: vscode.Disposable = vscode.workspace.registerTextDocumentContentProvider(
    URI.scheme,
    this,
  );

  provideTextDocumentContent(): string {
    return this.text;
  }

  async show(text: string): Promise<void> {
    this.text = text;
    this.changed.fire(URI);
    await vscode.window.showTextDocument(URI, { selection: new vscode.Range(0, 0, 0, 0), preview: false });
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }
}
