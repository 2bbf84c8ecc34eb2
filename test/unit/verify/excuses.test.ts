import assert from 'node:assert/strict';
import { excuseFor } from '../../../src/marking/excuses';

const OLD = { javac: 'javac 11.0.2', python3: 'Python 3.9.1' };
const NEW = { javac: 'javac 25', python3: 'Python 3.14.0' };

describe('A failure', () => {
  it("is the machine's if the source needs a newer language, and the student's once the machine has that", () => {
    for (const [printed, needs, sources = ''] of [
      ['A.java:1: error: class, interface, or enum expected\nvoid main() {', 'Java 25', 'void main() {'],
      ['Error: Main method not found in class A', 'Java 25', 'class A {\n  void main(String[] a) {} }'],
      ['A.java:3: error: cannot find symbol\n x.getLast();\n ^\n  symbol:   method getLast()', 'Java 21'],
      ['A.java:1: error: class, interface, or enum expected\nrecord P(int x) {}', 'Java 16'],
      ['  File "a.py", line 2\n    match word:\n          ^\nSyntaxError: invalid syntax', 'Python 3.10'],
    ]) {
      assert.match(
        excuseFor({ printed, sources, versions: OLD }),
        new RegExp(`need ${needs}, and this machine has`),
      );
      assert.equal(excuseFor({ printed, sources, versions: NEW }), undefined);
    }
  });

  it("is the machine's if memory, a process, a package or a version manager is wanting", () => {
    for (const [printed, excuse] of [
      ['Error occurred during initialization of VM', /short of memory/],
      ['cc: fatal error: cannot execute cc1: vfork: Resource temporarily unavailable', /short of memory/],
      ['pyenv: version `3.12` is not installed', /version manager/],
      ["Error: Cannot find module 'readline-sync'", /'readline-sync'/],
      ['make: clang: No such file or directory', /'clang'/],
      ['java.lang.UnsupportedClassVersionError: Game', /newer version/],
    ])
      assert.match(excuseFor({ printed, sources: '', versions: {} }), excuse);
  });

  it("is otherwise the student's", () => {
    const sources = 'public static void main(String[] a) {}';
    for (const printed of [
      "A.java:2: error: ';' expected\n  steps--\n         ^",
      'A.java:1: error: package java.utl does not exist\nimport java.utl.*;',
      'Error: Main method not found in class A',
      "Error: Cannot find module './board'",
      'a.c:1:10: fatal error: board.h: No such file or directory\n    1 | #include "board.h"',
      'java.lang.OutOfMemoryError: Java heap space',
    ])
      assert.equal(excuseFor({ printed, sources, versions: OLD }), undefined, printed);
  });
});
