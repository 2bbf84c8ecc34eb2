// How each course system names what it hands over. This reads names only, so the editor can use it too.
import type { Student } from './student';

/** A file or a folder at the top of a download. */
export interface Named {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isRepository?: boolean;
}

/** What the name of a file or a folder says. */
export interface Label extends Omit<Student, 'system' | 'attempt'> {
  /** The path that it has in the student's work. It is absent for a receipt, a typed text or a link. */
  readonly path?: string;
  /** Equal for the files of one attempt. A later attempt's text sorts later. */
  readonly attempt?: string;
  /** The time of the attempt. */
  readonly at?: string;
  /** Canvas numbers its files in the order of their upload. */
  readonly serial?: number;
}

export interface Recognised<T> {
  readonly system: Student['system'];
  readonly labels: ReadonlyMap<T, Label>;
}

/** What is known of the folder or the archive that holds the names. */
interface Holder {
  readonly name: string;
  /** Set if the marker has named nothing else, so that it may well be a whole class. */
  readonly isAlone?: boolean;
  /** Set if the marker has named each piece. Folders are then students in any case, and need no guess. */
  readonly isPicked?: boolean;
}

const SOURCE = /\.(java|kt|scala|py|[cm]?js|ts|cs|[ch](pp)?|cc|rs|go|rb|hs|sh)$/i;
const PROJECT = /^(makefile|pom\.xml|package\.json|.*\.(sln|gradle|csproj))$/i;
const ARCHIVE = /\.(zip|jar|tar|t?gz|rar|7z)$/i;

const MOODLE = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z0-9]+)(?:_(?<file>.*))?$/s;
const CANVAS =
  /^(?:(?<name>[\p{L}\p{M}\p{N}_-]*?)_)??(?<late>LATE_|late_)?(?<id>[1-9]\d*|anon_[A-Za-z\d]{5})_(?:(?<serial>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$/su;
/** The word before the time is "attempt" in the site's language. */
const BLACKBOARD =
  /^(?<stem>.+?_.+?)_(?<word>\p{L}+)_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/su;

/** Returns whose each file or folder is, or undefined if they are not a download. */
export function recognise<T extends Named>(items: readonly T[], holder: Holder): Recognised<T> | undefined {
  for (const [system, read] of SYSTEMS) {
    const labels = read(items, holder);
    if (labels && labels.size > 0) return { system, labels };
  }
  return undefined;
}

type Reader = <T extends Named>(items: readonly T[], holder: Holder) => Map<T, Label> | undefined;
type Groups = Readonly<Record<string, string | undefined>>;

const moodle: Reader = (items) =>
  labelAll(items, MOODLE, ({ name = '', id = '', plugin, file }, item) => ({
    name,
    id,
    folder: item.isFolder ? item.name : `${name}_${id}_assignsubmission_file_`,
    path: plugin === 'file' ? (file ?? '') : undefined,
  }));

const blackboard: Reader = (items) => {
  const found = items
    .map(({ name }) => BLACKBOARD.exec(name.normalize())?.groups)
    .filter((groups) => groups !== undefined);
  // The titles of assignments and user names may both hold underscores. A receipt settles it later.
  const title = sharedStart(
    found.map(({ stem }) => stem),
    '_',
  );
  const labels = labelAll(items, BLACKBOARD, ({ stem = '', day = '', time = '', file }) => {
    const [id, at] = [stem.slice(title.length), `${day} ${time.replaceAll('-', ':')}`];
    return { name: id, id, path: file, attempt: at, at };
  });
  return found.some(({ word }) => word === 'attempt') || outweighsTheRest(labels, items) ? labels : undefined;
};

const canvas: Reader = (items) => {
  const labels = labelAll(items, CANVAS, ({ name, late, id = '', serial, file }) =>
    name === undefined && !id.startsWith('anon')
      ? undefined
      : {
          name: name ?? id,
          id,
          late: late !== undefined,
          path: file,
          // All files of one attempt are late, or none is.
          attempt: late ? 'late' : '',
          serial: Number(serial ?? 0),
        },
  );
  // Names such as ada_2024_1_final.zip and bob_2024_1_final.zip are not Canvas's, where an id has one name.
  const names = new Map([...labels.values()].map(({ id, name }) => [id, name]));
  const areIds = [...labels.values()].every(({ id, name }) => names.get(id) === name);
  return areIds && outweighsTheRest(labels, items) ? labels : undefined;
};

/** The folders `<assignment>-<user>` could also be the parts of one project, so there must be a further sign. */
const classroom: Reader = (items, holder) => {
  const folders = items.filter(({ isFolder }) => isFolder);
  const labelled = (start: string, some: typeof folders): Map<(typeof folders)[number], Label> =>
    new Map(
      some.map((item) => {
        const user = item.name.slice(start.length);
        return [item, { id: item.name, name: /\D/.test(user) ? user : item.name, path: '' }];
      }),
    );
  if (items.some(({ name }) => SOURCE.test(name) || PROJECT.test(name))) return undefined;
  // This is the folder that `gh classroom clone student-repos` makes.
  const slug = /^(.+-)submissions$/.exec(holder.name)?.[1];
  const clones = folders.filter(({ name }) => slug !== undefined && name.startsWith(slug));
  if (slug !== undefined && clones.length > 0) return labelled(slug, clones);
  if (holder.isPicked) return undefined;

  const repositories = folders.filter(({ isRepository }) => isRepository);
  const alike = repositories.length > 1 ? repositories : folders.filter(({ name }) => name.includes('-'));
  const start = sharedStart(
    alike.map(({ name }) => name),
    '-',
  );
  const isClass =
    repositories.length > 1
      ? start !== '' || holder.isAlone
      : start !== '' && holder.isAlone && alike.length > 2;
  const students = start === '' ? alike : folders.filter(({ name }) => name.startsWith(start));
  return isClass ? labelled(start, students) : undefined;
};

const SYSTEMS: readonly (readonly [Student['system'], Reader])[] = [
  ['Moodle', moodle],
  ['Blackboard', blackboard],
  ['Canvas', canvas],
  ['GitHub Classroom', classroom],
];

function labelAll<T extends Named>(
  items: readonly T[],
  pattern: RegExp,
  labelOf: (groups: Groups, item: T) => Label | undefined,
): Map<T, Label> {
  const labels = new Map<T, Label>();
  for (const item of items) {
    const groups = pattern.exec(item.name.normalize())?.groups;
    const label = groups && labelOf(groups, item);
    if (label) labels.set(item, label);
  }
  return labels;
}

/** A student's own file may be called test_1_2_walls.py. Such files do not outnumber the program beside them. */
function outweighsTheRest(labels: ReadonlyMap<Named, Label>, items: readonly Named[]): boolean {
  const isProgram = ({ name, isFolder }: Named): boolean => isFolder || SOURCE.test(name);
  const authors = [...labels].filter(([item]) => isProgram(item) || ARCHIVE.test(item.name));
  const rest = items.filter((item) => !labels.has(item));
  return (
    rest.length === 0 || new Set(authors.map(([, { name }]) => name)).size > rest.filter(isProgram).length
  );
}

/** Returns the longest start that all the texts have, and that ends in the separator. */
function sharedStart(texts: readonly string[], separator: string): string {
  const parts = texts.at(0)?.split(separator).slice(0, -1) ?? [];
  const start = (): string => parts.map((part) => part + separator).join('');
  while (!texts.every((text) => text.startsWith(start()))) parts.pop();
  return start();
}
