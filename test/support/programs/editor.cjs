// Stands in for desktop VS Code. It notes how it was started, and runs the tests that it is given.
// As in VS Code, what the tests log goes to its output, and it exits with 1 if their `run()` fails.

const fs = require('node:fs');

const args = process.argv.slice(2);
const { STAND_IN_LOG, STAND_IN_SUITE, STAND_IN_STATUS } = process.env;
const profile = args[args.indexOf('--user-data-dir') + 1];
const settings = JSON.parse(fs.readFileSync(`${profile}/User/settings.json`, 'utf8'));
const suite = args.find((arg) => arg.startsWith('--extensionTestsPath='))?.replace(/^.*?=/, '');
const bundle = suite && fs.readFileSync(suite, 'utf8');
const start = { args, profile, settings, suite, bundle, asNode: process.env.ELECTRON_RUN_AS_NODE };
fs.appendFileSync(STAND_IN_LOG, `${JSON.stringify(start)}\n`);

if (STAND_IN_STATUS) {
  process.exitCode = Number(STAND_IN_STATUS);
} else if (suite) {
  console.log('\x1b[90m[main 2026-01-01T00:00:00.000Z]\x1b[0m update#setState disabled');
  // The real suites need the `vscode` module, so a test may name another to run in their place.
  require(STAND_IN_SUITE ?? suite)
    .run()
    .catch(() => (process.exitCode = 1));
}
