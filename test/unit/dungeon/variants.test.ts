import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runSync } from '../../../src/core/task';
import { DIMMED } from '../../../src/core/tiles';
import { Tile } from '../../../src/games/dungeon/tiles';
import { randomDungeon, randoms } from '../../support/boards';
import { boardOf, dungeon, lines, problemsIn, property, say, start } from '../../support/games';
import { FIXTURES } from '../../support/paths';

const mapOf = (win, ...rows) => boardOf(dungeon, lines('name Map', `win ${win}`, ...rows));
const actors = (play) => play.view().actors.map(({ x, y }) => `${x},${y}`);
const wait = (play, turns) => say(play, ...Array(turns).fill('GOLD'));

describe('The coursework variant', () => {
  const playOn = (win, ...rows) => start(mapOf(win, ...rows), 1, { variant: 'coursework' });

  it('never counts HELLO down, and is won only by QUIT on an exit', () =>
    assert.equal(
      say(playOn(1, 'PGGE#B'), 'MOVE E', 'PICKUP', 'HELLO', 'MOVE E', 'PICKUP', 'MOVE E', 'HELLO', 'quit'),
      lines(
        ...['Success', 'Success. Gold owned: 1', 'Gold to win: 1', 'Success', 'Success. Gold owned: 2'],
        ...['Success', 'Gold to win: 1', 'WIN. You escaped with 2 gold.'],
      ),
    ));

  it('is lost by QUIT off an exit, or with too little gold', () => {
    assert.equal(say(playOn(0, 'PE#B'), 'QUIT'), 'LOSE. You left the dungeon.\n');
    assert.equal(say(playOn(1, 'PEG#B'), 'MOVE E', 'QUIT'), 'Success\nLOSE. You left the dungeon.\n');
  });

  it('gives the bot its turn while the player stands on the exit', () =>
    assert.match(say(playOn(0, 'PEB.'), 'MOVE E', 'GOLD'), /LOSE\. The bot caught you\.\n$/));

  it('uses a turn for an unknown command, but none for a blank line, HELP or SAVE', () => {
    const play = playOn(0, 'PB.E');
    for (const line of ['', 'help', 'SAVE x']) assert.equal(play.perform(line).turn, undefined);
    assert.match(say(play, 'dance', 'MOVE'), /^(Invalid command .*\n){2}LOSE\. The bot caught you\.\n$/);
  });

  it('may start the player on an exit, but never on gold, and is pinned for a seed', () => {
    const columns = (variant) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => actors(start(mapOf(0, '.EEEG.#B'), seed, { variant }))[0][0]);
    assert.deepEqual([columns('classic').join(''), columns('coursework').join('')], ['50000005', '10233102']);
  });
});

