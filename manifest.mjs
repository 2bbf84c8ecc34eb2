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

/** Returns the manifest with its generated parts made afresh from the `FILE_KINDS` of src/games/files.ts. */
export function withGames(manifest, kinds) {
  const boards = kinds.filter(({ holds }) => holds === 'board');
  const games = boards.map(({ game }) => game);
  const formats = [...kinds.map(({ format }) => format), RECORDING];
  const when = conditions(kinds, games);
  const commands = commandTable(games, when);
  const properties = settings(games);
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
      ...languages(formats.filter(({ language }) => language)),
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
      configuration: { title: manifest.displayName, properties },
    },
  };
}

// Commands and menus

/** The extension lists the open files that are boards, although their names do not say so. */
const OTHER_BOARDS = 'resource in maze.boards';

/** Returns the `when` clauses. The context key `maze.game` holds the id of the game in the active panel. */
function conditions(kinds, games) {
  const files = (test) => anyOf(...kinds.filter(test).flatMap(({ format }) => fileClauses(format)));
  return {
    /** The active panel has a game that passes the test. */
    playing: (test) =>
      games.every(test) ? 'maze.game' : anyOf(...games.filter(test).map(({ id }) => `maze.game == ${id}`)),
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

function fileClauses({ language, extensions }) {
  if (language) return [`resourceLangId == ${language.id}`];
  return extensions.map((extension) => `resourceFilename =~ /${extension.replaceAll('.', '\\.')}$/i`);
}

function anyOf(...clauses) {
  return clauses.join(' || ') || 'false';
}

/** Describes the command `maze.<name>`. The palette offers it while `when` holds, or always if there is none. */
function command(name, title, when, extra) {
  return { name, title, when, extra };
}

function commandTable(games, { playing, board, paintable, moves, recording }) {
  const anyGame = 'maze.game';
  const mayBeBoard = 'editorLangId == plaintext || resourceScheme == untitled';
  const canPaint = playing((game) => game.painter);
  const canSolve = playing((game) => game.solver);
  const isRandom = playing((game) => game.ruleVersions);
  const hasMoves = playing((game) => game.movesFormat);
  const commands = [
    command('play', 'Play Board', anyOf(anyGame, board, moves, mayBeBoard), { icon: '$(play)' }),
    command('nextBoard', 'Play Next Board', anyGame),
    command('playDefault', 'Play Default Board'),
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
    command('export', 'Export Picture…', anyOf(anyGame, board)),
    command('saveAsTest', 'Save Game as Test', anyGame),
    command('playTest', 'Play Test', recording, { icon: '$(play)' }),
    command('acceptOutput', 'Accept New Output', recording),
    command('verify', 'Verify My Program', '!virtualWorkspace && workspaceFolderCount > 0'),
    command('mark', 'Mark Submissions…', '!virtualWorkspace'),
  ];
  const fixedNames = commands.map(({ name }) => name);
  for (const { action, title } of games.flatMap(actionsOf)) {
    const existing = commands.find(({ name }) => name === action);
    const hasAction = (game) => actionsOf(game).some((own) => own.action === action);
    if (!existing) {
      commands.push(command(action, title, playing(hasAction)));
    } else if (existing.title !== title || fixedNames.includes(action)) {
      throw new Error(`'${title}' needs another action, since maze.${action} is '${existing.title}'.`);
    }
  }
  return commands;
}

/** Returns the actions that a game adds to the palette: its controls, and its solver's goals. */
function actionsOf({ controls, solver }) {
  return [...controls.map(({ action, label }) => ({ action, title: label })), ...(solver?.goals ?? [])];
}

function menus(commands, { board, paintable, moves, recording }) {
  const item = (name, when, group) => ({ command: `maze.${name}`, when, group });
  return {
    commandPalette: commands.filter(({ when }) => when).map(({ name, when }) => item(name, when)),
    'editor/title': [
      item('play', anyOf(board, moves), 'navigation@1'),
      item('paint', `(${paintable}) && activeCustomEditorId != maze.painter`, 'navigation@2'),
      item('playTest', recording, 'navigation@1'),
    ],
    'explorer/context': [
      item('play', anyOf(board, 'resourceExtname =~ /^\\.(txt|csv|map|lay)$/i'), 'navigation@40'),
      item('paint', paintable, 'navigation@41'),
      item('export', board, 'navigation@42'),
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

function settings(games) {
  const choices = games.flatMap((game) =>
    [...(game.choices ?? []), ...(game.settings ?? [])].map(({ name, description, values }) => [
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
  const folderText = (text) => ({
    type: 'string',
    default: '',
    scope: 'resource',
    markdownDescription: text,
  });
  const programs = games.map(({ id }) => [
    `maze.program.${id}`,
    folderText(`The command that runs your own ${id} program, such as \`java Main\`.`),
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
    'maze.program.cwd': folderText('The folder that your program runs in, from the workspace folder.'),
    'maze.program.timeout': {
      type: 'number',
      default: 10,
      exclusiveMinimum: 0,
      scope: 'resource',
      description: 'The seconds that each run of your program may take.',
    },
    ...Object.fromEntries(games.flatMap(({ exercise }) => exercise?.options ?? []).map(exerciseSetting)),
  };
}

function exerciseSetting({ setting, description, choices, repeats }) {
  const type = repeats
    ? { type: 'array', items: { type: 'string' }, default: [] }
    : { type: 'string', enum: choices, default: choices?.[0] ?? '' };
  const sentence = `For Verify My Program and Mark Submissions: ${description}.`;
  return [`maze.verify.${setting}`, { ...type, scope: 'resource', description: sentence }];
}

// Files and languages

const RECORDING = { extensions: ['.mazetest'], language: { id: 'maze-test', title: 'Maze Test' } };

/** The report of Verify My Program has a language so that its lines wrap. With no alias, no picker offers it. */
const REPORT = { id: 'maze-report', aliases: [], filenames: ['Verify My Program'] };

/** Returns the manifest's path for a file in media/, or undefined if there is no such file. */
function media(name) {
  const path = `./media/${name}`;
  return existsSync(new URL(path, import.meta.url)) ? path : undefined;
}

function languages(formats) {
  const result = { languages: [REPORT], grammars: [], snippets: [] };
  for (const { language, extensions } of formats) {
    const { id, title } = language;
    const icon = media(`icons/${id}.svg`);
    const grammarPath = media(`languages/${id}.tmLanguage.json`);
    const grammar = grammarPath && JSON.parse(readFileSync(new URL(grammarPath, import.meta.url), 'utf8'));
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

function jsonSchemas({ id, format }) {
  const url = media(`${id}.schema.json`);
  return url ? format.extensions.map((extension) => ({ fileMatch: `*${extension}`, url })) : [];
}

function painter(games) {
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
function activationEvents(formats) {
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

function editorDefaults(kinds) {
  const defaults = {};
  for (const { holds, format } of kinds.filter((kind) => kind.format.language)) {
    const basic = holds === 'board' ? BOARD : NO_WORDS;
    defaults[`[${format.language.id}]`] = format.keepsTrailingSpaces ? { ...NO_TRIMMING, ...basic } : basic;
  }
  return {
    ...defaults,
    [`[${RECORDING.language.id}]`]: STRAIGHT_ROWS,
    [`[${REPORT.id}]`]: { ...NO_WORDS, 'editor.wordWrap': 'on', 'editor.guides.indentation': false },
  };
}
