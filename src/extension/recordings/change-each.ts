import type * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { showError } from '../errors';
import { baseName } from '../workspace/uris';

/** Changes each test once. One that cannot be changed is named in a message with `failure`, and does not stop the others. */
export async function changeEach(
  tests: readonly vscode.Uri[],
  failure: string,
  change: (test: vscode.Uri) => Promise<void>,
): Promise<void> {
  for (const test of new Map(tests.map((uri) => [uri.toString(), uri])).values()) {
    try {
      await change(test);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      showError(new UserError(`${baseName(test)} ${failure}. ${error.message}`));
    }
  }
}
