// Talks to the stand-in dungeon in this process, where silence takes no time. The cli layer starts it for real.
import { Random } from '../../src/core/random';
import play from './programs/dungeon.cjs';

/** `words` are its habits and faults, and `files` what its folder holds. */
export function fakeDungeon(words, seed, files = {}) {
  const random = Random.fromSeed(seed);
  const disk = new Map(Object.entries(files));

  function start({ command, args: more }) {
    const args = [...command.slice(1), ...more];
    let unread = '';
    let ending;
    const game = play((word) => words.includes(word), args, {
      print: (text) => (unread += text),
      read: (name) => disk.get(name?.replace('/copy/', '')),
      list: (folder) => [...disk.keys()].flatMap((name) => name.split(`${folder}/`)[1] ?? []),
      random: () => random.below(1_000_000) / 1_000_000,
      *hang() {
        for (;;) yield;
      },
    });
    const send = (line) => {
      try {
        if (game.next(line).done) ending ??= {};
      } catch (error) {
        ending = { crash: error.message, threw: true };
      }
    };
    send();
    return {
      get end() {
        return unread === '' ? ending : undefined;
      },
      send: (text) => send(text.slice(0, -1)),
      // A pipe may cut the output anywhere.
      async receive() {
        const piece = unread.slice(0, 1 + random.below(200));
        unread = unread.slice(piece.length);
        return piece;
      },
      close: async () => undefined,
    };
  }

  return {
    copy: () => ({
      command: ['game'],
      timeoutSeconds: 10,
      texts: new Map(disk),
      absolutePath: (name) => `/copy/${name}`,
      write: (name, text) => disk.set(name, text),
      start,
      remove: () => undefined,
    }),
  };
}
