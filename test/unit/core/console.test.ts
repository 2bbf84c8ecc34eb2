import assert from 'node:assert/strict';
import { GameConsole } from '../../../src/core/console';
import { playerOf, traceRoute } from '../../../src/core/route';
import { runSync } from '../../../src/core/task';
import { boardOf, lines, maze, start } from '../../support/games';

const consoleOn = (text, saveFile = undefined) => new GameConsole(maze, start(boardOf(maze, text)), saveFile);
const CORRIDOR = lines('3 9 0 1', '& @');

describe("A game's console", () => {
  it('closes with the end of the input only if the game has not ended', () => {
    const driver = consoleOn(CORRIDOR);
    const unfinished = 'You did not complete the game.\n';
    assert.deepEqual([driver.opening, driver.closing, driver.result], ['', unfinished, unfinished]);
    driver.run(['right', 'right']);
    assert.deepEqual([driver.closing, driver.result], ['', 'Congratulations! You completed the maze!\n']);
  });

  it('takes no more lines once the game ends', () => {
    assert.equal(consoleOn(CORRIDOR).run(['right', '', 'right', 'status', 'left']).length, 3);
    assert.deepEqual(consoleOn(lines('0 9 0 1', '& @')).run(['right']), []);
  });

  it('saves through the function that it was given, and prints whether that worked', () => {
    const saves = [];
    const driver = consoleOn(CORRIDOR, (file, text) => {
      saves.push([file, text]);
      return file === 'good';
    });
    driver.enter('right');
    assert.match(driver.enter('save good').text, /^Successfully saved .* 'good'\.\n$/);
    assert.match(driver.enter('save bad').text, /^Error: Could not save .* 'bad'\.\n$/);
    assert.deepEqual(saves[0], ['good', lines('3 8 0 1', '.&@')]);
  });

  it('leaves a save to the caller if it was given no such function', () =>
    assert.deepEqual(consoleOn(CORRIDOR).enter('save a'), { text: '', saveAs: 'a' }));

  it('forks into a console that changes nothing and saves nothing', () => {
    const driver = consoleOn(CORRIDOR, () => assert.fail('A fork must not save.'));
    const fork = driver.fork();
    fork.run(['save a', 'right', 'right']);
    assert.deepEqual([fork.play.ending.won, driver.play.save()], [true, CORRIDOR]);
  });

  it('has a route traced as its corners, without being changed', () => {
    const driver = consoleOn(lines('3 9 0 2', '&  ', '#@ '));
    assert.deepEqual(runSync(traceRoute(driver, ['right', 'right', 'up', 'down', 'left'])), [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
      { x: 2, y: 1 },
      { x: 1, y: 1 },
    ]);
    assert.deepEqual(playerOf(driver.play), { x: 0, y: 0 });
  });
});
