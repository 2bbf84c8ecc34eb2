const POLL_MS = 25;

/** A failed assertion, a file that is missing and an element that Playwright did not see in time may all mend. */
function meansNotYet({ name, code }) {
  return ['AssertionError', 'TimeoutError'].includes(name) || ['ENOENT', 'FileNotFound'].includes(code);
}

/**
 * Repeats a check while it returns false or fails in a way that means "not yet", and returns its value.
 * Any other error is a fault of the product or of the test, and ends the wait at once.
 */
export async function eventually(check, seconds = 20) {
  const end = Date.now() + seconds * 1000;
  for (;;) {
    try {
      const value = await check();
      if (value !== false) return value;
      throw Object.assign(new Error(`This never came true: ${check}`), { name: 'TimeoutError' });
    } catch (error) {
      if (!meansNotYet(error) || Date.now() > end) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
