// The one platform API that pure code may use. Every host has it: Node, pages and web workers.
// Only the pure project includes this file; the others get the same class from their own typings.
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array): string;
}
