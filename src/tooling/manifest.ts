// Makes the parts of package.json that depend on the list of games, and the build writes them there.
// Add a command, a menu item or a setting here. The rest of package.json is edited by hand.
//
// A file in media/ is used if it has one of these names:
//   icons/<language>.svg
//   languages/<language>.tmLanguage.json      Its `firstLineMatch` claims files that have no extension.
//   languages/<language>.snippets.json
//   languages/<language>.configuration.json   Without it, board.configuration.json is used.
//   <game>.schema.json                        For boards that are JSON.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ExerciseOption } from '../core/exercise';
import type { FileType } from '../core/format';
import type { Game } from '../core/game';
import type { FileKind } from '../games/files';
import { ROOT } from './paths';

/** The hand-written parts of package.json that the generated ones build on. */
interface Manifest {
  readonly displayName: string;
  readonly capabilities: { readonly untrustedWorkspaces: object };
  readonly contributes: object;
}

type Files = Pick<FileType, 'extensions' | 'language'>;

/** Returns the manifest with its generated parts made afresh from the games' `FILE_KINDS` and the verifier's `SUBJECTS`. */
export function withGames(
  manifest: Manifest,
  kinds: readonly FileKind[],
  subjects: readonly Pick<Game, 'exercise'>[],
): Manifest & { activationEvents: string[] } {
  const boards = kinds.filter(({ holds }) => holds === 'board');
  const games = boards.map(({ game }) => game);
  const formats = [...kinds.map(({ format }) => format), RECORDING];
  const when = conditions(kinds);
  const commands = commandTable(games, when);
  const properties = settings(games, subjects);
  const { capabilities, contributes } = manifest;
  return {
    ...manifest,
    capabilities: {
      ...capabilities,
      untrustedWorkspaces: {
        ...capabilities.untrustedWorkspaces,
        restrictedConfigurations: Object.keys(properties).filter((name) =>
          /^maze\.(program|verify)\./.test(name),
        ),
      },
    },
    activationEvents: activationEvents(formats),
    contributes: {
      ...contributes,
      ...languages(formats),
      jsonValidation: boards.flatMap(jsonSchemas),
      configurationDefaults: editorDefaults(kinds),
      customEditors: [painter(games)],
      commands: commands.map(({ name, title, extra }) => ({
        command: `maze.${name}`,
        title,
        category: 'Maze',
        ...extra,
      })),
      menus: menus(commands, when),
      keybindings: [
        {
          command: 'maze.saveBoard',
          key: 'ctrl+s',
          mac: 'cmd+s',
          when: `editorTextFocus && ${untitledBoard(when.board)}`,
        },
      ],
      configuration: { title: manifest.displayName, properties },
    },
  };
}

// Commands and menus

/** The extension lists the open files that are boards, although their names do not say so. */
const OTHER_BOARDS = 'resource in maze.boards';

/** These `when` clauses tell what kind of file is meant. */
type Conditions = Record<'board' | 'paintable' | 'moves' | 'recording', string>;

function conditions(kinds: readonly FileKind[]): Conditions {
  const files = (test: (kind: FileKind) => unknown): string =>
    anyOf(...kinds.filter(test).flatMap(({ format }) => fileClauses(format)));
  return {
    board: anyOf(
      files(({ holds }) => holds === 'board'),
      OTHER_BOARDS,
    ),
    paintable: anyOf(
      files(({ holds, game }) => holds === 'board' && game.painter),
      OTHER_BOARDS,
    ),
    moves: files(({ holds }) => holds === 'moves'),
    recording: anyOf(...fileClauses(RECORDING)),
  };
}

function untitledBoard(board: string): string {
  return `resourceScheme == untitled && (${board})`;
}

function fileClauses({ language, extensions }: Files): string[] {
  if (language) return [`resourceLangId == ${language.id}`];
  return extensions.map((extension) => `resourceFilename =~ /${extension.replaceAll('.', '\\.')}$/i`);
}

function anyOf(...clauses: string[]): string {
  return clauses.join(' || ') || 'false';
}

/** This is the command `maze.<name>`. The palette offers it while `when` holds, or always if there is none. */
interface Command {
  readonly name: string;
  readonly title: string;
  readonly when?: string;
  readonly extra?: { icon?: string; shortTitle?: string };
}

