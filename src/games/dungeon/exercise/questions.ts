// Suggests answers to what a program prints before its game. This only orders the search: a LOOK decides what is right.

import { MAP_FILE, MAP_PATH, MAP_STEM } from './launch';
import { MAP_NAME } from './maps';
import { linesOf } from './replies';
import { tilesOf } from './view';

/** Stands for the choice to stop answering, and to play. */
export const PLAY = undefined;
export type Choice = string | typeof PLAY;

const MAX_OFFERS = 6;
const ASKS = /\b(enter|type|choose|select|pick|input|give|which|what)\b|\?/i;

/** Returns the word for yes, if the text ends by offering a choice of yes or no. */
export function yesIn(text: string): string | undefined {
  return /\b(y|yes)\W*(?:\/|\bor\b)\W*no?\b/i.exec(linesOf(text).slice(-2).join(' '))?.[1];
}

/** Returns the choices that a question itself offers: a menu's numbers or letters, and words that it quotes or lists. */
export function offersIn(text: string): string[] {
  const lines = proseLinesOf(text).slice(-20);
  const ending = lines.slice(-4).join('\n');
  const all = (source: string, pattern: RegExp): string[] =>
    Array.from(source.matchAll(pattern), (match) => match[1]);
  const lists = all(ending, /\b(\w+(?:(?:,? or | *[/|,] *)\w+){1,9})(?= *[)\]]|\W*$)/gm);
  const bareWords = all(lines.join('\n'), /^[-*\s]*([\w.]+)$/gm);
  const offers = [
    ...all(lines.join('\n'), /^\W*(\d|[a-z](?=[)\]]))\b\s*[^\s\d]/gim),
    // Several numbers in one line, each with a word after it, are a menu too.
    ...lines
      .slice(-4)
      .map((line) => all(line, /\b(\d)\W{1,3}[a-z]/gi))
      .flatMap((numbers) => (numbers.length > 1 ? numbers : [])),
    ...all(ending, /\b(?:type|enter|press) (\w+) (?:to|for)\b/gi),
    ...all(ending, /(?<!\w)['"]([\w.]+)['"]/g),
    ...lists.flatMap((words) => words.split(/\W+/).filter((word) => word !== 'or')),
    ...(bareWords.length > 1 ? bareWords : []),
  ];
  return [...new Set(offers)].slice(0, MAX_OFFERS);
}

/** Returns what might be done about the last thing that a program printed, the likeliest first. */
export function choicesFor(text: string): Choice[] {
  const lines = proseLinesOf(text);
  const [last = ''] = lines.slice(-1);
  const ending = lines.slice(-3).join('\n');
  const offers = offersIn(text);
  const names = [MAP_FILE, MAP_STEM, MAP_PATH];
  const isMenu = offers.some((offer) => /^\d$/.test(offer)) || yesIn(text) !== undefined;

  let likeliest: Choice[] = [PLAY];
  if (/\bpress (enter|return|any)/i.test(last)) likeliest = [''];
  else if (/\b(commands?|turn|move)\b/i.test(last) && (!isMenu || /\bpickup\b/i.test(text)))
    likeliest = [PLAY];
  else if (isMenu) likeliest = offers;
  else if (ASKS.test(ending) && /\b(map|file|path)/i.test(ending) && !text.includes(MAP_NAME))
    likeliest = /\bwithout\b/i.test(ending) ? [MAP_STEM] : [MAP_FILE, MAP_STEM];
  else if (ASKS.test(ending) && !offers.some((offer) => /^look$/i.test(offer))) likeliest = offers;
  // Choices in a form that is not known here are still among the question's last words.
  const lastWords = (ending.match(/\w+/g) ?? []).slice(-MAX_OFFERS).reverse();
  return [...new Set([...likeliest, PLAY, '', ...offers, ...names, ...lastWords])];
}

function proseLinesOf(text: string): string[] {
  return linesOf(text.slice(-4000)).filter((line) => tilesOf(line) === undefined);
}
