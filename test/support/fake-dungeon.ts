// Talks to the stand-in dungeon in this process, where silence takes no time. The cli layer starts it for real.
import * as path from 'node:path';
import { Random } from '../../src/core/random';
import play from './programs/dungeon.cjs';

/** `words` are its habits and faults, and `files` what its folder holds. */
export function fakeDungeon(words, seed, files = {}) {
  const random = Random.fromSeed(seed);
  const disk = new Map(Object.entries(files));
  let starts = 0;

  function start({ command, args: more, onErrors }) {
    const args = [...command.slice(1), ...more];
    let unread = '';
    let ending;
    let hangs = false;
    const game = play((word) => words.includes(word), args, {
      print: (text) => (unread += text),
      starts: ++starts,
      warn: onErrors,
      read: (name) => disk.get(name?.replace('/copy/', '')),
      list: (folder) => [...disk.keys()].flatMap((name) => name.split(`${folder}/`)[1] ?? []),
      random: () => random.below(1_000_000) / 1_000_000,
      *hang() {
        hangs = true;
        for (;;) yield;
      },
    });
    const send = (line) => {
      try {
        if (game.next(line).done) ending ??= {};
      } catch (error) {
        onErrors(error.stack);
        ending = { crash: error.message, threw: true };
      }
    };
    send();
    return {
      get end() {
        return unread === '' ? ending : undefined;
      },
      send: (text) => send(text.slice(0, -1)),
      async reply() {
        const text = unread;
        unread = '';
        const seen = hangs ? 'hung' : 'waiting';
        const open = words.includes('unobservable') ? 'silent' : seen;
        return { text, state: ending ? 'ended' : open, cpuMs: 0 };
      },
      close: async () => undefined,
    };
  }

  return {
    copy: () => ({
      command: ['game'],
      timeoutSeconds: 10,
      texts: new Map(disk),
      absolutePath: (name) => path.posix.join('/copy', name),
      write: (name, text) => disk.set(name, text),
      start,
      remove: () => undefined,
    }),
  };
}

/** Names each rule that did not pass, with its cause if it was not checked. */
export const lost = ({ rules }) =>
  [...rules].flatMap(([id, { status, cause }]) =>
    status === 'passed' ? [] : cause ? `${id} (${cause})` : id,
  );
