import type * as vscode from 'vscode';
import { isRecord } from '../../core/guards';
import { withLineBreak } from '../../core/text/lines';
import { describeFirstError } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { acceptEdits } from '../../recordings/accept';
import { readRecording } from '../../recordings/read';
import { ownBoard, type Script, TEST_EXTENSION } from '../../recordings/recording';
import { record } from '../../recordings/reference';
import { boardOf } from '../../recordings/run';
import { writeRecording } from '../../recordings/write';
import { Session } from '../../session/session';
import type { Commands } from '../features';
import type { GamePanel } from '../panel/panel';
import type { Panels } from '../panel/panels';
import { askDestination, mayReplace } from '../workspace/destination';
import { activeFile, currentText, showText, storedText } from '../workspace/files';
import { baseName, folderOf, homeOf, relativePath, stemOf, uriArgument } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { besideTest, type TestExplorer } from './explorer';

export function testCommands(panels: Panels, explorer: TestExplorer, writer: FileWriter): Commands {
  return {
    async saveAsTest() {
      const panel = await panels.target();
      const uri = await panel.run(() => saveAsTest(panel, writer));
      if (!uri) return;
      await showText(uri);
      await explorer.rerun(uri);
    },
    playTest: (argument) => playTest(panels, testIn(argument)),
    async acceptOutput(argument) {
      const uri = testIn(argument);
      await writer.edit(uri, (text) => acceptEdits(text, besideTest(uri)));
      await explorer.rerun(uri);
    },
  };
}

/** Menus pass a URI, a test item, or a failure message with its test item. */
function testIn(argument: unknown): vscode.Uri {
  const item = isRecord(argument) && isRecord(argument.test) ? argument.test : argument;
  const uri = uriArgument(item) ?? uriArgument(isRecord(item) && item.uri) ?? activeFile();
  if (!uri) throw new UserError(`Open a ${TEST_EXTENSION} file first.`);
  return uri;
}

async function saveAsTest(panel: GamePanel, writer: FileWriter): Promise<vscode.Uri | undefined> {
  const { game, name, text, playthrough } = panel.session;
  const destination = await askDestination(
    'Save Game as Test',
    homeOf(panel.uri),
    stemOf(panel.uri, game.extension) + TEST_EXTENSION,
  );
  if (!destination || !(await mayReplace(destination))) return undefined;

  // A test points to the board only if the file on disk is the board that was played.
  const onDisk =
    panel.follows &&
    (await storedText(panel.uri).then(
      (stored) => withLineBreak(stored, '\n') === text,
      () => false,
    ));
  const path = onDisk ? relativePath(folderOf(destination.uri), panel.uri) : undefined;
  const start: Script['start'] = path === undefined ? { kind: 'text', text } : { kind: 'file', path };
  const script = {
    game,
    seed: playthrough.seed,
    start,
    commands: playthrough.progress.done,
    sequences: false,
  };
  await writer.write(destination.uri, writeRecording(record(script, ownBoard(script) ?? { name, text })));
  panel.player.note(`Saved the game as the test ${baseName(destination.uri)}.`);
  return destination.uri;
}

async function playTest(panels: Panels, uri: vscode.Uri): Promise<void> {
  const { problems, source } = readRecording(await currentText(uri));
  if (!source) throw new UserError(`${baseName(uri)} has an error. ${describeFirstError(problems)}`);
  const { game, seed, commands, replies, sequences } = source.recording;
  const board = await boardOf(source.recording, besideTest(uri));
  if (!board) throw new UserError('This test is about the arguments, and has no board to play on.');

  // Sequences each start afresh, so only one can be shown: the last, which is where a kept difference lies.
  const steps = sequences
    ? (game.moveLists?.parse(commands.at(-1) ?? '') ?? []).map((move) => ({ command: move.command }))
    : commands.map((line, index) => ({ command: line, text: replies[index + 1].text }));
  await panels.forget(uri);
  const panel = await panels.open(uri, true, Session.begin(game, board.name, board.text, seed));
  await panel.run(() => panel.player.playback.begin(baseName(uri), steps, false));
}
