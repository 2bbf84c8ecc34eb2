// Uses VS Code through its workbench, as a person would.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { CACHE, folderWith } from './paths';
import { View } from './view';
import { eventually } from './wait';
import { openWindow, SHORTCUTS } from './window';

/** The shortcuts for which a Mac has other keys, and not only Cmd for Ctrl. */
const MAC_KEYS = {
  'ControlOrMeta+Home': 'Meta+ArrowUp',
  'ControlOrMeta+End': 'Meta+ArrowDown',
  'ControlOrMeta+y': 'Meta+Shift+z',
};

export class Workbench {
  /** What the extension's pages wrote to the console as errors, blocked content included. */
  pageErrors = [];
  page;
  close;
  folder;
  hasMacKeys = false;
  /** The folder has these settings, whatever else a test configures. */
  settings = {};
  configurations = 0;

  async start(files, options = {}) {
    this.folder = files && folderWith(files);
    ({ page: this.page, close: this.close } = await openWindow({ folder: this.folder, ...options }));
    this.page.setDefaultTimeout(20_000);
    this.page.on('console', (message) => {
      const ours = /^$|\/(fake\.html|dist\/(panel|painter)\.js|media\/styles\/)/.test(message.location().url);
      if (message.type() === 'error' && ours) this.pageErrors.push(message.text());
    });
    this.page.on(
      'pageerror',
      (error) => /dist\/(panel|painter)\.js/.test(error.stack ?? '') && this.pageErrors.push(error.stack),
    );
    await this.ready();
    return this;
  }

  /** Gives an open window other files and settings, and waits until it has seen them. */
  async refill(files, settings) {
    for (const name of fs.readdirSync(this.folder).filter((each) => each !== '.vscode'))
      fs.rmSync(path.join(this.folder, name), { recursive: true });
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.settings = settings;
    await this.configure({});
    await this.keys(
      SHORTCUTS['workbench.files.action.refreshFilesExplorer'],
      SHORTCUTS['workbench.action.closePanel'],
    );
  }

  async ready() {
    await this.page.locator('.monaco-workbench .statusbar-item').first().waitFor({ timeout: 60_000 });
    this.hasMacKeys = (await this.page.locator('.monaco-workbench.mac').count()) > 0;
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  row(label) {
    const exactly = new RegExp(`^\\s*${label.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}$`);
    return this.quickInput
      .locator('.monaco-list-row', { has: this.page.locator('.label-name', { hasText: exactly }) })
      .first();
  }

  /** Opens the palette on some text, until `found` holds. It tries again, since a page may swallow the key. */
  async palette(text, found) {
    const input = this.quickInput.locator('input').first();
    const isOpen = () => this.quickInput.isVisible();
    await eventually(async () => {
      if (await isOpen()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press(SHORTCUTS['workbench.action.quickOpen']);
      await input.fill(text, { timeout: 2000 });
      const outcome = await eventually(async () => ((await found()) ? 'found' : !(await isOpen())), 2.5);
      return outcome === 'found';
    }, 40);
  }

  /**
   * Chooses a row of the palette exactly once. Looking and clicking are one step in the page. A click from outside
   * can take effect and still time out, or land on a row that the list has meanwhile given to another item.
   */
  choose(text, label, folder = undefined) {
    const clickRow = ([wanted, where]) => {
      const row = [...document.querySelectorAll('.quick-input-widget .monaco-list-row')].find(
        (each) =>
          each.querySelector('.label-name')?.textContent.trim() === wanted &&
          (where === undefined || (each.querySelector('.label-description')?.textContent ?? '') === where),
      );
      if (!row?.checkVisibility()) return false;
      row.click();
      return true;
    };
    return this.palette(text, () => this.page.evaluate(clickRow, [label, folder]));
  }

  command(title) {
    return this.choose(`>${title}`, title);
  }

  /** The titles of the extension's commands that the palette offers now. */
  async offered(...titles) {
    const found = [];
    for (const title of titles) {
      await this.palette('>Maze: Play Default Board', () => this.row('Maze: Play Default Board').isVisible());
      await this.quickInput.locator('input').first().fill(`>Maze: ${title}`);
      await eventually(
        async () =>
          !(await this.quickInput.locator('.monaco-list-row').first().innerText()).startsWith(
            'Maze: Play Default',
          ),
      );
      if (await this.row(`Maze: ${title}`).isVisible()) found.push(title);
    }
    await this.page.keyboard.press('Escape');
    return found;
  }

  async pick(label) {
    await this.row(label).click();
  }

  /** Answers an input box, and returns what it had suggested. A list of the same title is not answered. */
  async answer(title, text = undefined) {
    await this.quickInput
      .filter({ hasNot: this.page.locator('.quick-input-list:visible') })
      .locator('.quick-input-title', { hasText: title })
      .waitFor();
    const input = this.quickInput.locator('.quick-input-box input');
    const suggested = await eventually(async () =>
      text !== undefined ? input.inputValue() : (await input.inputValue()) || false,
    );
    if (text !== undefined) await input.fill(text);
    await input.press('Enter');
    return suggested;
  }

  async dialog(question, button) {
    await this.page
      .locator('.monaco-dialog-box', { hasText: question })
      .getByRole('button', { name: button, exact: true })
      .click();
  }

  /** Types a path into the editor's own save dialog. */
  async saveInDialog(file) {
    const input = this.quickInput.locator('.quick-input-box input');
    // A second Enter could reach the file's text, so the button is clicked.
    const ok = this.quickInput.getByRole('button', { name: 'OK' });
    await ok.waitFor();
    // The dialog puts its suggestion over whatever is typed before it has listed its first folder.
    await eventually(async () => /[^/\\]$/.test(await input.inputValue()));
    await this.row('..').waitFor();
    // It also ignores that while it is listing a folder.
    await eventually(async () => {
      if (await this.quickInput.isHidden()) return true;
      if ((await input.inputValue({ timeout: 1000 })) === file) await ok.click({ timeout: 1000 });
      else await input.fill(file, { timeout: 1000 });
      return false;
    });
  }

  notification(text) {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText: text }).first();
  }

