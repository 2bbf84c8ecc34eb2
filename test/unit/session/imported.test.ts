import assert from 'node:assert/strict';
import { readAny } from '../../../src/games/files';
import { picture } from '../../../src/notations/picture';
import { encodePng } from '../../../src/notations/picture/png';
import { recordOf, resume, versionOf } from '../../../src/session/record';
import { Session } from '../../../src/session/session';
import { Source } from '../../../src/session/source';
import { lines } from '../../support/games';
import { paint } from '../../support/pictures';

const revision = (text) => ({ text, ...readAny('a.txt', text) });
const begin = (text) => Session.begin('a.txt', revision(text), 1);
const click = (session, x, y) => session.useSource(session.source.withEnd({ x, y }));
const pick = (session, label) =>
  session.useSource(
    session.source.picked(session.source.status.candidates.findIndex((each) => label.test(each.label))),
  );
const stored = (session) => JSON.parse(JSON.stringify(recordOf(session)));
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
    assert.throws(() => click(session, 0, 0), /a wall/);
    click(session, 3, 1);
    assert.match(session.source.request, /goal/);
    click(session, 1, 1);
    const restored = resume(JSON.parse(JSON.stringify(recordOf(session))));
    restored.follow({ revision: revision(lines('11111', '10001', '11011', '11111')) });
    assert.equal(restored.source.request, undefined);
    assert.deepEqual(rows(restored), ['#####', '#@ &#', '## ##', '#####']);
  });

  const DOUBTFUL = lines('#######', '#S X E#', '# ### #', '#     #', '#######');

  it('asks a question with a small picture of each answer, and keeps the answer', () => {
    const session = begin(DOUBTFUL);
    assert.match(session.source.request, /^Line 2: 'X' may be wall or floor\. Pick/);
    assert.deepEqual(session.source.status.candidates.map(({ rows }) => rows[1]).sort(), [
      '#&   @#',
      '#& # @#',
    ]);
    assert.throws(() => click(session, 1, 3), /Pick one/);
    pick(session, /'X'/);
    const record = stored(session);
    assert.deepEqual(
      [versionOf(record), resume(record).source.request, rows(resume(record))[1]],
      [5, undefined, '#& # @#'],
    );
  });

  it('gives back the moves when a choice is undone', () => {
    const session = begin(lines('******', '*S  E*', '******'));
    session.history.perform({ command: 'right' });
    session.useSource(session.source.asking('from'));
    click(session, 3, 1);
    assert.equal(rows(session)[1], '#  &@#');
    session.useSource(session.source.previous);
    assert.deepEqual([rows(session)[1], session.source.request], ['#.& @#', undefined]);
  });

  it('opens a game that a release stored, though its file is a question or no maze today', () => {
    const game = Session.begin(
      'a.txt',
      revision(lines('3 22 0 5', ...DOUBTFUL.replace('S X E', '&   @').split('\n', 5))),
      1,
    );
    game.history.perform({ command: 'right' });
    for (const text of [DOUBTFUL, 'no maze']) {
      const session = resume({ ...stored(game), source: { text, ends: {} } });
      session.follow({ revision: revision(text) });
      assert.deepEqual(
        [rows(session)[1], session.source.request, session.problem],
        ['#.&  @#', undefined, undefined],
      );
    }
  });

  it('keeps a picture, and the end that was clicked in it, through a reload', () => {
    const content = encodePng(paint(['#####', '#...#', '###.#', '#...#', '#####'], { wide: 4 }));
    const session = Session.imported('a', Source.of({ content, notations: [picture] }), 1);
    click(session, 1, 1);
    const restored = resume(stored(session), [picture]);
    click(restored, 1, 3);
    assert.deepEqual(rows(restored), ['#####', '#&  #', '### #', '#@  #', '#####']);
  });

  it('is an ordinary session once the file holds a board of ours', () => {
    const session = begin(lines('*****', '*S E*', '*****'));
    session.follow({ revision: revision(lines('3 9 0 1', '& @')) });
    assert.deepEqual([session.source, rows(session)], [undefined, ['& @']]);
  });
});
