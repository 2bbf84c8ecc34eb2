// Writes the generated parts of package.json, and the bundles in dist/.
// With --debug, the bundles are readable and have source maps.
//
// - command.js is the command. It loads a subcommand, or the marker, when that is asked for. It is not in the .vsix.
// - cli.js runs command.js, with V8's compiled code from the .cache file if the same Node built it.
// - browser.js is the extension. The web host loads only this, and cannot run programs.
// - extension.js is the entry for Node hosts. It loads browser.js, and adds local files and programs.
// - marking.js is the marker, with the report's script and style.
// - panel.js and painter.js are the two pages.
// - playable.html is the exported page without its levels. Its script is packed with DEFLATE, to stay under 300 kB.
// - resvg.wasm draws a PNG, and is read only for that.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { require as requireTypeScript } from 'tsx/cjs/api';

const debug = process.argv.includes('--debug');

const common = {
  bundle: true,
  minify: !debug,
  sourcemap: debug,
  target: 'es2023',
  // jsonc-parser's CommonJS build hides its imports from bundlers, so ES modules are preferred.
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
};
const extension = { format: 'cjs', external: ['vscode'] };
const page = { format: 'iife', loader: { '.svg': 'text' } };

/** The extension is packed once, in browser.js. The bundles for Node hosts add only what needs Node. */
const fromBrowserBundle = {
  name: 'from-browser-bundle',
  setup: (builder) =>
    builder.onResolve({ filter: /\/(activate|user-error)$/ }, () => ({
      path: './browser.js',
      external: true,
    })),
};

/** The marker and its libraries are in marking.js, which the extension loads when it marks. */
const fromMarkingBundle = {
  name: 'from-marking-bundle',
  setup(builder) {
    builder.initialOptions.supported = { 'dynamic-import': false };
    builder.onResolve({ filter: /^\.\/bundle$/ }, () => ({ path: './marking.js', external: true }));
  },
};

const digest = (text) => createHash('sha256').update(text).digest('base64');

/** The bundled libraries' licences ask to be passed on with them. */
function noticesFor(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const libraries = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...libraries].sort().map((folder) => {
    const { name, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
    if (texts.length === 0) texts.push(`${license}. Its source is at ${repository?.url ?? repository}`);
    return [name, ...texts].join('\n\n');
  });
  return notices.join(`\n${'-'.repeat(72)}\n`);
}

