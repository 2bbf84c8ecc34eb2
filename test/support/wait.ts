/** A failed assertion, a file that is missing and an element that Playwright did not see in time may all mend. */
function meansNotYet({ name, code }) {
  return ['AssertionError', 'TimeoutError'].includes(name) || ['ENOENT', 'FileNotFound'].includes(code);
}

/**
 * Repeats a check while it returns false or fails in a way that means "not yet", and returns its value.
 * Any other error is a fault of the product or of the test, and ends the wait at once.
 */
export async function eventually(check, seconds = 20) {
  const start = Date.now();
  for (;;) {
    try {
      const value = await check();
      if (value !== false) return value;
      throw Object.assign(new Error(`This never came true: ${check}`), { name: 'TimeoutError' });
    } catch (error) {
      if (!meansNotYet(error) || Date.now() - start > seconds * 1000) throw error;
    }
    // The pauses grow, so that the checks do not keep a busy editor from catching up.
    const pause = Math.min(500, 15 + (Date.now() - start) / 8);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
