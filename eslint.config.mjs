import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point inward: each folder of src/ may use only the folders named here. */
const MAY_USE = {
  engine: [],
  games: ['engine'],
  picture: ['engine'],
  testing: ['engine', 'games'],
  node: ['engine', 'testing'],
  cli: ['engine', 'games', 'picture', 'testing', 'node'],
  extension: ['engine', 'games', 'picture', 'testing'],
  webview: ['engine', 'picture'],
};
const PURE = ['engine', 'games', 'picture', 'testing'];

function boundary(folder, files = [`src/${folder}/**`], also = []) {
  const forbidden = Object.keys(MAY_USE).filter(
    (other) => ![folder, ...MAY_USE[folder], ...also].includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
      message: 'Imports point inward. See docs/architecture.md.',
    },
  ];
  if (folder !== 'extension')
    patterns.push({ regex: '^vscode$', message: 'Only src/extension talks to the editor.' });
  if (folder !== 'node' && folder !== 'cli')
    patterns.push({ regex: '^node:', message: 'This code also runs in a browser.' });
  if (PURE.includes(folder))
    patterns.push({ regex: '/ambient$', message: 'Pure code has no clock and no dice.' });
  if (folder !== 'cli') patterns.push({ regex: '/games/', message: 'Use the Game contract, not one game.' });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['*.mjs', 'test/**'], languageOptions: { globals: { ...globals.node, ...globals.mocha } } },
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
  Object.keys(MAY_USE).map((folder) => boundary(folder)),
  boundary('extension', ['src/extension/desktop.ts'], ['node']),
  {
    files: PURE.map((folder) => `src/${folder}/**`),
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
