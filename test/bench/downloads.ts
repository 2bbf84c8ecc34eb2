// `maze mark` on a Moodle download. The submissions fail to build at once, so that the marker's own work is measured.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import * as path from 'node:path';
import { COURSES } from '../support/courses';
import { CLI, folderWith } from '../support/paths';
import { zip } from '../support/submissions';
import { PRINT_PEAK, runNode } from './command';
import { ms, report } from './measure';

const [SMALL, LARGE] = [30, 300];
/** With this in each submission, the large download is past the limit on one submission. */
const REPORT_BYTES = 500_000;

/** Returns the time for each student, and the peak memory in MB. */
function markDownload(size) {
  const students = Array.from({ length: size }, (_, index) => ({
    name: `Student ${index}`,
    id: index + 1,
    files: {
      'work.zip': zip(
        { 'main.c': `#error ${index}\n`, 'report.pdf': randomBytes(REPORT_BYTES) },
        { level: 0 },
      ),
    },
  }));
  const { download, sheet } = COURSES.Moodle;
  const cwd = folderWith({
    'download.zip': zip(download(students), { level: 1 }),
    'grades.csv': sheet(students),
    'peak.cjs': PRINT_PEAK,
  });
  const args = [
    'mark',
    'maze',
    'download.zip',
    '--build',
    'cc -c main.c',
    '--gradebook',
    'grades.csv',
    '--out',
    'marks',
  ];
  const run = runNode(['--require', path.join(cwd, 'peak.cjs'), CLI, ...args], { cwd });
  assert.match(String(run.stdout), new RegExp(`${size} failed to build[^]*grades of ${size} of ${size} `));
  return { each: run.ms / size, peak: (Number(String(run.stderr).trim().split('\n').at(-1)) * 1024) / 1e6 };
}

export function downloads() {
  const [small, large] = [SMALL, LARGE].map(markDownload);
  const sizes = `a download of ${LARGE} students against ${SMALL}`;
  const peaks = `${Math.round(large.peak)} MB and ${Math.round(small.peak)} MB`;
  report(`Peak memory of marking, ${sizes}`, large.peak / small.peak, '×', { most: 1.5 }, peaks);
  const times = `${ms(large.each)} and ${ms(small.each)}`;
  report(`Time for each student, ${sizes}`, large.each / small.each, '×', { most: 1.1 }, times);
}
