import * as vscode from 'vscode';
import { DISCARDED } from '../workspace/renames';
import { afterRenames, sameUri } from '../workspace/uris';

/** Links from one document to another, which are kept with the workspace as a record of URIs. */
export class Links {
  constructor(
    private readonly state: vscode.Memento,
    private readonly key: string,
  ) {}

  get(from: vscode.Uri): vscode.Uri | undefined {
    const to = this.stored()[from.toString()];
    return typeof to === 'string' ? vscode.Uri.parse(to) : undefined;
  }

  async set(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    await this.state.update(this.key, { ...this.stored(), [from.toString()]: to.toString() });
  }

  /** Lists the documents that link to one. */
  sourcesOf(target: vscode.Uri): vscode.Uri[] {
    return this.all()
      .filter(([, to]) => sameUri(to, target))
      .map(([from]) => from);
  }

  /** Renames both ends of every link, and drops the links of an untitled document that was discarded. */
  async followRenames(event: vscode.FileRenameEvent): Promise<void> {
    const stayed: [string, string][] = [];
    const moved: [string, string][] = [];
    for (const link of this.all()) {
      const [from, to] = link.map((uri) => afterRenames(uri, event));
      if (from.scheme === DISCARDED || to.scheme === DISCARDED) continue;
      (sameUri(from, link[0]) ? stayed : moved).push([from.toString(), to.toString()]);
    }
    // A document that takes the name of another brings its own link.
    await this.state.update(this.key, Object.fromEntries([...stayed, ...moved]));
  }

  private all(): [vscode.Uri, vscode.Uri][] {
    return Object.keys(this.stored()).flatMap((key) => {
      const from = vscode.Uri.parse(key);
      const to = this.get(from);
      return to ? [[from, to]] : [];
    });
  }

  private stored(): Record<string, unknown> {
    return this.state.get(this.key) ?? {};
  }
}
