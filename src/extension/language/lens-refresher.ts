import * as vscode from 'vscode';
import { Debounce } from '../debounce';

/**
 * Tells the editor to ask for code lenses again. It also does so when the focus leaves a text that stays in
 * sight, because an editor that loses focus drops its pending request, as when a board is played at once.
 * Each refresh restarts the editor's wait of a quarter of a second, so a needless one delays the lenses.
 */
export class LensRefresher implements vscode.Disposable {
  private readonly emitter: vscode.EventEmitter<void> = new vscode.EventEmitter();
  readonly event: vscode.Event<void> = this.emitter.event;
  private readonly afterFocus: Debounce = new Debounce(() => this.refresh());
  private readonly subscription: vscode.Disposable = vscode.window.onDidChangeActiveTextEditor((active) => {
    if (vscode.window.visibleTextEditors.some((editor) => editor !== active)) this.afterFocus.schedule(150);
  });

  refresh(): void {
    this.emitter.fire();
  }

  dispose(): void {
    this.afterFocus.cancel();
    this.subscription.dispose();
    this.emitter.dispose();
  }
}