describe("A dungeon's bots", () => {
  const PINNED = {
    chaser: '1,6 4,1 7,2 7,6 5,6 3,8 1,6 LOSE. The bot caught you.',
    random: '1,6 7,2 5,6 5,8 3,8 3,8 2,7 4,7 3,6 on',
    looter: '1,6 5,2 7,2 10,4 11,7 8,6 5,8 2,7 LOSE. The bot escaped with 3 gold.',
    none: '1,6 - - - - - - - - on',
  };
  for (const variant of ['classic', 'coursework']) {
    for (const [bot, expected] of Object.entries(PINNED)) {
      it(`are pinned for a seed: ${variant}, ${bot}`, () => {
        const play = start(boardOf(dungeon, dungeon.format.defaultBoard), 761, { variant, bot });
        const trail = [actors(play)[0]];
        for (let stop = 0; stop < 8 && !play.ending; stop++)
          trail.push([wait(play, 8), actors(play)[1] ?? '-'][1]);
        assert.equal([...trail, play.ending?.headline ?? 'on'].join(' '), expected);
      });
    }
  }

  it('keep out of walls and move one step at most, and the random bot always moves if it can', () => {
    property(150, randoms, (random) => {
      const text = randomDungeon(random);
      const rows = text.split('\n').slice(2);
      const isOpen = (x, y) => (rows[y]?.[x] ?? '#') !== '#';
      const bot = random.pick(['random', 'looter']);
      const play = start(boardOf(dungeon, text), random.below(1e6), { bot });
      for (let turn = 0; turn < 30 && !play.ending; turn++) {
        const { x, y } = play.view().actors[1];
        wait(play, 1);
        const to = play.view().actors[1];
        const steps = Math.abs(to.x - x) + Math.abs(to.y - y);
        const canMove = isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y - 1) || isOpen(x, y + 1);
        assert.ok(isOpen(to.x, to.y) && steps <= 1);
        if (bot === 'random') assert.equal(steps, Number(canMove));
      }
    });
  });

  it("can be left out, and then the map's B is floor", () => {
    const play = start(mapOf(0, 'PBE'), 1, { bot: 'none' });
    assert.match(say(play, 'LOOK', 'MOVE E', 'MOVE E'), /##P\.E\n[^]*WIN/);
    assert.equal(actors(play).length, 1);
  });

  describe('include a looter, which', () => {
    const playOn = (win, ...rows) => start(mapOf(win, ...rows), 1, { bot: 'looter' });

    it('looks, fetches gold with PICKUP, and leaves by an exit once it has enough', () => {
      const play = playOn(1, 'P.#.GBE');
      const trail = Array.from({ length: 6 }, () => [wait(play, 1), actors(play)[1][0]][1]);
      assert.deepEqual([trail.join(''), play.ending], ['544456', undefined]);
      assert.equal(wait(play, 1), lines('Gold owned: 0', 'LOSE. The bot escaped with 1 gold.'));
    });

    it('chases a player that it sees before it fetches gold', () =>
      assert.match(wait(playOn(1, 'EP.BG'), 3), /The bot caught you/));

    it('acts alike on two maps until it has seen where they differ', () => {
      const [left, right] = ['PE#G......B.......', 'PE#.......B......G'].map((row) => playOn(1, row));
      let turns = 0;
      for (; Math.abs(left.view().actors[1].x - 10) < 5; turns++) {
        assert.deepEqual(actors(left), actors(right));
        for (const play of [left, right]) wait(play, 1);
      }
      assert.ok(turns > 8);
    });

    it('makes the game lost once too little gold is left, and undo gives the coin back', () => {
      const play = playOn(1, 'PE.....GB');
      const isLost = () => runSync(dungeon.solver.isLost(play));
      wait(play, 2);
      const { turn } = play.perform('GOLD');
      assert.deepEqual([isLost(), play.view().tileAt(7)], [true, Tile.Floor]);
      turn.undo();
      assert.deepEqual([isLost(), play.view().tileAt(7)], [false, Tile.Coin]);
    });
  });
});

describe('A save with a variant or a bot', () => {
  const save = fs.readFileSync(path.join(FIXTURES, 'stored/version-2.dungeon'), 'utf8');

  it('opens version 2 whole, and goes on as it did, whatever is asked for', () => {
    const play = start(boardOf(dungeon, save), 999, { variant: 'classic', bot: 'none' });
    assert.deepEqual([play.save(), play.choices], [save, { variant: 'coursework', bot: 'looter' }]);
    assert.match(wait(play, 2), /^(Gold owned: 0\n){2}LOSE\. The bot escaped with 2 gold\.\n$/);
  });

  it('still shows the gold that the looter took unseen', () => {
    const play = start(boardOf(dungeon, save));
    assert.deepEqual(
      ['nearby', 'looked', 'everything'].map((sight) => play.view({ sight }).tileAt(30)),
      [Tile.Coin | DIMMED, Tile.Coin | DIMMED, Tile.Floor],
    );
  });

  it('names only what is not the default, and is version 1 if that is nothing', () => {
    const head = (choices) =>
      start(mapOf(0, 'P.E#B'), 1, choices)
        .save()
        .match(/^(save|variant|bot-type):.*/gm)
        .join();
    assert.deepEqual(
      [{ variant: 'classic', bot: 'chaser' }, { variant: 'coursework' }, { bot: 'none' }].map(head),
      ['save: 1', 'save: 2,variant: coursework', 'save: 2,bot-type: none'],
    );
  });

  it('has its damaged line pointed at', () => {
    for (const [pattern, damage, line] of [
      ['coursework', 'homework', 4],
      ['looter', 'ghost', 5],
      ['looter', 'chaser', 10],
      ['save: 2', 'save: 1', 4],
      ['S QUIT', 'S S QUIT', 10],
      ['loot: 2', 'loot: -1', 14],
      [/bot-gold: .*\n/, '', 3],
    ]) {
      const [first] = problemsIn(dungeon, save.replace(pattern, damage));
      assert.match(first, new RegExp(`^${line}:\\d+ error bad-save$`), damage);
    }
  });
});