  /** The folder must match too, since the list keeps the files of earlier suites for a while. */
  async open(name) {
    await this.choose(name, path.basename(name), path.parse(name).dir);
    await this.page
      .locator(
        `.editor-group-container.active .monaco-editor.focused[data-uri$="${encodeURIComponent(path.basename(name))}"]`,
      )
      .waitFor();
  }

  inExplorer(name) {
    return this.page.locator('.explorer-folders-view').getByText(name, { exact: true });
  }

  /** Renames a file in the explorer. It tries again, since a page that has just loaded may take the keyboard. */
  async rename(name, newName) {
    const field = this.page.locator('.explorer-folders-view input');
    await eventually(async () => {
      if (await field.isVisible()) await this.keys('Escape');
      await this.inExplorer(name).click();
      await this.keys('F2');
      assert.equal(await field.inputValue({ timeout: 5000 }), name);
      await field.fill(newName, { timeout: 5000 });
    }, 60);
    await this.keys('Enter');
  }

  /**
   * Picks an item of a row's context menu. The menu is opened again if it closes, or lacks the item because the
   * extension is still being loaded. It takes no click in its first moments, so Enter is used.
   */
  async pickFromMenu(row, name) {
    const item = this.page.getByRole('menuitem', { name });
    const soon = { timeout: 3000 };
    await eventually(async () => {
      if (await item.isHidden()) {
        if (await this.page.locator('.context-view .monaco-menu').isVisible()) await this.keys('Escape');
        await row.click({ button: 'right' });
      }
      await item.hover(soon);
      return item.evaluate((link) => link.parentElement.classList.contains('focused'), undefined, soon);
    }, 40);
    await this.keys('Enter');
  }

  editor(name) {
    return this.page
      .locator(`.editor-instance .monaco-editor[data-uri$="${encodeURIComponent(name)}"]`)
      .first();
  }

  tab(name) {
    return this.page
      .locator('.tabs-container .tab', { has: this.page.getByText(name, { exact: true }) })
      .first();
  }

  lens(text) {
    return this.page.locator('.codelens-decoration').getByText(text, { exact: typeof text === 'string' });
  }

  /** The verdict in the status bar. */
  verdict(text) {
    return this.page
      .locator('.statusbar-item[id$="maze.verdict"]')
      .getByText(text, { exact: typeof text === 'string' });
  }

  /** The verdict beside a file's text, with its line from 1. A style draws it, so it is not in the page's text. */
  verdictBeside(name) {
    return this.editor(name)
      .locator('.view-line [class*="ced-"]')
      .last()
      .evaluate((note) => {
        const line = note.closest('.view-line');
        const above = [...line.parentElement.children].filter((other) => other.offsetTop < line.offsetTop);
        const edge = note.closest('.monaco-editor').querySelector('.minimap').getBoundingClientRect();
        const editor = note.closest('.monaco-editor').getBoundingClientRect();
        return {
          text: getComputedStyle(note, '::after').content.slice(1, -1),
          line: above.length + 1,
          fits: note.getBoundingClientRect().right <= (edge.width > 0 ? edge.left : editor.right),
        };
      });
  }

  /** Clicks a lens that opens a panel. VS Code first shows a reopened file's old lenses, which do nothing. */
  async playByLens(text) {
    await eventually(async () => {
      await this.lens(text).and(this.page.locator('a')).click({ timeout: 5000 });
      await this.page.locator('.tabs-container .tab', { hasText: /^Play / }).waitFor({ timeout: 4000 });
    }, 40);
    return this.panel();
  }

