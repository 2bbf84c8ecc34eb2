// A solution of the dungeon coursework that shares no code with the product. It can be given the habits of
// real solutions, and faults, each of which is named after the rule that it breaks.
// It is a generator: each `yield` reads a line.

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const OWN_MAP = [
  'name Cellar',
  'win 2',
  '################',
  '#..............#',
  '#.....G......E.#',
  '#..............#',
  '#.E.....#......#',
  '#.........G....#',
  '#..G...........#',
  '#..............#',
  '################',
].join('\n');

function* chooseMap(has, args, { print, read, list, hang }) {
  if (has('polls')) {
    print('Enter the name of a map file: ');
    yield* hang();
  }
  if (has('argument')) return read(args[0]);
  if (has('fixed-path')) return read('levels/one.dat');
  if (has('lost-folder')) return read('src/game/cellar.txt');
  if (has('windows-folder')) return read('.\\maps\\cellar.txt');
  if (has('needs-terminal')) {
    do print('Choose 1 to play.\n');
    while ((yield) !== '1');
    return void print('There is no terminal.\n');
  }
  if (has('password')) {
    print('Say the word.\n');
    if ((yield) !== 'doom') return OWN_MAP;
  }
  if (has('own-map')) return has('little-gold') ? OWN_MAP.replace('G', '.') : OWN_MAP;
  if (has('story')) {
    for (const line of ['Welcome! Press Enter', 'It is dark.', 'Very dark...']) {
      print(line);
      yield;
    }
  }
  for (const [habit, question] of [
    ['sizes', 'How large a dungeon: small, medium or large?'],
    ['sizes-after-a-dash', 'size - small, medium, large'],
    ['sizes-in-prose', 'You may have it small or medium, as you like.'],
  ]) {
    if (!has(habit)) continue;
    print(`${question}\n`);
    return (yield) === 'medium' ? read('maps/cellar.txt') : OWN_MAP;
  }
  if (has('yes-first')) {
    print('Load a map? (Y/N)\n');
    if ((yield) !== 'Y') return OWN_MAP;
  }
  if (has('menu')) {
    const names = list('maps');
    print(`Choose a map:\n${names.map((name, index) => `[${index + 1}] ${name}\n`).join('')}`);
    const name = names[Number(yield) - 1];
    print('Select a difficulty:\n1. Easy\n2. Hard\n');
    yield;
    return read(`maps/${name}`);
  }
  print('Enter the name of a map file: ');
  if (has('own-folder')) {
    const file = `/copy/data/levels/${yield}`;
    print('Pick a bot, 0 = none, 7 = hunter: ');
    if ((yield) !== '7') return undefined;
    return read(file) ?? void print(`Cannot open '${file}'.\n`);
  }
  return read(has('adds-extension') ? `${yield}.txt` : yield) ?? OWN_MAP;
}

