import type { Access } from './readable';

/** A system's way to confine a process. */
export interface Mechanism {
  readonly id: 'bubblewrap' | 'sandbox-exec';
  /** The command that does it. */
  readonly tool: string;
  /** Says how to get it, when it is missing or does not work. */
  readonly advice: string;
  /** Set if it starts as the current user, and changes to the run's user by itself. */
  readonly changesUser: boolean;
  /** Returns the words that go between the tool and the program's command. */
  argumentsFor(rights: Rights): string[];
}

/** All that one run may use. */
export interface Rights {
  readonly accesses: readonly Access[];
  readonly writable: readonly string[];
  /** One of the writable folders, or a folder within one. It starts empty. */
  readonly temporary: string;
  readonly cwd: string;
  /** The id of the user to run as, if that is not the current one. */
  readonly user: number | undefined;
}