function command(name: string, title: string, when?: string, extra?: Command['extra']): Command {
  return { name, title, when, extra };
}

function commandTable(games: Game[], { board, paintable, moves, recording }: Conditions): Command[] {
  // This context key holds the id of the game in the active panel.
  const anyGame = 'maze.game';
  const playing = (test: (game: Game) => unknown): string =>
    games.every(test) ? anyGame : anyOf(...games.filter(test).map(({ id }) => `${anyGame} == ${id}`));
  const mayBeBoard = 'editorLangId == plaintext || resourceScheme == untitled';
  const canPaint = playing((game) => game.painter);
  const canSolve = playing((game) => game.solver);
  const isRandom = playing((game) => game.ruleVersions);
  const hasMoves = playing((game) => game.movesFormat);
  const commands = [
    command('play', 'Play Board', anyOf(anyGame, board, moves, mayBeBoard), { icon: '$(play)' }),
    command('nextBoard', 'Play Next Board', anyGame),
    command('playDefault', 'Play Default Board'),
    command('getStarted', 'Get Started'),
    command('save', 'Save Game', anyGame),
    command('saveAs', 'Save Game As…', anyGame),
    command('undo', 'Undo Move', anyGame),
    command('redo', 'Redo Move', anyGame),
    command('restart', 'Restart', anyGame),
    command('newGame', 'New Game', isRandom),
    command('describe', 'Describe Position', anyGame),
    command('appendRun', 'Append Run to Moves File', hasMoves),
    command('playLine', 'Play Line', moves),
    command('pickSettings', 'Pick Settings for Moves…', moves),
    command('hint', 'Hint', canSolve),
    command('new', 'New Board…', undefined, { shortTitle: 'Maze, Dungeon or Minefield…' }),
    command('import', 'Import Maze…'),
    command('openSample', 'Open Sample Board…'),
    command('paint', 'Paint Board', anyOf(canPaint, paintable, 'resourceScheme == untitled'), {
      icon: '$(paintcan)',
    }),
    command('saveBoard', 'Save Board…', untitledBoard(board)),
    command('export', 'Export Picture…', anyOf(anyGame, board)),
    command('exportPage', 'Export as Playable Page…', anyOf(anyGame, board)),
    command('saveAsTest', 'Record Game as Test', anyGame),
    command('playTest', 'Play Test', recording, { icon: '$(play)' }),
    command('acceptOutput', 'Accept New Output', recording),
    command('run', 'Watch My Program Play', '!virtualWorkspace && workspaceFolderCount > 0'),
    command(
      'runSolver',
      'Run My Solver on This Maze',
      `(${anyGame} == maze || editorLangId == plaintext) && !virtualWorkspace && workspaceFolderCount > 0`,
    ),
    command('verify', 'Verify My Program', '!virtualWorkspace && workspaceFolderCount > 0'),
    command('mark', 'Mark Submissions…', '!virtualWorkspace'),
    command('reviewMarks', 'Review Marks…', '!virtualWorkspace'),
  ];
  const fixedNames = commands.map(({ name }) => name);
  for (const { action, title } of games.flatMap(actionsOf)) {
    const existing = commands.find(({ name }) => name === action);
    const hasAction = (game: Game): boolean => actionsOf(game).some((own) => own.action === action);
    if (!existing) {
      commands.push(command(action, title, playing(hasAction)));
    } else if (existing.title !== title || fixedNames.includes(action)) {
      throw new Error(`'${title}' needs another action, since maze.${action} is '${existing.title}'.`);
    }
  }
  return commands;
}

/** Returns the actions that a game adds to the palette: its controls, and its solver's goals. */
function actionsOf({ controls, solver }: Game): { action: string; title: string }[] {
  return [...controls.map(({ action, label }) => ({ action, title: label })), ...(solver?.goals ?? [])];
}

