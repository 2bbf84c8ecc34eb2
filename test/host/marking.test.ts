import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { listing, place, read, run } from './editor';

describe('Mark Submissions', () => {
  it('marks each folder, archive and loose file of a class, but not its own results, and shows one report', async () => {
    const at = await place({
      'ada/main.js': '(',
      'bob.zip': 'No zip.',
      'cy.js': '(',
      'roster.csv': '',
      '.git/x': '',
    });
    for (let round = 0; round < 2; round++)
      assert.equal(await run('mark', 'maze', at('.')), '3 submissions: 2 failed to build, 1 not marked.');
    assert.deepEqual(await listing(at('maze-marks/feedback')), ['ada.md', 'bob.md', 'cy.js.md']);
    assert.include(await read(at('maze-marks/feedback/ada.md')), 'SyntaxError');
    const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await eventually(() =>
      assert.lengthOf(
        tabs().filter(({ label }) => label.startsWith('Marks for')),
        1,
      ),
    );
  });

  it('takes an unpacked download', async () => {
    const at = await place({ 'ada_1_5_a.pdf': '', 'ada_1_6_b.pdf': '', 'bob_LATE_2_7_a.pdf': '' });
    assert.equal(await run('mark', 'maze', at('.')), '2 submissions: 2 could not start.');
    assert.deepEqual(await listing(at('maze-marks/feedback')), ['ada (1).md', 'bob (2).md']);
  });

  it("refuses, and does not fail as on a bug, when the marker's own bundle refuses", async () => {
    const at = await place({ 'ada/main.js': '', 'maze-marks': 'A file is in the way.' });
    assert.isUndefined(await run('mark', 'maze', at('.')));
    assert.equal(await read(at('maze-marks')), 'A file is in the way.');
  });
});
