// What a page remembers. A browser may give all pages on disk one storage, so each thing is stored under
// what it belongs to. A level therefore keeps its progress when its set is exported again.
import { str as crc32 } from 'crc-32';
import * as v from 'valibot';

/** A later form gets another number, and reads what is stored under this one. */
const PREFIX = 'maze-workbench:1';

/** Holds what the browser would not store, until the page is closed. */
const unstored = new Map<string, string>();

/** One stored value. */
export class Stored<T> {
  private readonly key: string;

  constructor(
    kind: string,
    owner: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {
    this.key = `${PREFIX}:${kind}:${owner.length}:${crc32(owner) >>> 0}`;
  }

  /** Gives undefined if there is no value, if it is damaged, or if the browser has no storage. */
  get(): T | undefined {
    try {
      return v.parse(this.schema, JSON.parse(unstored.get(this.key) ?? localStorage.getItem(this.key) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** Says whether the value will outlast the page. Storage may be turned off, or full. */
  set(value: T): boolean {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.key, text);
      unstored.delete(this.key);
      return true;
    } catch {
      unstored.set(this.key, text);
      return false;
    }
  }
}
