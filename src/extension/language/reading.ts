import type * as vscode from 'vscode';
import type { Reading } from '../../engine/game';
import { type Format, formatByName, identify, notABoard } from '../../games';
import { readRecording } from '../../testing/read';
import { TEST_LANGUAGE } from '../../testing/recording';
import { baseName } from '../workspace/uris';

export type DocumentReading = Reading & Partial<Format>;

const readings = new WeakMap<
  vscode.TextDocument,
  { version: number; language: string; reading: DocumentReading }
>();

/** Whether the document's name or language says that it is one of ours. */
export function isOurs(document: vscode.TextDocument): boolean {
  return (
    document.languageId === TEST_LANGUAGE ||
    formatByName(baseName(document.uri), document.languageId) !== undefined
  );
}

/** Reads each version of a document once, however many features ask. */
export function readDocument(document: vscode.TextDocument): DocumentReading {
  const known = readings.get(document);
  if (known?.version === document.version && known.language === document.languageId) return known.reading;
  const reading = read(document.getText(), baseName(document.uri), document.languageId);
  readings.set(document, { version: document.version, language: document.languageId, reading });
  return reading;
}

function read(text: string, name: string, language: string): DocumentReading {
  if (language === TEST_LANGUAGE) return { problems: readRecording(text).problems };
  const format = identify(name, text, language);
  if (!format) return { problems: [notABoard(text)] };
  return {
    ...format,
    ...(format.moveLists ? { problems: format.moveLists.check(text) } : format.game.read(text, name)),
  };
}
