import assert from 'node:assert/strict';
import { readAny } from '../../../src/games/files';
import { recordOf, resume } from '../../../src/session/record';
import { Session } from '../../../src/session/session';
import { lines } from '../../support/games';

const revision = (text) => ({ text, ...readAny('a.txt', text) });
const begin = (text) => Session.begin('a.txt', revision(text), 1);
const rows = (session) => session.history.play.save().split('\n').slice(1, -1);

describe("A session on another program's maze", () => {
  it('follows its edits, and plays on through a text that cannot be imported', () => {
    const session = begin(lines('*****', '*S E*', '*****'));
    session.history.perform({ command: 'right' });
    assert.equal(session.follow({ revision: revision(lines('******', '*S  E*', '******')) }), 'replayed');
    assert.deepEqual(rows(session), ['######', '#.& @#', '######']);
    session.follow({ revision: revision('') });
    assert.match(session.problem, /no maze here/);
    assert.deepEqual(rows(session), ['######', '#.& @#', '######']);
  });

  it('asks for each missing end, and keeps them through an edit and a reload', () => {
    const session = begin(lines('11111', '10001', '11111'));
    assert.match(session.source.request, /starts/);
    assert.throws(() => session.placeEnd({ x: 0, y: 0 }), /a wall/);
    session.placeEnd({ x: 3, y: 1 });
    assert.match(session.source.request, /goal/);
    session.placeEnd({ x: 1, y: 1 });
    const restored = resume(JSON.parse(JSON.stringify(recordOf(session))));
    restored.follow({ revision: revision(lines('11111', '10001', '11011', '11111')) });
    assert.equal(restored.source.request, undefined);
    assert.deepEqual(rows(restored), ['#####', '#@ &#', '## ##', '#####']);
  });

  it('is an ordinary session once the file holds a board of ours', () => {
    const session = begin(lines('*****', '*S E*', '*****'));
    session.follow({ revision: revision(lines('3 9 0 1', '& @')) });
    assert.deepEqual([session.source, rows(session)], [undefined, ['& @']]);
  });
});