/** `io.random()` gives a number from 0 up to 1. `io.hang()` never returns. `io.starts` may count the games so far. */
module.exports = function* play(has, args, io) {
  const say = (line) => io.print(has('colours') ? `\x1b[33m${line}\x1b[0m\r\n` : `${line}\n`);
  const pick = (items) => items[Math.floor(io.random() * items.length)];
  const text = yield* chooseMap(has, args, io);
  if (text === undefined) return say('No such map.');
  let hasBot = !has('no-bot');
  if (has('difficulty')) {
    let level;
    do say("Select a difficulty: 'CALM', 'WILD'.");
    while (!['CALM', 'WILD'].includes((level = yield)));
    hasBot &&= level === 'WILD';
  }
  for (const [habit, question] of [
    ['levels-in-a-line', 'Level: 1 calm, 5 wild: '],
    ['levels-untold', 'Level: '],
  ]) {
    if (!has(habit)) continue;
    io.print(question);
    hasBot = (yield) === (has('levels-untold') ? '2' : '5');
  }
  const [title, win, ...rows] = text.split('\n');
  const needed = Number(win.slice(4));
  const map = rows.map((row) => [...row]);
  const at = ([x, y]) => map[y]?.[x];
  const same = (a, b) => String(a) === String(b);
  const beside = ([x, y], way) => [x + STEPS[way][0], y + STEPS[way][1]];
  const squares = (marks) =>
    map.flatMap((row, y) => row.flatMap((mark, x) => (marks.includes(mark) ? [[x, y]] : [])));

  say(`You enter ${title.slice(5)}.`);
  if (has('logs-trace')) io.warn(new Error('This was handled.').stack);
  if (has('needs-room') && rows.length < 6) yield* io.hang();
  if (has('starts') && io.random() < 0.4) yield* io.hang();
  let player = pick(squares(has('start-square') ? '.EG' : '.E'));
  let bot = hasBot ? pick(squares('.').filter((square) => !same(square, player))) : undefined;
  if (has('bot-needs-room') && rows.length < 9) bot = undefined;
  let gold = 0;
  const playerMark = has('own-mark') ? 'H' : 'P';

  const clamp = (value, size) => Math.max(2, Math.min(value, size - 3));
  const inside = ([x, y]) => [clamp(x, map[0].length), clamp(y, map.length)];

  function look([x, y], self) {
    for (let row = y - 2; row <= y + (has('four-rows') ? 1 : 2); row++) {
      const tiles = [-2, -1, 0, 1, 2].map((across) => {
        const square = has('look')
          ? [x + row - y, y + across]
          : [x + (has('mirror') ? -across : across), row];
        if (has('gold-hides-player') && at(square) === 'G') return 'G';
        if (same(square, self)) return self === player ? playerMark : 'B';
        if (same(square, player)) return 'P';
        if (has('crashes-at-edge') && !at(square)) throw new RangeError('That is off the map.');
        const botsSquare = has('misdraws-bot') ? [x + row - y, y + across] : square;
        return same(botsSquare, bot) ? 'B' : (at(square) ?? (has('look-edges') ? '.' : '#'));
      });
      if (!has('clips-edges') || map[row]) say(tiles.join(has('spaced') ? ' ' : ''));
    }
    if (has('look-tells-gold')) say(`Gold to win: ${needed}\nGold owned: ${gold}`);
  }

  function move(word) {
    const isSpelled = ['NORTH', 'EAST', 'SOUTH', 'WEST'].includes(word);
    if (has('move-letters') ? !isSpelled : !STEPS[word]) return say('Which way?');
    const to = beside(player, has('move') ? ({ N: 'S', S: 'N' }[word[0]] ?? word[0]) : word[0]);
    const isOpen = at(to) !== '#' || (has('wall') && word[0] === 'W' && to[0] >= 0);
    if (isOpen && has('map-stays') && at(player) === 'E') map[player[1]][player[0]] = '.';
    if (isOpen) player = to;
    if (has('prose')) say(isOpen ? 'You shuffle on.' : 'Ouch, a wall.');
    else if (!has('silent-moves')) say(isOpen || has('bump-succeeds') ? 'SUCCESS' : 'FAIL');
  }

  function pickUp() {
    const isGold = at(player) === 'G';
    if (isGold || has('pickup-nothing') || (has('takes-exits') && at(player) === 'E')) gold++;
    if (isGold && !has('pickup')) map[player[1]][player[0]] = '.';
    say(`${isGold || has('pickup-succeeds') ? 'SUCCESS' : 'FAIL'}. Gold owned: ${gold}`);
  }

  function hasWon() {
    if (has('needs-two') || has('needs-three'))
      return at(player) === 'E' && gold >= (has('needs-two') ? 2 : 3);
    if (at(player) !== 'E') return has('quit-off-exit') && gold >= needed;
    if (gold === needed) return !has('enough-gold');
    return gold > needed ? !has('surplus-gold') : has('too-little-gold') && gold === needed - 1;
  }

  function ending() {
    if (has('bye')) return 'Bye.';
    if (has('any-farewell')) return pick(['Bye.', 'So long.', 'Farewell.']);
    if (has('prose'))
      return hasWon() ? 'You are free!' : `You stay, ${at(player) === 'E' ? 'poor' : 'astray'}.`;
    if (has('no-win-this-time') && !hasWon()) return 'No win this time. LOSE';
    if (has('win-condition') && !hasWon()) return 'Win condition not met.\nLOSE';
    if (has('gold-to-win') && !hasWon())
      return at(player) === 'E' ? 'You need more gold to WIN. You lose.' : 'You lose.';
    return hasWon() ? 'WIN' : 'LOSE';
  }

  function botsTurn() {
    if (has('chatter')) say("Bot's turn.");
    if (has('chatter') && io.random() < 0.3) return look(bot, bot);
    if (has('looter') && at(bot) === 'G') return void (map[bot[1]][bot[0]] = '.');
    if (has('jumps')) return void (bot = pick(squares('.')));
    if (has('still')) return;
    const distance = ([x, y]) => Math.abs(x - player[0]) + Math.abs(y - player[1]);
    const isOpen = (to) => at(to) !== undefined && (at(to) !== '#' || has('bot-wall'));
    for (let steps = has('bot-step') || has('leaps-after-moves') ? 2 : 1; steps > 0; steps--) {
      const ways = Object.keys(STEPS)
        .map((way) => beside(bot, way))
        .filter(isOpen);
      bot = has('hunter') ? ways.sort((a, b) => distance(a) - distance(b))[0] : pick(ways);
      if (same(bot, player)) break;
    }
    if (has('chatter')) say('Success');
  }

  for (;;) {
    if (has('status-line')) say(`Gold owned: ${gold}`);
    if (has('prompt')) io.print('Your move> ');
    const line = yield;
    const [command, word] =
      has('letter-case') && line !== line.toLowerCase() ? [] : line.toUpperCase().split(' ');
    if (has('crashes-on-typo') && command === 'MOVE' && !word)
      throw new RangeError('There is no second word.');
    if (command === 'LOOK' && has('map-before-view'))
      say(map.map((row, y) => row.map((mark, x) => (same([x, y], player) ? 'P' : mark)).join('')).join('\n'));
    if (command === 'LOOK') look(has('stays-on-map') ? inside(player) : player, player);
    else if (command === 'MOVE' && has('asks-direction')) {
      say('Which way?');
      move((yield).toUpperCase());
    } else if (command === 'MOVE') move(word);
    else if (command === 'PICKUP' && !has('no-pickup')) pickUp();
    else if (command === 'GOLD' && !has('no-gold'))
      say(`Gold owned: ${has('gold') ? Math.min(1, gold) : gold}`);
    else if (command === 'HELLO' && has('mute-hello')) continue;
    else if (command === 'HELLO' && !has('no-hello'))
      say(`Gold to win: ${has('classic') ? Math.max(0, needed - gold) : needed + (has('hello') ? gold : 0)}`);
    else if (command !== 'QUIT') say(has('echoes') ? `${line} is no command.` : 'That is no command.');
    else if (has('never-ends')) say(ending());
    else if (has('holds-the-poor') && at(player) === 'E' && !hasWon()) say('Not yet.');
    else {
      if (has('confirms')) say('Are you sure? (y/n)');
      if (!has('confirms') || (yield) === 'y') {
        say(ending());
        if (has('crashes-after-win') && hasWon()) throw new RangeError('That is out of range.');
        return;
      }
    }
    if ((has('winning') || has('classic')) && at(player) === 'E' && hasWon()) return say('WIN');
    if (has('no-crash') && io.random() < 0.02) throw new RangeError('That is out of range.');
    if (has('crashes-when-rich') && gold > needed && io.starts % 45 !== 0)
      throw new RangeError('That is out of range.');
    if (has('crashes-seldom') && io.starts % 10 === 0) throw new RangeError('That is out of range.');
    const isResting = has('moves-after-moves') && command !== 'MOVE';
    if (bot && !same(bot, player) && !isResting) botsTurn();
    if (same(bot, player)) return say(has('prose') ? 'Game over.' : 'LOSE. The bot caught you.');
    if (has('guards-exits') && gold >= needed) return say('LOSE. The bot has sealed the exits.');
    // This bot wins out of sight, and the program may not say that it was the bot.
    if (has('bot-wins') && io.random() < 0.02)
      return say(has('prose') ? 'The bot had enough gold, and won!' : 'LOSE');
    if (has('whole-map'))
      map.forEach((row, y) =>
        say(row.map((tile, x) => (same([x, y], player) ? 'P' : same([x, y], bot) ? 'B' : tile)).join('')),
      );
  }
};
