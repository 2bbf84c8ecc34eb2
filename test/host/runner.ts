import browserMocha from 'mocha/mocha.js';

/** The value of --grep, which support/host.ts writes into the bundle. */
declare const GREP: string;

/** Mocha's browser build runs in both extension hosts. Each result is one line, which support/run.ts counts. */
function Reporter(runner) {
  runner.on('pass', (test) => console.log(`  ok ${test.fullTitle()}`));
  runner.on('pending', (test) => console.log(`  FAILED ${test.fullTitle()} is skipped`));
  runner.on('fail', (test, error) =>
    console.log(
      `  FAILED ${test.fullTitle()}\n${error.stack?.includes(error.message) ? error.stack : error.message}`,
    ),
  );
}

export async function runSuites(load) {
  const Mocha = browserMocha.constructor;
  const mocha = new Mocha({ ui: 'bdd', reporter: Reporter, timeout: 60_000, grep: GREP });
  mocha.suite.emit('pre-require', globalThis, undefined, mocha);
  await load();
  const failures = await new Promise((resolve) => Mocha.prototype.run.call(mocha, resolve));
  if (failures) throw new Error(`${failures} host tests failed.`);
}
