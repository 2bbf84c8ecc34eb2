import { joinLines, splitLines } from '../core/text/lines';
import { FORMAT_VERSIONS, type Recording, type Reply, type Script } from './recording';

/** A closing bar guards spaces at the end of a line against editors that trim them. */
function prefixed(prefix: string, text: string): string {
  return text === '' ? prefix : `${prefix} ${text}${/[\s|]$/.test(text) ? '|' : ''}`;
}

function block(text: string): string[] {
  return splitLines(text).map((line) => prefixed('|', line));
}

export function replyLines({ text, saved }: Reply): string[] {
  return [...block(text), ...(saved === undefined ? [] : ['saved:', ...block(saved)])];
}

/** Puts `./` before a path that would be read as something else: the default board, a drive, or space to skip. */
export function writtenPath(path: string): string {
  return /^(DEFAULT$|[a-zA-Z]:|\s)/.test(path) ? `./${path}` : path;
}

function boardLines(start: Script['start']): string[] {
  switch (start.kind) {
    case 'text':
      return ['board:', ...block(start.text)];
    case 'arguments':
      return [['arguments:', ...start.names].join(' ')];
    case 'default':
      return ['board: DEFAULT'];
    case 'file':
      return [`board: ${writtenPath(start.path)}`];
  }
}

export function writeRecording(
  { game, options, start, sequences, readOnly, commands, replies }: Recording,
  comments: readonly string[] = [],
): string {
  const choices = Object.entries(options.choices ?? {});
  const header = [
    `mazetest ${choices.length > 0 ? FORMAT_VERSIONS.withChoices : FORMAT_VERSIONS.plain}`,
    ...comments.flatMap(splitLines).map((line) => `# ${line}`),
    `game: ${game.id}`,
  ];
  if (game.ruleVersions)
    header.push(`seed: ${options.seed}`, `rules: ${options.rules ?? game.ruleVersions.at(-1)}`);
  for (const [name, value] of choices) header.push(`${name}: ${value}`);
  if (sequences) header.push('input: sequences');
  if (readOnly !== undefined) header.push(`read-only: ${readOnly}`);
  const section = (name: string, reply: Reply): string[] =>
    reply.text === '' ? [] : [name, ...replyLines(reply)];
  return joinLines([
    ...header,
    ...boardLines(start),
    '',
    ...section('start:', replies[0]),
    ...commands.flatMap((command, index) => [prefixed('>', command), ...replyLines(replies[index + 1])]),
    ...section('end:', replies[commands.length + 1]),
  ]);
}
