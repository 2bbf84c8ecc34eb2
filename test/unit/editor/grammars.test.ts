import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import { contributes } from '../../../package.json';
import { readRecording } from '../../../src/recordings/read';
import { runTest } from '../../../src/recordings/run-test';
import { dungeon, maze, problemsIn } from '../../support/games';
import { ROOT } from '../../support/paths';

const readJson = (file) => JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8'));

const registry = new Registry({
  onigLib: loadWASM(fs.readFileSync(path.join(ROOT, 'node_modules/vscode-oniguruma/release/onig.wasm'))).then(
    () => ({ createOnigScanner, createOnigString }),
  ),
  loadGrammar: async (scope) =>
    readJson(contributes.grammars.find(({ scopeName }) => scopeName === scope).path),
});

/** Each token as "text=the last word of its scope before the language". */
async function tokens(language, ...rows) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  let state = INITIAL;
  return rows.map((row) => {
    const result = grammar.tokenizeLine(row, state);
    state = result.ruleStack;
    const named = result.tokens.filter(({ scopes }) => scopes.length > 1);
    return named
      .map(
        ({ startIndex, endIndex, scopes }) =>
          `${row.slice(startIndex, endIndex)}=${scopes.at(-1).split('.').at(-2)}`,
      )
      .join('|');
  });
}

describe('The grammars', () => {
  it('give each header field and tile of a maze its own scope', async () => {
    assert.deepEqual(await tokens('maze', 'Level 1', '3,20 0\t4', '## .7@&x', '1 2 3 4'), [
      'Level 1=title',
      '3=lives|20=steps|0=gold-held|4=rows',
      '##=wall| =floor|.=walked|7=gold|@=destination|&=player|x=illegal',
      '1=gold| =floor|2=gold| =floor|3=gold| =floor|4=gold',
    ]);
  });

  it("tell a dungeon's header from its rows", async () => {
    assert.deepEqual(await tokens('dungeon', 'Winter Cave', 'WIN:2', 'seed: 7', '#.gEPB', 'win'), [
      'Winter Cave=name',
      'WIN=win|2=win',
      'seed=save| 7=save',
      '#=wall|.=floor|g=gold|E=exit|P=player|B=bot',
      'w=illegal|i=illegal|n=illegal',
    ]);
  });

  it('mark a left turn in moves', async () =>
    assert.deepEqual(await tokens('turtle-moves', 'M,r l'), ['M=forward|,=separator|r=turn|l=illegal']));

  it('set the marks of a recorded game apart from its text', async () => {
    assert.deepEqual(await tokens('maze-test', '# note', 'game: maze', '> up', '| # |'), [
      '# note=number-sign',
      'game=key| maze=value',
      '>=command| up=command',
      '|=bar| # =output||=bar',
    ]);
  });
});

describe('The snippets', () => {
  const expanded = (language, index = 0) => {
    const { body } = Object.values(readJson(`media/languages/${language}.snippets.json`))[index];
    return body.join('\n').replace(/\$\{\d(?::([^}]*)|\|(\w+)[^}]*)\}|\$0/g, '$1$2');
  };

  it('give a coursework test that passes', async () =>
    assert.equal((await runTest(expanded('maze-test', 1), assert.fail)).status, 'passed'));

  it('expand to files without problems', () => {
    assert.deepEqual(
      [
        problemsIn(maze, expanded('maze')),
        problemsIn(dungeon, expanded('dungeon')),
        readRecording(expanded('maze-test')).problems,
      ],
      [[], [], []],
    );
  });
});
