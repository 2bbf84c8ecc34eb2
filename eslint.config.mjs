import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point inward. Each part of src/ may use only the parts named here. */
const MAY_USE = {
  core: [],
  programs: ['core'],
  games: ['core'],
  render: ['core'],
  notations: ['core', 'games'],
  playable: ['core', 'games', 'notations'],
  recordings: ['core', 'games'],
  verify: ['core', 'games', 'notations', 'recordings', 'watch'],
  language: ['core', 'games', 'recordings'],
  watch: ['core', 'games', 'notations'],
  protocol: ['core'],
  session: ['core', 'games', 'notations', 'watch', 'protocol'],
  clock: ['core'],
  node: ['core'],
  marking: ['core', 'verify', 'node'],
  cli: [
    'playable',
    'core',
    'games',
    'notations',
    'render',
    'recordings',
    'verify',
    'language',
    'watch',
    'clock',
    'node',
    'marking',
  ],
  extension: [
    'playable',
    'core',
    'games',
    'notations',
    'render',
    'recordings',
    'verify',
    'language',
    'watch',
    'protocol',
    'session',
    'clock',
    'marking',
  ],
  tooling: ['core', 'games'],
  webview: ['core', 'render', 'protocol'],
};
/** These parts have no editor, Node, DOM, clock or unseeded random numbers. */
const PURE = [
  'core',
  'programs',
  'games',
  'notations',
  'render',
  'recordings',
  'verify',
  'language',
  'watch',
  'protocol',
  'session',
];
/** A game's folder has an index.ts. src/games/shared has none. */
const GAME_FOLDERS = readdirSync(new URL('src/games', import.meta.url)).filter((name) =>
  existsSync(new URL(`src/games/${name}/index.ts`, import.meta.url)),
);

/** A part is a folder or a single file. */
const filesOf = (part) => [`src/${part}/**`, `src/${part}.ts`];

function boundary(part, files = filesOf(part), alsoAllowed = []) {
  // The contract of a program imports nothing, so every part may use programs/.
  const allowed = [part, 'programs', ...MAY_USE[part], ...alsoAllowed];
  const forbidden = Object.keys(MAY_USE).filter((other) => !allowed.includes(other));
  const isSingleFile = existsSync(new URL(`src/${part}.ts`, import.meta.url));
  const toSource = isSingleFile ? '^\\./' : '^(\\.\\./)+';
  const patterns = [
    {
      regex: `${toSource}(${forbidden.join('|')})(/|$)`,
      message: 'Imports point inward. See docs/architecture.md.',
    },
  ];
  if (part !== 'extension') {
    patterns.push({ regex: '^vscode$', message: 'Only src/extension talks to the editor.' });
  }
  if (!['node', 'marking', 'cli', 'tooling'].includes(part)) {
    patterns.push({ regex: '^node:', message: 'This code also runs in a browser.' });
  }
  if (part !== 'cli' && part !== 'notations') {
    // One game would reach another as '../name', and other parts would reach it as '../games/name'.
    const toGames = part === 'games' ? '^(\\.\\./)+(games/)?' : '/games/';
    const otherGames = GAME_FOLDERS.filter((folder) => !allowed.includes(`games/${folder}`));
    patterns.push({
      regex: `${toGames}(${otherGames.join('|')})(/|$)`,
      message: 'Use the Game contract, not one game.',
    });
  }
  if (part === 'webview') {
    patterns.push({ regex: '/protocol$', allowTypeImports: true, message: 'A page imports only its types.' });
  }
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.mjs', 'test/**'], languageOptions: { globals: { ...globals.node, ...globals.mocha } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.keys(MAY_USE).map((part) => boundary(part)),
  GAME_FOLDERS.map((game) => boundary('games', filesOf(`games/${game}`), [`games/${game}`])),
  boundary('playable', ['src/playable/page/**'], ['protocol', 'session', 'clock', 'webview']),
  ['watch', 'verify'].map((part) => boundary(part, filesOf(`${part}/solver`), ['games/maze'])),
  boundary('extension', ['src/extension/desktop.ts'], ['node']),
  {
    files: PURE.flatMap(filesOf),
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Pure code has no clock. Take a Deadline.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
    },
  },
);
