// The few platform APIs that pure code may use. Every host has them: Node, pages and web workers.
// Only the pure project includes this file. The others get the same classes from their own typings.
declare class TextDecoder {
  decode(bytes: Uint8Array): string;
}

interface AbortSignal {
  readonly aborted: boolean;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}
