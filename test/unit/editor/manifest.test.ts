import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { globSync } from 'tinyglobby';
import { withGames } from '../../../src/tooling/manifest';
import manifest from '../../../package.json';
import { FILE_KINDS } from '../../../src/games/files';
import { SUBJECTS } from '../../../src/verify/subjects';
import { ROOT } from '../../support/paths';

/** Returns the manifest as the build would write it with these extra games. */
function generated(...games) {
  const kinds = games.map((game) => ({ id: game.id, game, holds: 'board', format: game.format }));
  return JSON.parse(JSON.stringify(withGames(manifest, [...FILE_KINDS, ...kinds], SUBJECTS)));
}

const PLAY_ONLY = {
  id: 'hops',
  format: {
    extensions: ['.hops', '.hop'],
    language: { id: 'hops', title: 'Hops' },
    keepsTrailingSpaces: true,
  },
  controls: [
    { action: 'left', label: 'Move Left' },
    { action: 'hop', label: 'Hop' },
  ],
  settings: [{ name: 'pace', description: 'How fast.', values: { slow: 'Slowly.', fast: 'Quickly.' } }],
};

describe('The manifest', () => {
  it('is up to date with the list of games. If not, run npm run build', () => {
    assert.deepEqual(manifest, generated());
  });

  it('starts the extension for each panel that is restored after a reload, and for no other', () => {
    const source = globSync('src/extension/**/*.ts', { cwd: ROOT, absolute: true })
      .map((file) => fs.readFileSync(file, 'utf8'))
      .join('\n');
    const valueOf = (word) => (/^'(.*)'$/.exec(word) ?? new RegExp(`const ${word} = '(.*)'`).exec(source))[1];
    const restored = Array.from(source.matchAll(/registerWebviewPanelSerializer\(\s*([^,]+),/g), ([, word]) =>
      valueOf(word),
    );
    assert.ok(restored.includes('maze.panel'));
    assert.deepEqual(
      manifest.activationEvents.filter((event) => event.startsWith('onWebviewPanel:')).sort(),
      restored.map((type) => `onWebviewPanel:${type}`).sort(),
    );
  });

  it('gives a new game a language, commands and settings, with no files in media', () => {
    const { contributes, activationEvents, capabilities } = generated(PLAY_ONLY);
    assert.deepEqual(
      contributes.languages.find(({ id }) => id === 'hops'),
      {
        id: 'hops',
        aliases: ['Hops'],
        extensions: ['.hops', '.hop'],
        configuration: './media/languages/board.configuration.json',
      },
    );
    assert.deepEqual(contributes.grammars, manifest.contributes.grammars);
    assert.ok(activationEvents.includes('onLanguage:hops'));
    assert.equal(contributes.configurationDefaults['[hops]']['files.trimTrailingWhitespace'], false);
    assert.equal(contributes.commands.find(({ command }) => command === 'maze.hop').title, 'Hop');
    assert.deepEqual(contributes.configuration.properties['maze.hops.pace'], {
      type: 'string',
      enum: ['slow', 'fast'],
      default: 'slow',
      enumDescriptions: ['Slowly.', 'Quickly.'],
      description: 'How fast.',
    });
    assert.ok(capabilities.untrustedWorkspaces.restrictedConfigurations.includes('maze.program.hops'));
  });

  it('has no title that goes on from one that ends in an ellipsis, since the palette would run it first', () => {
    const titles = manifest.contributes.commands.map(({ title }) => title.toLowerCase());
    const typed = titles.filter((title) => title.endsWith('…')).map((title) => title.slice(0, -1));
    assert.deepEqual(
      titles.filter((title) => typed.some((start) => title.startsWith(`${start} `))),
      [],
    );
  });

  it('offers a play-only game only what it has', () => {
    const { menus, customEditors } = generated(PLAY_ONLY).contributes;
    const offered = (name) =>
      menus.commandPalette
        .find(({ command }) => command === `maze.${name}`)
        .when.split(' || ')
        .some((clause) => ['maze.game', 'maze.game == hops', 'resourceLangId == hops'].includes(clause));
    const has = ['play', 'left', 'hop', 'undo', 'export'];
    const lacks = ['right', 'hint', 'solve', 'paint', 'newGame', 'appendRun'];
    assert.deepEqual([...has, ...lacks].filter(offered), has);
    assert.deepEqual(customEditors, manifest.contributes.customEditors);
  });

  it('refuses a control whose action already means something else', () => {
    const withControl = (action, label) => () => generated({ ...PLAY_ONLY, controls: [{ action, label }] });
    assert.throws(withControl('left', 'Turn Left'), /'Turn Left' needs another action.*'Move Left'/);
    assert.throws(withControl('restart', 'Restart'), /'Restart' needs another action/);
  });
});