function menus(commands: Command[], { board, paintable, moves, recording }: Conditions): object {
  const item = (name: string, when?: string, group?: string): object => ({
    command: `maze.${name}`,
    when,
    group,
  });
  return {
    commandPalette: commands.filter(({ when }) => when).map(({ name, when }) => item(name, when)),
    'editor/title': [
      item('play', anyOf(board, moves), 'navigation@1'),
      item('paint', `(${paintable}) && activeCustomEditorId != maze.painter`, 'navigation@2'),
      item('playTest', recording, 'navigation@1'),
    ],
    'explorer/context': [
      item('play', anyOf(board, 'resourceExtname =~ /^\\.(txt|csv|map|lay|ber|num)$/i'), 'navigation@40'),
      item('import', 'resourceExtname =~ /^\\.(png|csv|map|lay|ber|num)$/i', 'navigation@41'),
      item('paint', paintable, 'navigation@41'),
      item('export', board, 'navigation@42'),
      item('exportPage', board, 'navigation@42'),
      item('run', `(${board}) && !virtualWorkspace`, 'navigation@43'),
      item('playTest', recording, 'navigation@40'),
    ],
    'file/newFile': [item('new', undefined, 'file'), item('openSample', undefined, 'file')],
    'testing/item/context': [
      item('playTest', 'controllerId == maze'),
      item('acceptOutput', 'controllerId == maze'),
    ],
    'testing/message/content': [item('acceptOutput', 'testMessage == maze.acceptable')],
  };
}

// Settings

type Setting = [name: string, schema: object];

function settings(games: Game[], subjects: readonly Pick<Game, 'exercise'>[]): object {
  const choices = games.flatMap((game) =>
    [...(game.choices ?? []), ...(game.settings ?? [])].map(({ name, description, values }): Setting => [
      `maze.${game.id}.${name}`,
      {
        type: 'string',
        enum: Object.keys(values),
        default: Object.keys(values)[0],
        enumDescriptions: Object.values(values),
        description,
      },
    ]),
  );
  const folderText = (text: string): object => ({
    type: 'string',
    default: '',
    scope: 'resource',
    markdownDescription: text,
  });
  const programs = games.map(({ id }): Setting => [
    `maze.program.${id}`,
    folderText(`The command that runs your own ${id} program, such as \`java Main\`.`),
  ]);
  const players = games.map(({ id }): Setting => [
    `maze.program.player.${id}`,
    folderText(
      `The command of your program that plays a ${id} board in Watch My Program Play, such as \`python3 player.py\`.`,
    ),
  ]);
  return {
    ...Object.fromEntries(choices),
    'maze.panel.warnWhenUnwinnable': {
      type: 'boolean',
      default: true,
      description: 'Say in the panel when the game can no longer be won.',
    },
    'maze.solver.timeLimit': {
      type: 'number',
      default: 10,
      exclusiveMinimum: 0,
      description: 'The seconds after which a search settles for the best route so far.',
    },
    ...Object.fromEntries(programs),
    ...Object.fromEntries(players),
    'maze.program.solver': folderText(
      "The command of your maze solver, with `{file}` for the maze's file, such as `python3 solve.py {file}`.",
    ),
    'maze.program.cwd': folderText('The folder that your program runs in, from the workspace folder.'),
    'maze.program.timeout': {
      type: 'number',
      default: 10,
      exclusiveMinimum: 0,
      scope: 'resource',
      description: 'The seconds that each run of your program may take.',
    },
    ...Object.fromEntries(subjects.flatMap(({ exercise }) => exercise?.options ?? []).map(exerciseSetting)),
  };
}

function exerciseSetting({ setting, value, description, choices, repeats }: ExerciseOption): Setting {
  const single =
    value === 'flag'
      ? { type: 'boolean', default: false }
      : { type: 'string', enum: choices, default: choices?.[0] ?? '' };
  const type = repeats ? { type: 'array', items: { type: 'string' }, default: [] } : single;
  const sentence = `When a program is checked or marked: ${description}.`;
  return [`maze.verify.${setting}`, { ...type, scope: 'resource', description: sentence }];
}

// Files and languages

const RECORDING = { extensions: ['.mazetest'], language: { id: 'maze-test', title: 'Maze Test' } };

/** The report of Verify My Program has a language so that its lines wrap. With no alias, no picker offers it. */
const REPORT = { id: 'maze-report', aliases: [], filenames: ['Verify My Program'] };

