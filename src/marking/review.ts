// What the editor does with a folder of marks after the marking. Nothing here runs a program.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { isSameFile } from '../node/files';
import { ClassList } from './class-list';
import type { DecisionChange } from './decisions/decision';
import { withChanges } from './decisions/edit';
import { parseDecisions } from './decisions/read';
import { findSources, type Source } from './downloads/download';
import { keyOf } from './downloads/student';
import { isSource } from './languages/entry';
import type { Build } from './marker';
import { read } from './measure';
import { ResultsFolder } from './reports/folder';
import { reportHtml } from './reports/html';
import type { LastRun, Review, ReviewedClass, SubmittedFile } from './request';

export class FolderReview implements Review {
  constructor(
    private readonly out: string,
    private readonly build: Build,
  ) {}

  async refresh(confirmed?: string): Promise<ReviewedClass> {
    const results = this.results();
    const list = await ClassList.open(results);
    let problem = await problemOf(() => list.readDecisions(), 'The marks below leave out all decisions.');
    // Merely looking at a folder of version 1 does not change it.
    const mayWrite = results.ledger.settings !== undefined || fs.existsSync(list.decisionsFile);
    if (problem === undefined && mayWrite) {
      if (confirmed !== undefined) results.ledger.add({ decidedFor: confirmed, madeOn: {} });
      const write = async (): Promise<void> => {
        await results.prepare(list.settings.names);
        await list.writeRest();
        await list.write();
      };
      problem = await problemOf(write, 'The files of results are behind the marks below.');
    }
    await list.enterRest();
    const marks = list.marks();
    return {
      marks,
      optionNames: list.scope.optionNames,
      html: reportHtml(marks, this.build.review),
      problem,
    };
  }

  async decide(text: string, name: string, changes: readonly DecisionChange[]): Promise<string> {
    const { decisionsFile, scope } = await ClassList.open(this.results());
    parseDecisions(decisionsFile, text, scope);
    const changed = withChanges(text, name, changes);
    try {
      parseDecisions('', changed, scope);
    } catch (error) {
      // This text is never saved, so a place in it would mislead.
      throw error instanceof UserError ? new UserError(error.message.replace(/^[:\d]+ /, '')) : error;
    }
    return changed;
  }

  async filesOf(name: string): Promise<SubmittedFile[]> {
    const contents = await read(await this.sourceOf(name), { out: this.out });
    if (typeof contents === 'string') throw new UserError(`The submission cannot be read. ${contents}`);
    return [...contents.files].map(([file, { bytes }]) => ({ name: file, bytes, isSource: isSource(file) }));
  }

  async lastRunOf(name: string): Promise<LastRun> {
    const results = this.results();
    const { game, confinement } = (await ClassList.open(results)).settings;
    const options = (await results.readRecord(name))?.options;
    if (!options)
      throw new UserError(`It is not known how ${quote(name)} was run. Mark the submission once more.`);
    return {
      gameId: game.id,
      path: (await this.sourceOf(name)).path,
      wasConfined: confinement !== 'none',
      options,
    };
  }

  /** Another program may have written to the folder since the last call, so each reads it afresh. */
  private results(): ResultsFolder {
    return new ResultsFolder(this.out, this.build.report);
  }

  /** The marks may have moved together with the submissions. */
  private async sourceOf(name: string): Promise<Source> {
    const origin = (await this.results().origins()).find((each) => each.name === name);
    const places = origin ? [path.resolve(this.out, origin.relative), origin.path] : [];
    const found = places.find((place) => fs.existsSync(place));
    if (found !== undefined && origin?.student === undefined) return { path: found };
    const search = { out: this.out, isOwn: (file: string) => isSameFile(file, this.out), mayBeClass: true };
    const { sources } = await findSources(found === undefined ? [] : [found], search);
    const source = sources.find(({ student }) => student && keyOf(student) === origin?.student);
    if (!source) throw new UserError(`The submission ${quote(name)} is no longer where it was.`);
    return source;
  }
}

/** Returns why some work was refused, followed by what that means for the report. */
async function problemOf(work: () => unknown, effect: string): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return `${error.message} ${effect}`;
    throw error;
  }
}
