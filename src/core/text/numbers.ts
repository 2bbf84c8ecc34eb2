/** Returns the value of a whole number from 0 that is written in digits and can be held exactly. */
export function wholeNumber(text: string): number | undefined {
  const value = /^\+?\d+$/.test(text) ? Number(text) : NaN;
  return Number.isSafeInteger(value) ? value : undefined;
}
