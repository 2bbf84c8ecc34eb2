/** The longest stretch that is searched at once. Millions of replacements in one call would take over 500 MB. */
const STRETCH = 1 << 16;

/** Returns the text with a plain space for each character that is `odd`. No offset changes. */
export function withPlainSpaces(text: string, odd: RegExp): string {
  if (!odd.test(text)) return text;
  const stretches: string[] = [];
  for (let at = 0; at < text.length; at += STRETCH)
    stretches.push(
      text
        .slice(at, at + STRETCH)
        .split(odd)
        .join(' '),
    );
  return stretches.join('');
}
