import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { verifierFor } from '../../../src/verify/verify';
import { fakeProgram } from '../../support/fake-program';
import { turtle } from '../../support/games';
import { ROOT } from '../../support/paths';
import escapeMines from '../../support/programs/escape-mines.cjs';

const ESCAPE_MINES = fs.readFileSync(path.join(ROOT, 'media/templates/escape-mines.txt'), 'utf8');
const withTemplate = (text) => verifierFor(turtle, { options: { 'settings-template': ['mines.txt', text] } });
const check = (words, template = ESCAPE_MINES) => withTemplate(template)(fakeProgram(escapeMines, words));
const notPassed = ({ rules }) => [...rules].filter(([, { status }]) => status !== 'passed').map(([id]) => id);

describe('Verifying a turtle program in its own dialect', () => {
  for (const [habits, found] of [
    [[], /North is y - 1\./],
    [['north-is-up'], /North is y \+ 1\./],
    [['row-first'], /North is x - 1\./],
    [['row-first', 'height-first'], /North is x - 1, and the size gives the height first/],
    [['adds-extension'], /adds the extensions/],
  ]) {
    it(`passes a correct one, and says what it found: ${habits.join(', ') || 'the usual axes'}`, async () => {
      const result = await check(habits);
      assert.deepEqual([result.status, notPassed(result)], ['passed', []]);
      assert.match(result.notes.join('\n'), found);
      assert.ok(
        result.notes.includes(
          "It says 'Success' at the exit, 'Mine hit' on a mine, 'Fell off' off the board and 'No success' anywhere else.",
        ),
      );
    });
  }

  it("shows where the program's words have numbers", async () => {
    assert.match(
      (await check(['says-where'])).notes.join(),
      /'Success at <number> <number>[^']*' at the exit/,
    );
  });

  it('finds a fault behind the dialect', async () => {
    assert.deepEqual(
      (await check(['edge-east'])).faults.map(({ rule }) => rule),
      ['edge-east'],
    );
  });

  it('leaves the edges out for a program that has no words for them', async () => {
    const result = await check(['no-edge']);
    assert.deepEqual(
      [result.faults, notPassed(result).sort()],
      [[], ['edge-east', 'edge-north', 'edge-south', 'edge-west', 'stop-at-edge']],
    );
  });

  it('runs the program once for each sequence if the template holds only one', async () => {
    const result = await check([], ESCAPE_MINES.replace(/\{\{.sequences\}\}\n/g, ''));
    assert.deepEqual([result.status, notPassed(result)], ['passed', []]);
  });

  it('says that a template does not fit, with what the program printed', async () => {
    const { status, message } = await check([], ESCAPE_MINES.replace('{{x}},{{y}}', '{{x}};{{y}}'));
    assert.equal(status, 'could-not-start');
    assert.match(message, /templates may not fit it\.\n.*printed:\nGame 1: No success/);
  });

  it('names the templates to a program that cannot read our own files', async () => {
    const { message } = await verifierFor(turtle)(fakeProgram(escapeMines, ['adds-extension']));
    assert.match(message, /There is no file[^]*Maze Workbench's own settings[^]*--settings-template/);
  });

  it('refuses a faulty template, and names the place', () => {
    assert.throws(
      () => withTemplate('{{width}}\n{{heigth}}'),
      /mines\.txt, line 2: there is no value 'heigth'/,
    );
    assert.throws(() => withTemplate('{{#mines}}'), /mines\.txt is not a Mustache template/);
    assert.throws(() => withTemplate('{{width}}'), /No template has a \{\{#moves\}\} section/);
  });
});
