// A sandbox with one copy of some files in it, where commands are run and programs are built.
import * as path from 'node:path';
import type { LimitFunction } from 'p-limit';
import { type Confinement, Sandbox } from '../node/confinement/sandbox';
import { localProgram, MAX_PARALLEL, type ProgramOptions } from '../node/local-program';
import type { Run } from '../programs/program';
import { SubmissionCopy } from './copy';
import type { Commands, Words } from './languages/language';

const BUILD_TIMEOUT_FACTOR = 12;
const MIN_BUILD_SECONDS = 10;

export interface WorkshopSetup {
  readonly confinement: Confinement;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  /** Every process waits its turn here, so the last submissions can use all the cores that the others have left. */
  readonly turns: LimitFunction;
}

/** A command that has run, with its errors among what it printed. */
export interface Step extends Run {
  readonly words: Words;
}

export class Workshop {
  readonly site: Sandbox;
  readonly copy: SubmissionCopy;
  /** The folder of the copy that commands run in. */
  cwd: string = '';

  private constructor(private readonly setup: WorkshopSetup) {
    this.site = new Sandbox(setup.confinement);
    this.copy = new SubmissionCopy(this.site.newFolder());
  }

  /** @throws UserError if this machine cannot make the scratch folders. */
  static async use<T>(setup: WorkshopSetup, work: (workshop: Workshop) => Promise<T>): Promise<T> {
    const workshop = new Workshop(setup);
    try {
      return await work(workshop);
    } finally {
      workshop.copy.folder.remove();
      workshop.site.remove();
    }
  }

  get options(): ProgramOptions {
    const { timeoutSeconds, signal, turns } = this.setup;
    return {
      site: this.site,
      cwd: this.copy.folder.pathOf(this.cwd),
      folders: [this.copy.folder],
      timeoutSeconds,
      signal,
      jobs: Math.min(MAX_PARALLEL, turns.concurrency),
      // Conversations need no turns: a submission has one at a time, and no more submissions are open than jobs.
      inTurn: turns,
    };
  }

  /** Runs a tool, with a build's time limit. */
  async run(words: Words): Promise<Step> {
    const timeoutSeconds = Math.max(MIN_BUILD_SECONDS, BUILD_TIMEOUT_FACTOR * this.setup.timeoutSeconds);
    const tool = localProgram(words, { ...this.options, timeoutSeconds, mergesErrors: true });
    return { ...(await tool.run({ args: [], input: [] })), words };
  }

  /** Writes the files that the build needs. */
  prepare({ recode = [], files = {} }: Commands): void {
    for (const name of recode) this.copy.recode(name);
    for (const [name, content] of Object.entries(files)) this.copy.replace(name, content);
  }

  /** Runs the commands in order. Returns the one that fails, if any does. */
  async build(commands: readonly Words[]): Promise<Step | undefined> {
    for (const words of commands) {
      const step = await this.run(words);
      if (hasFailed(step)) return step;
    }
    return undefined;
  }
}

export function hasFailed({ abnormalEnd, status }: Run): boolean {
  return abnormalEnd !== undefined || status !== undefined;
}

/** Says whether a command's first word names a tool of this machine, and not a file of the submission. */
export function isInstalledTool(word: string): boolean {
  if (path.isAbsolute(word)) return true;
  // Windows also looks for a bare name in the current folder, where `game.exe` would be.
  return !/[/\\]/.test(word) && !(process.platform === 'win32' && path.extname(word) !== '');
}
