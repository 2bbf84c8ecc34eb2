// Writes the bundles in dist/. With --debug they are readable and have source maps.

import { chmodSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const debug = process.argv.includes('--debug');

// jsonc-parser's CommonJS build hides its imports from bundlers, so ES modules are preferred.
const common = {
  bundle: true,
  minify: !debug,
  sourcemap: debug,
  target: 'es2023',
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
};
// Dynamic imports become plain requires inside one file, and so only put off running a module.
const node = { platform: 'node' };
const page = { format: 'iife', loader: { '.svg': 'text' } };

// Each `import * as vscode` would copy the whole API at start-up. Through this module it is copied once.
const oneApi = {
  name: 'one-api',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ namespace }) =>
      namespace === 'api' ? { external: true } : { path: 'vscode', namespace: 'api' },
    );
    bundler.onLoad({ filter: /.*/, namespace: 'api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

const bundles = {
  cli: { ...node, entryPoints: ['src/cli/main.ts'], external: ['./cli-full.js'] },
  'cli-full': { ...node, entryPoints: ['src/cli/full.ts'] },

  browser: { format: 'cjs', entryPoints: ['src/extension/browser.ts'], plugins: [oneApi] },
  panel: { ...page, entryPoints: ['src/webview/panel/main.ts'] },
  painter: { ...page, entryPoints: ['src/webview/painter/main.ts'] },
};

/**
 * On Node the extension is split at its dynamic imports, so that a feature is parsed only when it is used.
 * esbuild splits only ES modules and VS Code 1.99 loads only CommonJS, so the pieces are converted after.
 */
async function buildExtension() {
  const outdir = 'dist/extension';
  const result = await build({
    ...common,
    ...node,
    entryPoints: { main: 'src/extension/desktop.ts' },
    plugins: [oneApi],
    format: 'esm',
    splitting: true,
    outdir,
  });
  await build({
    ...common,
    bundle: false,
    entryPoints: [`${outdir}/*.js`],
    format: 'cjs',
    supported: { 'dynamic-import': false },
    outdir,
    allowOverwrite: true,
  });
  return result;
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  buildExtension(),
  ...Object.entries(bundles).map(([name, options]) =>
    build({ ...common, ...options, outfile: `dist/${name}.js` }),
  ),
]);
chmodSync('dist/cli.js', 0o755);

// The bundled libraries' licences ask to be passed on with them.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const libraries = new Set(
  inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const notices = [...libraries].sort().map((folder) => {
  const licences = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [
    folder.replace(/.*node_modules\//, ''),
    ...licences.map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  ].join('\n\n');
});
writeFileSync('dist/third-party-notices.txt', notices.join(`\n${'-'.repeat(72)}\n`));
