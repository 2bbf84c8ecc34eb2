// What both pages get from the editor: a way to send it messages, and state that outlasts a hidden page and a reload.

export const host = acquireVsCodeApi<object>();

/** Returns one value from a page's stored state. The state may be anything. */
export function storedValue(state: unknown, name: string): unknown {
  return typeof state === 'object' && state !== null ? Reflect.get(state, name) : undefined;
}

export function stored(name: string): unknown {
  return storedValue(host.getState(), name);
}

export function store(values: object): void {
  host.setState({ ...host.getState(), ...values });
}
