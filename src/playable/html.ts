// Writes a set of levels into the page that the build made. `page/` is the script of that page.
import { printable } from '../core/text/printable';
import type { OutputKind } from '../core/writer';
import type { LevelSet } from './levels';

/** The page's file in dist/. It lacks only its title and its levels. */
export const TEMPLATE_FILE = 'playable.html';

const GENERATOR = '<meta name="generator" content="Maze Workbench">';

/** The kind of file that a page may replace. */
export const PAGE: OutputKind = {
  title: 'a playable page',
  extensions: ['.html', '.htm'],
  recognises: (text) => text.startsWith('<!DOCTYPE html>') && text.includes(GENERATOR),
};

/** Returns the whole page. No `<` of the user's reaches it, so nothing of theirs can become markup. */
export function toHtml(template: string, set: LevelSet): string {
  const title = printable(set.title).replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  const levels = JSON.stringify(set).replaceAll('<', '\\u003c');
  return template.replace(
    '<title></title>',
    () =>
      `${GENERATOR}\n<title>${title}</title>\n<script type="application/json" id="levels">${levels}</script>`,
  );
}
