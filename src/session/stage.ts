import type { History } from '../core/history';
import type { Effect } from '../core/view';
import type { Host } from './host';
import type { Log } from './log';

/** What a watched program or a solver needs of its controller. */
export interface Stage {
  readonly history: History;
  readonly log: Log;
  readonly host: Host;
  /** Announces steps in either direction. */
  played(squares: readonly number[], effect?: Effect): void;
  statusChanged(): void;
}
