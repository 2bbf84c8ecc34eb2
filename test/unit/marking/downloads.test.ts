import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { findSources } from '../../../src/marking/downloads/download';
import { withoutOwnPaths } from '../../../src/marking/privacy';
import { readSubmission } from '../../../src/marking/submissions/read';
import { COURSES } from '../../support/courses';
import { folderWith } from '../../support/paths';
import { tar, under, zip } from '../../support/submissions';

const ADA = {
  name: 'Ada Lovelace',
  user: 's_ada',
  id: 11,
  files: { 'Game.java': 'ada', 'my board.txt': '' },
};
const ZOE = {
  name: 'Zoë Ng',
  user: 's_zoe',
  id: 12,
  late: true,
  files: { 'work.zip': zip({ 'a/b.py': 'zoe' }) },
};

async function open(files, paths = ['d']) {
  const root = folderWith(files);
  const search = { out: path.join(root, 'out'), isOwn: () => false, mayBeClass: true };
  const { sources, notes } = await findSources(
    paths.map((name) => path.join(root, name)),
    search,
  );
  const read = async (index) => {
    const { files } = await readSubmission(sources[index], search.out, '');
    return Object.fromEntries([...files].map(([name, { bytes }]) => [name, String(bytes)]));
  };
  return { students: sources.map(({ student }) => student), notes, read, root };
}

describe('a download', () => {
  const expected = {
    Moodle: ['Ada Lovelace 11', 'Zoë Ng 12'],
    Canvas: ['lovelaceada 11', 'ngzoë 12'],
    Blackboard: ['Ada Lovelace s_ada', 'Zoë Ng s_zoe'],
    'GitHub Classroom': ['s_ada maze-s_ada', 's_zoe maze-s_zoe'],
  };
  for (const [system, { download }] of Object.entries(COURSES))
    it(`of ${system} gives each student's own files, however it is packed`, async () => {
      const files = { ...download([ADA, ZOE]), 'notes.txt': '', '__MACOSX/._x': '' };
      for (const packed of [
        { d: zip(files) },
        under('d', files),
        { d: zip(under('again', files)) },
        { 'd/download.zip': zip(files) },
      ]) {
        const { students, notes, read } = await open(packed);
        assert.deepEqual(
          students.map(({ name, id }) => `${name} ${id}`),
          expected[system],
        );
        assert.deepEqual([await read(0), await read(1)], [ADA.files, { 'a/b.py': 'zoe' }]);
        assert.deepEqual(notes, [
          `'d' is a ${system} download of 2 students.`,
          "In 'd', and belonging to nobody: 'notes.txt'.",
        ]);
      }
      const { read } = await open({ 'd.zip': zip({ 'inner.zip': zip(files) }) }, ['d.zip']);
      await assert.rejects(read(0), new RegExp(`holds a ${system} download of 2 students`));
    });

  it('is put together again from the pieces that a wildcard gives', async () => {
    const files = { ...COURSES.Canvas.download([ADA, ZOE]), 'bob.zip': '' };
    const { students, read } = await open(files, Object.keys(files));
    assert.deepEqual(
      students.map((student) => student?.late),
      [false, true, undefined],
    );
    assert.deepEqual(await read(0), ADA.files);
  });

  it("is not one student's project, nor a class with numbers in its names", async () => {
    for (const names of [
      ['maze.py', 'test_1_1_a.py', 'test_2_2_b.py', 'maze_10_10_a.txt'],
      ['src/Maze.java', 'small_5_5_a.txt', 'large_9_9_b.txt'],
      ['maze-core/A.java', 'maze-cli/B.java', 'maze-ui/C.java', 'pom.xml'],
      ['maze-v1/A.java', 'maze-v2/A.java'],
      ['Maze.java', 'my_save_at_2026-01-01-10-10-10.txt'],
    ])
      assert.deepEqual(
        (await open({ d: zip(Object.fromEntries(names.map((name) => [name, '']))) })).students,
        [undefined],
      );
    const loose = { 'ada_2026_1_final.zip': '', 'bob_2026_1_final.zip': '' };
    assert.deepEqual((await open(loose, Object.keys(loose))).students, [undefined, undefined]);
  });

  it('has only the latest attempt marked, also among several downloads', async () => {
    const { download } = COURSES.Blackboard;
    const later = { ...ADA, day: '02', files: { 'New.java': 'new' } };
    const one = await open({ d: zip(download([later, ADA])) });
    assert.deepEqual(one.students[0].attempt, { number: 2, at: '2026-03-02 10:00:00' });
    assert.deepEqual(await one.read(0), later.files);
    const two = await open({ a: zip(download([later])), b: zip(download([ADA, ZOE])) }, ['a', 'b']);
    assert.deepEqual([two.students.length, await two.read(0)], [2, later.files]);
  });

  it('gives files back the names that Canvas or Moodle changed', async () => {
    const canvas = await open({
      d: zip({
        'ada_1_20_Game-2.java': 'new',
        'ada_1_9_Game-1.java': 'old',
        'ada_1_21_DEFAULT-1': 'board',
        'ada_1_22_main-1.js': "require('./part-1')",
        'ada_1_23_part-1.js': 'part',
      }),
    });
    assert.deepEqual(await canvas.read(0), {
      'Game.java': 'new',
      DEFAULT: 'board',
      'DEFAULT-1': 'board',
      'main.js': "require('./part-1')",
      'part-1.js': 'part',
    });
    const flat = await open({ d: zip({ 'Ada L_3_assignsubmission_file_my_game.py': 'x' }) });
    assert.deepEqual(await flat.read(0), { 'my_game.py': 'x' });
    assert.equal(flat.students[0].folder, 'Ada L_3_assignsubmission_file_');
  });

  it('opens all the archives of a student', async () => {
    const files = { 'code.tar': tar({ 'a.py': 'a' }), 'report.zip': zip({ 'a.pdf': 'b' }) };
    const { read } = await open({ d: zip(COURSES.Moodle.download([{ ...ADA, files }])) });
    assert.deepEqual(await read(0), { 'code/a.py': 'a', 'report/a.pdf': 'b' });
  });

  it('gives no files, and so no mark, for a text or a link', async () => {
    for (const name of [
      'ada_1_link.html',
      'LATE_anon_x7Yq2_text.html',
      'A_1_assignsubmission_onlinetext/t.html',
    ])
      await assert.rejects((await open({ d: zip({ [name]: '' }) })).read(0), /No file was handed in/);
  });

  it('holds each student to the limit on size, and not the class', async () => {
    const { read, root } = await open(under('d', COURSES.Moodle.download([ADA, ZOE])));
    fs.truncateSync(path.join(root, 'd/Ada Lovelace_11_assignsubmission_file/Game.java'), 101 * 2 ** 20);
    await assert.rejects(read(0), /limit of 100 MiB/);
    assert.deepEqual(await read(1), { 'a/b.py': 'zoe' });
  });
});

describe('a result', () => {
  it("has none of this machine's paths", () => {
    const tool = path.resolve('/opt/course 7/build.sh');
    const lines = [
      `${tool}: 3`,
      'at /tmp/user/maze-0123456789abcdef/a.js',
      path.resolve('x'),
      '#/# /usr/bin',
    ];
    assert.deepEqual(withoutOwnPaths({ lines }, [tool, 'x', '/']), {
      lines: ['build.sh: 3', 'at a.js', `.${path.sep}x`, '#/# /usr/bin'],
    });
  });
});
