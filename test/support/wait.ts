/** Retries a check until it neither throws nor returns false, and returns its value. */
export async function eventually(check, seconds = 20) {
  for (const end = Date.now() + seconds * 1000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      const value = await check();
      if (value !== false) return value;
      if (Date.now() > end) throw new Error(`This never came true: ${check}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
