import assert from 'node:assert/strict';
import { verifierFor } from '../../../src/verify/verify';
import { fakeProgram } from '../../support/fake-program';
import { maze, turtle } from '../../support/games';
import playMaze from '../../support/programs/maze.cjs';
import playTurtle from '../../support/programs/turtle.cjs';

const MAX_EVIDENCE_LINES = 22;

/** The rules that no game can show at work once the stand-in has these faults. */
const OUT_OF_REACH = {
  // Only a bump uses a step, so the last one never reaches the destination.
  'step-cost': ['last-step-wins'],
  // A bump uses no step, so lives and steps never run out together.
  'invalid-move-cost': ['no-lives-no-steps'],
  'step-cost invalid-move-cost': ['no-steps'],
  // There is never a second save, or a second sequence.
  'play-after-save': ['save-replaces'],
  'every-sequence': ['fresh-start'],
  // The turtle never turns from West to North, or never goes towards that edge.
  'turn-right': ['full-circle'],
  'move-north edge-south': ['edge-north'],
  'move-south edge-north': ['edge-south'],
  'move-west edge-east': ['edge-west'],
};

/** Pairs in which one fault hides or undoes the other in the stand-in, each with the results that follow. */
const HIDDEN = {
  'save save-progress': { save: 'passed' },
  'move-south turn-right': { 'full-circle': 'passed' },
  'move-west turn-right': { 'full-circle': 'passed' },
  'turn-right full-circle': { 'turn-right': 'passed', 'full-circle': 'differs' },
};
for (const way of ['north', 'east', 'south', 'west'])
  for (const cause of [`move-${way}`, 'border-tiles'])
    HIDDEN[`${cause} edge-${way}`] = { [`edge-${way}`]: 'passed' };

for (const [game, play] of [
  [maze, playMaze],
  [turtle, playTurtle],
]) {
  const verify = verifierFor(game);
  const ids = game.exercise.rules.map(({ id }) => id);

  /** Returns a sentence for each way in which the verdict on a program with these faults is wrong. */
  async function mistakesFor(faults) {
    const result = await verify(fakeProgram(play, faults));
    const unreachable = [...faults, faults.join(' ')].flatMap((key) => OUT_OF_REACH[key] ?? []);
    const wanted = (id) => {
      const usual = faults.includes(id) ? 'differs' : 'passed';
      return HIDDEN[faults.join(' ')]?.[id] ?? (unreachable.includes(id) ? 'not-checked' : usual);
    };
    const length = ({ evidence }) => evidence.reduce((sum, { lines }) => sum + 1 + lines.length, 0);
    return [
      ...[...result.rules]
        .filter(([id, { status }]) => status !== wanted(id))
        .map(([id, { status }]) => `${id} is ${status}`),
      ...result.faults
        .filter((fault) => length(fault) > MAX_EVIDENCE_LINES)
        .map(({ rule }) => `${rule} is long`),
    ].map((mistake) => `With ${faults.join(' and ')}, ${mistake}.`);
  }

  describe(`Seeded faults in a ${game.id} program cost exactly their own rules`, () => {
    for (const [index, first] of ids.entries()) {
      const later = ids.slice(index + 1);
      it(`${first}, alone and with each later one`, async () => {
        const mistakes = await mistakesFor([first]);
        for (const second of later) mistakes.push(...(await mistakesFor([first, second])));
        assert.deepEqual(mistakes, []);
      });
    }
  });
}
