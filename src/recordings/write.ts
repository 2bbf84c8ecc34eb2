import { joinLines, splitLines } from '../core/text/lines';
import { FORMAT_VERSION, type Recording, type Reply } from './recording';

/** A closing bar guards spaces at the end of a line against editors that trim them. */
function marked(mark: string, text: string): string {
  return text === '' ? mark : `${mark} ${text}${/[\s|]$/.test(text) ? '|' : ''}`;
}

function block(text: string): string[] {
  return splitLines(text).map((line) => marked('|', line));
}

export function replyLines({ text, saved }: Reply): string[] {
  return [...block(text), ...(saved === undefined ? [] : ['saved:', ...block(saved)])];
}

export function writeRecording(
  { game, seed, start, sequences, readOnly, commands, replies }: Recording,
  comments: readonly string[] = [],
): string {
  const header = [
    `mazetest ${FORMAT_VERSION}`,
    ...comments.flatMap(splitLines).map((line) => `# ${line}`),
    `game: ${game.id}`,
  ];
  if (game.seedRules !== undefined) header.push(`seed: ${seed}`, `rules: ${game.seedRules}`);
  if (sequences) header.push('input: sequences');
  if (readOnly !== undefined) header.push(`read-only: ${readOnly}`);
  const board =
    start.kind === 'text'
      ? ['board:', ...block(start.text)]
      : start.kind === 'arguments'
        ? [['arguments:', ...start.names].join(' ')]
        : [
            `board: ${start.kind === 'default' ? 'DEFAULT' : start.path === 'DEFAULT' ? './DEFAULT' : start.path}`,
          ];
  const section = (name: string, reply: Reply): string[] =>
    reply.text === '' ? [] : [name, ...replyLines(reply)];
  return joinLines([
    ...header,
    ...board,
    '',
    ...section('start:', replies[0]),
    ...commands.flatMap((command, index) => [marked('>', command), ...replyLines(replies[index + 1])]),
    ...section('end:', replies[commands.length + 1]),
  ]);
}