  /** Puts the cursor in a file's text, counting from 1. */
  async goTo(name, line, column) {
    await this.editor(name).click({ position: { x: 300, y: 400 } });
    await this.keys(
      'ControlOrMeta+Home',
      ...Array(line - 1).fill('ArrowDown'),
      ...Array(column - 1).fill('ArrowRight'),
    );
  }

  async keys(...keys) {
    for (const key of keys) {
      const onMac = MAC_KEYS[key] ?? key.replace('ControlOrMeta', 'Meta');
      await this.page.keyboard.press(this.hasMacKeys ? onMac : key);
    }
  }

  async play(name) {
    await this.open(name);
    await this.keys(SHORTCUTS['maze.play']);
    return this.panel({ focused: true });
  }

  panel({ focused = false } = {}) {
    return View.find(this.page, '.console', focused);
  }

  painter() {
    return View.find(this.page, '.painter', false);
  }

  async reload() {
    await Promise.all([
      this.page.waitForEvent('load', { timeout: 60_000 }),
      this.command('Developer: Reload Window'),
    ]);
    await this.ready();
  }

  /** Writes the folder's own settings, and waits until the window's title shows that the editor has read them. */
  configure(settings) {
    const title = `Settings ${++this.configurations}.`;
    const text = JSON.stringify({ ...this.settings, ...settings, 'window.title': title });
    return eventually(async () => {
      this.write('.vscode/settings.json', text);
      await eventually(async () => (await this.page.title()).includes(title), 3);
    }, 60);
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), 'utf8');
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  async holds(name, text) {
    await eventually(() => assert.equal(this.read(name), text));
  }

  screenshot(name) {
    return this.page.screenshot({
      path: path.join(CACHE, 'screenshots', `${name.replace(/\W+/g, '-').slice(0, 80)}.png`),
    });
  }

  /** Keeps a screenshot, and adds the window's tabs, questions and notices to the error, for those who have only the log. */
  async explainFailure({ title, err }) {
    await this.screenshot(`failed ${title}`);
    const parts = '.tabs-container .tab, .quick-input-widget, .monaco-dialog-box, .notification-toast';
    const texts = await this.page.locator(parts).filter({ visible: true }).allInnerTexts();
    err.stack += `\nThe window showed: ${JSON.stringify(texts.map((text) => text.slice(0, 200)))}`;
  }

  /** Closes every tab, and drops unsaved changes. */
  async clear() {
    await this.keys('Escape');
    const isClear = async () => {
      if (await this.quickInput.isVisible())
        await this.quickInput.locator('input').first().press('Escape', { timeout: 1000 });
      if (await this.page.locator('.monaco-dialog-box').isVisible())
        await this.dialog('save the changes', "Don't Save");
      return (await this.page.locator('.tabs-container .tab').count()) === 0;
    };
    // A page that is just being closed may swallow the key.
    await eventually(async () => {
      await this.keys(SHORTCUTS['workbench.action.closeAllEditors']);
      await eventually(isClear, 3);
    }, 40);
    if (await this.notification('').isVisible()) await this.command('Notifications: Clear All Notifications');
  }
}

/** A window takes long to open, so the suites of a process share two: one with a folder, and one without. */
const sharedWindows = { withFolder: new Workbench(), withoutFolder: new Workbench() };

// The benchmark uses this module without mocha.
globalThis.after?.(() => Promise.all(Object.values(sharedWindows).map((workbench) => workbench.close?.())));

/**
 * Gives a suite a window whose folder holds only these files and settings. Each test starts with no tabs, and fails
 * on any error from a page. A suite that has options for `openWindow` gets a window of its own.
 */
export function useWorkbench(files, { settings = {}, ownWindow = false, ...options } = {}) {
  const isShared = !ownWindow && Object.keys(options).length === 0;
  const workbench = isShared ? sharedWindows[files ? 'withFolder' : 'withoutFolder'] : new Workbench();
  before(async () => {
    if (!workbench.page) {
      workbench.settings = settings;
      await workbench.start(
        files && { ...files, '.vscode/settings.json': JSON.stringify(settings) },
        // The explorer would select a file when its editor has opened, whatever has been selected since.
        { ...options, settings: { 'explorer.autoReveal': false } },
      );
    } else {
      await workbench.page.bringToFront();
      if (files) await workbench.refill(files, settings);
    }
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await workbench.explainFailure(this.currentTest);
    await workbench.clear();
    assert.deepEqual(workbench.pageErrors.splice(0), []);
  });
  if (!isShared) after(() => workbench.close?.());
  return workbench;
}
