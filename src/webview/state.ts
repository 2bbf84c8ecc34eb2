/** Returns one value from the state that the editor keeps for a page. The state may be anything. */
export function storedValue(state: unknown, name: string): unknown {
  return typeof state === 'object' && state !== null ? Reflect.get(state, name) : undefined;
}
