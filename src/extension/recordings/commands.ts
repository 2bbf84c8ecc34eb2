import * as v from 'valibot';
import type * as vscode from 'vscode';
import { withLineBreak } from '../../core/text/lines';
import { describeFirstError } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { acceptEdits } from '../../recordings/accept';
import { describeDepartures, recordPlayed } from '../../recordings/played';
import { readRecording } from '../../recordings/read';
import { TEST_EXTENSION } from '../../recordings/recording';
import { boardOf } from '../../recordings/run-test';
import { writeRecording } from '../../recordings/write';
import { atStart, Session } from '../../session/session';
import type { Commands } from '../commands';
import { ignoreUserError } from '../errors';
import type { GamePanel } from '../panel/panel';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { askDestination, mayReplace, withExtension } from '../workspace/destination';
import type { Documents } from '../workspace/documents';
import { textOnDisk } from '../workspace/files';
import { activeFile, showText } from '../workspace/tabs';
import { baseName, folderOf, homeOf, relativePath, stemOf, uriArgument } from '../workspace/uris';
import { changeEach } from './change-each';
import { besideTest, type TestExplorer } from './explorer';

export function recordingCommands(services: Services, panels: Panels, explorer: TestExplorer): Commands {
  const { documents, writer } = services;
  return {
    async saveAsTest(board) {
      const panel = await panels.target(uriArgument(board));
      const uri = await panel.inTurn(() => saveAsTest(panel, services));
      if (!uri) return;
      await showText(uri);
      await explorer.rerun([uri]);
    },
    playTest: (argument) => playTest(documents, panels, testsIn([argument])[0]),
    async acceptOutput(...selected) {
      const tests = testsIn(selected);
      await changeEach(tests, 'is not changed', (uri) =>
        writer.edit(uri, (text) => acceptEdits(text, besideTest(documents, uri))),
      );
      await explorer.rerun(tests);
    },
  };
}

/** Returns the tests that a command's arguments name, or else the active file. */
function testsIn(args: readonly unknown[]): vscode.Uri[] {
  const given = args.flatMap((argument) => testIn(argument) ?? []);
  if (given.length > 0) return given;
  const active = activeFile();
  if (!active) throw new UserError(`Open a ${TEST_EXTENSION} file first.`);
  return [active];
}

/** Menus pass a URI, a test item, or a failure message with its test item. */
function testIn(argument: unknown): vscode.Uri | undefined {
  const item = v.is(v.object({ test: v.object({}) }), argument) ? argument.test : argument;
  return uriArgument(v.is(v.object({ uri: v.unknown() }), item) ? item.uri : item);
}

async function saveAsTest(panel: GamePanel, { platform, writer }: Services): Promise<vscode.Uri | undefined> {
  const { game, name, text, history } = panel.controller.session;
  const destination = await askDestination(
    platform,
    'Record Game as Test',
    homeOf(panel.uri),
    stemOf(panel.uri, game.format.extensions[0]) + TEST_EXTENSION,
    (typed) => withExtension(typed, TEST_EXTENSION),
  );
  if (!destination || !(await mayReplace(destination))) return undefined;

  // A test points to the board only if the file on disk is the board that was played.
  const onDisk = panel.places.follows ? await textOnDisk(panel.uri).catch(ignoreUserError) : undefined;
  const isOnDisk = onDisk !== undefined && withLineBreak(onDisk, '\n') === text;
  const path = isOnDisk ? relativePath(folderOf(destination.uri), panel.uri) : undefined;
  const recording = recordPlayed(history, { name, text }, path);
  await writer.write(destination.uri, writeRecording(recording), 'granted');
  const notes = [
    `Saved the game as the test ${baseName(destination.uri)}.`,
    ...describeDepartures(history, recording, panel.controller.log.entries),
  ];
  for (const note of notes) panel.controller.dispatch({ type: 'print', text: note, note: true });
  return destination.uri;
}

async function playTest(documents: Documents, panels: Panels, uri: vscode.Uri): Promise<void> {
  const { problems, source } = readRecording(await documents.text(uri));
  if (!source) throw new UserError(`${baseName(uri)} has an error. ${describeFirstError(problems)}`);
  const { game, options, commands, replies, sequences } = source.recording;
  const board = await boardOf(source.recording, besideTest(documents, uri));
  if (!board) throw new UserError('This test is about the arguments, and has no board to play on.');

  // Sequences each start afresh, so only one can be shown: the last, which is where a kept difference lies.
  const steps = sequences
    ? (game.movesFormat?.parseLine(commands.at(-1) ?? '') ?? [])
    : commands.map((line, index) => ({ command: line, text: replies[index + 1].text }));
  const session = Session.restore(game, board.name, { text: board.text, progress: atStart(options) });
  await panels.forget(uri);
  const panel = await panels.open(uri, true, session);
  await panel.dispatch({ type: 'showSteps', title: baseName(uri), steps, playing: false });
}
