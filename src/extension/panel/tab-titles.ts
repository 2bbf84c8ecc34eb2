// After a reload, the editor hands a panel back only when its tab is first shown. Until then the tab is
// dormant, and its label is all that ties it to a stored game. So no two games share a label.
import * as vscode from 'vscode';
import type { GameRecord } from '../../session/record';
import { PANEL_VIEW_TYPE } from '../page';
import { baseName, sameUri } from '../workspace/uris';

/** Names a board's tab. If another board has the same name, it adds as much of the folder as tells them apart. */
export function titleFor(board: vscode.Uri, others: readonly vscode.Uri[]): string {
  const title = `Play ${baseName(board)}`;
  const namesakes = others.filter((other) => !sameUri(other, board) && baseName(other) === baseName(board));
  const folders = (uri: vscode.Uri, depth: number): string =>
    uri.path.split('/').slice(0, -1).slice(-depth).join('/');
  if (namesakes.length === 0) return title;
  let depth = 1;
  const isShared = (): boolean => namesakes.some((other) => folders(other, depth) === folders(board, depth));
  while (depth < board.path.split('/').length && isShared()) depth++;
  return folders(board, depth) ? `${title} (${folders(board, depth)})` : title;
}

/** Says whether a title names this board, with or without its folder. */
export function isTitleOf(title: string, board: vscode.Uri): boolean {
  const plain = titleFor(board, []);
  return title === plain || title.startsWith(`${plain} (`);
}

export function isPanelTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL_VIEW_TYPE);
}

/** A record of version 1 has no title of its own. */
export function titleIn(record: GameRecord): string {
  return record.title ?? titleFor(vscode.Uri.parse(record.uri), []);
}

export function tabTitled(title: string): vscode.Tab | undefined {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find((tab) => isPanelTab(tab) && tab.label === title);
}
