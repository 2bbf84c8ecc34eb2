import type { Verdict } from '../../core/solver';

export const TIMED_OUT: Verdict = { winnable: 'unknown', text: 'Unknown · the search ran out of time' };
