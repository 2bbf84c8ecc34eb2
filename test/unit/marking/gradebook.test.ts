import assert from 'node:assert/strict';
import * as path from 'node:path';
import { Gradebook } from '../../../src/marking/gradebook/gradebook';
import { folderWith } from '../../support/paths';

const open = (sheet, column) => new Gradebook(path.join(folderWith({ 's.csv': sheet }), 's.csv'), column);
const graded = (system, id, name, more = {}) => ({
  name,
  student: { system, id, name },
  mark: 2,
  outOf: 3,
  toReview: 0,
  ...more,
});
const fill = (sheet, marked, column) => open(sheet, column).fill({ marked, pending: [] });

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(text.replaceAll('\n', '\r'), 'latin1'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];
const CANVAS = 'Student,ID,Maze (7)\n,,Manual Posting\n  Points Possible,,10.00\n';

describe('a gradebook', () => {
  // Each ¤ is a cell that is to be filled.
  for (const [title, system, sheet, grade] of [
    [
      'with a text of several lines',
      'Moodle',
      'Identifier,Full name,Online text,Grade,Maximum Grade\nParticipant 6,Bob,"a\n,",,10.00\n\n"Participant 5",Zoë,"=x,\n""y""",¤,10.00',
      '6.67',
    ],
    [
      'in German',
      'Moodle',
      'ID,Name,Status,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in5,Zoë,Abgegeben,¤,"10,00",Ja\n',
      '"6,67"',
    ],
    [
      'saved with semicolons and a title',
      'Canvas',
      'Term 1;;\nStudent;ID;Maze (7)\nPoints Possible;;10\nNg, Zoë;5;¤\n',
      '6,67',
    ],
    [
      'out of thousands',
      'Canvas',
      'sep=;\nLastName;FirstName;ID;Maze (7)\nPoints Possible;;;1,000.00\nNg;Zoë;5.0;¤\n',
      '666.67',
    ],
    [
      'with tabs',
      'Blackboard',
      'Nom\tPrénom\tIdentifiant\tMaze [Total des points : 7,5 Note] |3\n"Ng"\t\t005\t¤\n',
      '5',
    ],
  ])
    it(`of ${system}, ${title}, changes in one cell only`, () => {
      for (const encode of ENCODINGS) {
        const { bytes } = fill(encode(sheet.replace('¤', '')), [graded(system, '5', 'Zoë')]);
        assert.deepEqual(bytes, encode(sheet.replace('¤', grade)));
      }
    });

  it('leaves and lists each student who has no final mark', () => {
    const rows = 'A,1\nB,2,\nC,3,\nD,4,9\nE,5,EX\nF,6,1\nG,7,\n';
    const { bytes, notes } = fill(CANVAS + rows, [
      graded('Canvas', '1', 'a', { mark: 0 }),
      graded('Canvas', '2', 'b', { mark: undefined }),
      graded('Canvas', '3', 'c', { toReview: 1 }),
      graded('Moodle', '4', 'other'),
      graded('Canvas', '5', 'e'),
      graded('Canvas', '6', 'f', { mark: 3 }),
      graded('Canvas', '7', 'g'),
      graded('', '', '7', { student: undefined }),
    ]);
    assert.equal(String(bytes), CANVAS + rows.replace('A,1', 'A,1,0').replace('F,6,1', 'F,6,10'));
    assert.deepEqual(notes, [
      "gradebook.csv has the grades of 2 of 7 students in 'Maze', out of 10.",
      'Marked, but not in the sheet: other.',
      'Not filled, with no mark: B (2).',
      'Not filled, with points to review: C (3).',
      "Not filled, with no submission: D (4), who keeps '9'.",
      "Not filled, with an exemption: E (5), who keeps 'EX'.",
      'An earlier grade was replaced: F (6), who had 1.',
      'Not filled, with several submissions: G (7).',
    ]);
  });

  it("gives a Moodle group's mark to its members, and not to the participant with its number", () => {
    const sheet = (grade) =>
      `Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 1,A,,Red,,3\nParticipant 2,B,,Blue,${grade},3\nParticipant 3,C,,Blue,${grade},3\n`;
    assert.equal(String(fill(sheet(''), [graded('Moodle', '1', 'Blue')]).bytes), sheet(2));
  });

  it('is refused where the assignment or its points are in doubt', () => {
    const two = 'Student,ID,Maze (7),Maze (8)\nPoints Possible,,10,20\nA,1,,\n';
    for (const [sheet, column, message] of [
      [two, undefined, /several assignments.*'Maze' \(7\) or 'Maze' \(8\)/],
      [two, 'maze', /several assignments/],
      [two, 'Essay', /no assignment 'Essay'/],
      [`${CANVAS.replace('10.00', '0')}A,1`, undefined, /s\.csv:3: 'Maze' is out of '0'/],
      [`${CANVAS.replace('10.00', '"1,000"')}A,1`, undefined, /may be in thousands/],
      [
        'student_repository_name,points_awarded,points_available\nm-a,,0',
        undefined,
        /Give 'points_available' a number/,
      ],
      ['Username,M [Total Pts: 5 Letter] |1\na,', undefined, /shown as Letter/],
      ['Identifier,Grade,Scale\nParticipant 1,,Good', undefined, /No assignment .* in points/],
      ['rule,weight\nmove,2', undefined, /not Moodle's grading worksheet/],
      ['PK\x03\x04\0', undefined, /Save the sheet as CSV/],
    ])
      assert.throws(() => open(sheet, column), message);
    assert.match(String(fill(two, [graded('Canvas', '1', 'a')], '8').bytes), /^A,1,,13.33$/m);
    assert.throws(() => open(two, '8').checkHolds([graded('Canvas', '2', 'b')]), /No submission has the id/);
  });
});
