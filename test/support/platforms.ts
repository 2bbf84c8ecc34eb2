// Leaves out the tests that cannot apply on a platform, and names them for the run's summary.

export const isWindows = process.platform === 'win32';
/** The `windows` layer sets this variable. */
export const isWine = process.env.MAZE_UNDER_WINE === '1';

export const LEFT_OUT_PREFIX = 'Left out: ';

/**
 * Returns `it`, or `describe` if that is given. If the condition holds, it returns a function that only prints
 * the title and the reason.
 */
export function itUnless(condition, reason, define = it) {
  if (!condition) return define;
  return (title) => console.log(`${LEFT_OUT_PREFIX}'${title}'. ${reason}`);
}
