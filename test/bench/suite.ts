import * as os from 'node:os';
import { carving } from './carving';
import { command, scale } from './command';
import { downloads } from './downloads';
import { dungeons } from './dungeons';
import { keys, opening, typing } from './editor';
import { gold } from './gold';
import { importing } from './importing';
import { marking } from './marking';
import { missed } from './measure';
import { routes, timeFinder } from './routes';
import { solvers } from './solvers';
import { turns } from './turns';
import { verifying } from './verifying';

const PARTS = {
  routes,
  gold,
  dungeons,
  carving,
  importing,
  command,
  scale,
  marking,
  downloads,
  verifying,
  solvers,
  turns,
  keys,
  typing,
  opening,
};

async function main(names) {
  if (names[0] === 'finder') return timeFinder(...names.slice(1));
  console.log(`Node ${process.version} on ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    if (!PARTS[name])
      throw new Error(`There is no part '${name}'. The parts are ${Object.keys(PARTS).join(', ')}.`);
    console.log(`\n=== ${name} ===`);
    await PARTS[name]();
  }
  console.log(missed.length === 0 ? '\nEvery target was met.' : `\nMissed: ${missed.join('; ')}`);
  process.exit(missed.length === 0 ? 0 : 1);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exit(1);
});