/** Returns the manifest's path for a file in media/, or undefined if there is no such file. */
function media(name: string): string | undefined {
  const path = `./media/${name}`;
  return existsSync(join(ROOT, path)) ? path : undefined;
}

interface Grammar {
  readonly scopeName: string;
  readonly firstLineMatch?: string;
}

function languages(formats: Files[]): object {
  const result: Record<string, object[]> = { languages: [REPORT], grammars: [], snippets: [] };
  for (const { language, extensions } of formats) {
    if (!language) continue;
    const { id, title } = language;
    const icon = media(`icons/${id}.svg`);
    const grammarPath = media(`languages/${id}.tmLanguage.json`);
    const grammar = grammarPath
      ? (JSON.parse(readFileSync(join(ROOT, grammarPath), 'utf8')) as Grammar)
      : undefined;
    const snippets = media(`languages/${id}.snippets.json`);
    result.languages.push({
      id,
      aliases: [title],
      extensions,
      firstLine: grammar?.firstLineMatch,
      icon: icon && { light: icon, dark: icon },
      configuration:
        media(`languages/${id}.configuration.json`) ?? media('languages/board.configuration.json'),
    });
    if (grammar) result.grammars.push({ language: id, scopeName: grammar.scopeName, path: grammarPath });
    if (snippets) result.snippets.push({ language: id, path: snippets });
  }
  return result;
}

function jsonSchemas({ id, format }: FileKind): object[] {
  const url = media(`${id}.schema.json`);
  return url ? format.extensions.map((extension) => ({ fileMatch: `*${extension}`, url })) : [];
}

function painter(games: Game[]): object {
  const extensions = games.filter((game) => game.painter).flatMap((game) => game.format.extensions);
  return {
    viewType: 'maze.painter',
    displayName: 'Paint Board',
    priority: 'option',
    selector: extensions.map((extension) => ({ filenamePattern: `*${extension}` })),
  };
}

/**
 * A board may have any name, and a game whose tab is hidden must follow renames. So the extension starts
 * once the window is up, or sooner if one of its languages or panels is in view.
 */
function activationEvents(formats: Files[]): string[] {
  const languageEvents = formats.flatMap(({ language }) => (language ? `onLanguage:${language.id}` : []));
  return [...languageEvents, 'onWebviewPanel:maze.panel', 'onStartupFinished'];
}

/** These turn off the editor's help with words, for a text that has none. */
const NO_WORDS = {
  'editor.wordBasedSuggestions': 'off',
  'editor.quickSuggestions': { other: 'off', comments: 'off', strings: 'off' },
  'editor.occurrencesHighlight': 'off',
  'editor.minimap.enabled': false,
};

/** These keep each character of a row in its own column. */
const STRAIGHT_ROWS = {
  'editor.wordWrap': 'off',
  'editor.colorDecorators': false,
  'editor.fontLigatures': false,
};

const BOARD = {
  ...NO_WORDS,
  ...STRAIGHT_ROWS,
  'editor.autoIndent': 'none',
  'editor.detectIndentation': false,
  'editor.useTabStops': false,
  'editor.inlineSuggest.enabled': false,
  'editor.renderWhitespace': 'all',
  'editor.guides.indentation': false,
  'editor.folding': false,
  'editor.stickyScroll.enabled': false,
};

const NO_TRIMMING = {
  'files.trimTrailingWhitespace': false,
  'files.trimFinalNewlines': false,
  'editor.trimAutoWhitespace': false,
};

function editorDefaults(kinds: readonly FileKind[]): object {
  const defaults: Record<string, object> = {};
  for (const { holds, format } of kinds) {
    if (!format.language) continue;
    const trimming = holds === 'board' && format.keepsTrailingSpaces ? NO_TRIMMING : {};
    defaults[`[${format.language.id}]`] = { ...trimming, ...(holds === 'board' ? BOARD : NO_WORDS) };
  }
  return {
    ...defaults,
    [`[${RECORDING.language.id}]`]: STRAIGHT_ROWS,
    [`[${REPORT.id}]`]: { ...NO_WORDS, 'editor.wordWrap': 'on', 'editor.guides.indentation': false },
  };
}
