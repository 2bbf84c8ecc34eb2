// A class as each course system hands it over. A student is { name, user, id, files, late }.
import { under } from './submissions';

const merge = (students, filesOf) => Object.assign({}, ...students.map(filesOf));
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, content], index) => [rename(name, index), content]));
const lines = (rows, separator = ',') => rows.map((cells) => `${cells.join(separator)}\r\n`).join('');
const surnameFirst = (name) => name.split(' ').reverse();

/** Each sheet has the assignment Maze, out of 100. `key` and `grade` head the columns of the id and of that grade. */
export const COURSES = {
  Moodle: {
    download: (students) =>
      merge(students, ({ name, id, files }) => under(`${name}_${id}_assignsubmission_file`, files)),
    sheet: (students) =>
      `\ufeff${lines([
        ['Identifier', '"Full name"', 'Status', 'Grade', '"Maximum Grade"', '"Grade can be changed"'],
        ...students.map(({ name, id, late }) => [
          `"Participant ${id}"`,
          `"${name}"`,
          `"Submitted for grading${late ? ' - 2 hours late' : ''}"`,
          '',
          '100.00',
          'Yes',
        ]),
      ])}`,
    grade: 'Grade',
  },
  Canvas: {
    download: (students) =>
      merge(students, ({ name, id, late, files }) => {
        const start = `${surnameFirst(name).join('').toLowerCase()}_${late ? 'LATE_' : ''}${id}`;
        return renamed(files, (file, index) => `${start}_${id * 100 + index}_${file}`);
      }),
    sheet: (students) =>
      lines([
        ['Student', 'ID', 'SIS Login ID', 'Section', 'Essay (76)', 'Maze (77)', 'Final Score'],
        ['    Points Possible', '', '', '', '20.00', '100.00', '(read only)'],
        ...students.map(({ name, id, user }) => [
          `"${surnameFirst(name).join(', ')}"`,
          id,
          user,
          'A',
          '12.50',
          '',
          '',
        ]),
      ]),
    grade: 'Maze (77)',
    column: 'Maze',
  },
  Blackboard: {
    download: (students) =>
      merge(students, ({ name, user, files, day = '01' }) => {
        const start = `Maze_1_${user}_attempt_2026-03-${day}-10-00-00`;
        const stored = (file) => `${start}_${file.replaceAll(' ', '20')}`;
        const listed = Object.keys(files).map(
          (file) => `\tOriginal filename: ${file}\n\tFilename: ${stored(file)}\n`,
        );
        return {
          [`${start}.txt`]: `Name: ${name} (${user})\nAssignment: Maze_1\n\nFiles:\n${listed.join('\n')}`,
          ...renamed(files, stored),
        };
      }),
    sheet: (students) => {
      const rows = [
        [
          'Last Name',
          'First Name',
          'Username',
          'Total [Total Pts: up to 100 Score] |8',
          'Maze [Total Pts: 100 Score] |9',
        ],
        ...students.map(({ name, user }) => [...surnameFirst(name), user, '', '']),
      ];
      const quoted = rows.map((cells) => cells.map((cell) => `"${cell}"`));
      return Buffer.from(`\ufeff${lines(quoted, '\t')}`, 'utf16le');
    },
    grade: 'Maze [Total Pts: 100 Score] |9',
  },
  'GitHub Classroom': {
    download: (students) =>
      merge(students, ({ user, files }) => under(`maze-submissions/maze-${user}`, files)),
    sheet: (students) =>
      lines([
        [
          'assignment_name',
          'github_username',
          'student_repository_name',
          'points_awarded',
          'points_available',
        ],
        ...students.map(({ user }) => ['Maze', user, `maze-${user}`, '', 100]),
      ]),
    grade: 'points_awarded',
  },
};