/** Returns the page that src/playable/html.ts puts a title and levels in. Its policy lets it load nothing. */
async function playablePage() {
  const builds = await Promise.all(
    ['main.ts', 'unpack.ts', 'page.css'].map((name) =>
      build({
        ...common,
        ...page,
        entryPoints: [`src/playable/page/${name}`],
        sourcemap: false,
        write: false,
      }),
    ),
  );
  const [main, unpack, style] = builds.map(({ outputFiles }) => outputFiles[0].text);
  const licences = `${readFileSync('LICENSE', 'utf8')}\n${noticesFor(builds)}`;
  const engine = `${main}/*\n${licences.replaceAll('*/', '* /').replaceAll('\r', '')}*/`;
  const allow = (...texts) => texts.map((text) => `'sha256-${digest(text)}'`).join(' ');
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${allow(style)}; script-src ${allow(unpack, engine)}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title></title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync('media/icons/maze.svg', 'base64')}">
<style>${style}</style>
</head>
<body>
<noscript>This game needs JavaScript. Open the file in a web browser.</noscript>
<!-- Maze Workbench, its libraries and their licences, packed with DEFLATE. -->
<script type="application/octet-stream" id="engine">${deflateRawSync(engine, { level: 9 }).toString('base64')}</script>
<script>${unpack}</script>
</body>
</html>
`;
}

/** Returns the `Build` of src/marking/marker.ts. The report must stand alone, so its script and style are text in it. */
async function markerBuild() {
  const assets = async (...names) => {
    const entryPoints = names.map((name) => `src/webview/marking/${name}`);
    const options = { ...common, ...page, entryPoints, outdir: 'dist', sourcemap: false, write: false };
    const [script, style] = (await build(options)).outputFiles.map(({ text }) => text);
    return { script, style, scriptHash: digest(script) };
  };
  const sources = ['package-lock.json', ...globSync('src/**').sort()];
  return {
    id: digest(sources.map((file) => readFileSync(file, 'utf8')).join('\0')),
    report: await assets('main.ts', 'report.css'),
    review: await assets('review.ts', 'review.css'),
  };
}

const marker = { BUILD: JSON.stringify(JSON.stringify(await markerBuild())) };

const bundles = {
  command: {
    platform: 'node',
    entryPoints: ['src/cli/main.ts'],
    define: marker,
    banner: { js: '(function (require, __filename, __dirname) {' },
    footer: { js: '})' },
  },
  marking: {
    ...extension,
    platform: 'node',
    entryPoints: ['src/marking/bundle.ts'],
    define: marker,
    plugins: [fromBrowserBundle],
  },
  extension: {
    ...extension,
    platform: 'node',
    entryPoints: ['src/extension/desktop.ts'],
    plugins: [fromBrowserBundle, fromMarkingBundle],
  },
  browser: { ...extension, platform: 'neutral', entryPoints: ['src/extension/browser.ts'] },
  panel: { ...page, entryPoints: ['src/webview/panel/main.ts'] },
  painter: { ...page, entryPoints: ['src/webview/painter/main.ts'] },
};

const { FILE_KINDS } = requireTypeScript('./src/games/files.ts', import.meta.url);
const { SUBJECTS } = requireTypeScript('./src/verify/subjects.ts', import.meta.url);
const { withGames } = requireTypeScript('./src/tooling/manifest.ts', import.meta.url);
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const generated = withGames(manifest, FILE_KINDS, SUBJECTS);
if (JSON.stringify(generated) !== JSON.stringify(manifest)) {
  writeFileSync('package.json', `${JSON.stringify(generated, undefined, 2)}\n`);
}

const bundle = (name, options) => build({ ...common, ...options, outfile: `dist/${name}.js`, write: false });
const results = await Promise.all(Object.entries(bundles).map(([name, options]) => bundle(name, options)));

// esbuild leaves other characters than ASCII in regular expressions. Without them, the bundle needs no decoding.
const command = results
  .flatMap(({ outputFiles }) => outputFiles)
  .find(({ path }) => path === resolve('dist/command.js'));
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
command.contents = Buffer.from(command.text.replace(/[\u0080-\uffff]/g, escape));
const commandDigest = createHash('sha256').update(command.contents).digest('hex').slice(0, 16);
results.push(
  await bundle('cli', {
    platform: 'node',
    entryPoints: ['src/cli/launch.ts'],
    define: { BUNDLE_DIGEST: JSON.stringify(commandDigest) },
  }),
);

const outputs = new Map([
  ...results.flatMap(({ outputFiles }) => outputFiles).map(({ path, contents }) => [path, contents]),
  [resolve('dist/playable.html'), Buffer.from(await playablePage())],
  [resolve('dist/resvg.wasm'), readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm')],
  [resolve('dist/third-party-notices.txt'), Buffer.from(noticesFor(results))],
]);

// A file that is already right is left alone, since tests may be running it.
mkdirSync('dist', { recursive: true });
for (const file of globSync('dist/*', { ignore: `dist/${commandDigest}-*` }))
  if (!outputs.has(resolve(file))) rmSync(file);
for (const [file, bytes] of outputs)
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
chmodSync('dist/cli.js', 0o755);

// V8 compiles a function when it first runs, so the code for src/cli/launch.ts is taken after a short game.
const KEEP_COMPILED_CODE = `
  const fs = require('node:fs');
  const { script, cacheFile } = require('./dist/cli.js');
  process.on('exit', () => {
    if (script.cachedDataRejected === false) return;
    fs.writeFileSync(cacheFile + process.pid, script.createCachedData());
    fs.renameSync(cacheFile + process.pid, cacheFile);
  });`;
execFileSync(process.execPath, ['-', 'play', 'DEFAULT'], { input: KEEP_COMPILED_CODE });
