// `npm run fuzz -- [seconds] [first seed]`: gives damaged files to every reader until the time is up.

import { Random } from '../../src/core/random';
import { fuzzOnce } from './fuzzing';

const [seconds = 180, first = Date.now() % 1e9] = process.argv.slice(2).map(Number);
let seed = first;
for (const end = Date.now() + seconds * 1000; Date.now() < end; seed++) fuzzOnce(Random.fromSeed(seed));
console.log(`${seed - first} damaged files from seed ${first}, and no reader failed.`);
