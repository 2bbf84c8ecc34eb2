// The one process driver. A build, a scripted run, a conversation and a watched game are all uses of it.
import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeCrash, hasStackTrace } from '../programs/crash';
import type { Conversation, Patience, ProgramEnd, Reply } from '../programs/program';
import { ActivityProbe } from './activity';
import { causeOf, codeOf, isSystemError } from './files';
import { endTree } from './process-tree';

/** The limit is for standard output and standard error together. */
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const FLOOD = 'The program printed more than the limit of 16 MiB, and was stopped.';
/** This much is kept of each end of standard error. A compiler's first error is at the start, and a stack trace at the end. */
const KEPT_ERROR_LENGTH = 128 * 1024;
/** How long output is still read after a program ends. A child that lives on could hold the pipes open for ever. */
const DRAIN_MS = 500;
/** A look at all of a program's threads takes about a millisecond, so it is not repeated sooner than this. */
const SURVEY_MS = 10;
/** A reply may go on when a timer fires, if that is sooner than this. A later one is housekeeping. */
const MAX_TIMER_MS = 3000;

type AbnormalEnd = NonNullable<ProgramEnd['abnormalEnd']>;

/** A process that has been started, plainly or in a sandbox. */
export interface Started {
  readonly child: ChildProcess;
  /** Is called once the process and its children have ended. What it returns overrides what the driver saw. */
  finish?(errors: string): Promise<Pick<ProgramEnd, 'abnormalEnd' | 'status'>>;
}

export interface ProcessOptions {
  /** The first word of the command, for messages. */
  readonly name: string;
  /** Starts the process. `stop` ends it early, for the reason given. */
  spawn(stop: (why: AbnormalEnd) => void): Started;
  readonly signal?: AbortSignal;
  readonly onErrors?: (text: string) => void;
  /** Set to receive standard error as a part of the output, in the order in which they come. */
  readonly mergesErrors?: boolean;
  /** Is called once, when the process and its children have ended. */
  onEnd(end: ProgramEnd): void;
}

/** A running program. Time limits are the caller's, but the program is stopped on cancel or if it prints too much. */
export class Process implements Conversation {
  printedBytes: number = 0;
  private readonly startedAt: number = performance.now();
  private endedAt: number | undefined;
  private started: Started | undefined;
  private probe: ActivityProbe | undefined;
  private unread: string = '';
  private errors: string = '';
  private abnormalEnd: AbnormalEnd | undefined;
  private ending: ProgramEnd | undefined;
  private closing: Promise<void> | undefined;
  private pipesClosed: Promise<unknown> = Promise.resolve();
  private wake: () => void = () => undefined;
  private readonly stop = (): void => void this.close();

  constructor(private readonly options: ProcessOptions) {
    try {
      this.started = options.spawn((why) => this.fail(why));
      this.listen(this.started.child);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      this.fail(notStarted(options.name, error));
    }
  }

  get end(): ProgramEnd | undefined {
    return this.unread === '' ? this.ending : undefined;
  }

  get elapsedMs(): number {
    return (this.endedAt ?? performance.now()) - this.startedAt;
  }

  send(text: string): void {
    this.probe?.noteInput();
    this.started?.child.stdin?.write(text);
  }

  endInput(): void {
    this.started?.child.stdin?.end();
  }

  async receive(milliseconds: number): Promise<string> {
    if (this.unread === '' && !this.ending)
      await within(milliseconds, new Promise<void>((resolve) => (this.wake = resolve)));
    if (this.unread === '') await this.closing;
    if (this.options.signal?.aborted) throw new Error('The run was cancelled.');
    const text = this.unread;
    this.unread = '';
    return text;
  }

  async reply(patience: Patience): Promise<Reply> {
    const probe = (this.probe ??= new ActivityProbe(this.started?.child.pid ?? -1));
    const askedAt = performance.now();
    let [text, heardAt, surveyedAt, cpuMs, idleMs] = ['', askedAt, askedAt, 0, 0];
    let cpuBefore: number | undefined;
    for (;;) {
      const pause = Math.min(5 * SURVEY_MS, 1 + (performance.now() - heardAt) / 8);
      const more = await this.receive(pause);
      const now = performance.now();
      text += more;
      if (more !== '') heardAt = now;
      if (this.end) return { text, state: 'ended', cpuMs };
      if (this.closing) continue;

      // An event loop, or a reader that has printed nothing, may have passed the work to another thread.
      const wait = probe.glance();
      let isWaiting = wait === 'read' && text !== '';
      if (!isWaiting && (wait || now - surveyedAt >= SURVEY_MS)) {
        const activity = probe.survey();
        cpuBefore ??= activity.cpuMs;
        cpuMs = Math.max(cpuMs, activity.cpuMs - cpuBefore);
        if (activity.state !== 'running') idleMs += Math.min(now - surveyedAt, 10 * SURVEY_MS);
        surveyedAt = now;
        isWaiting = activity.state === 'waiting';
        const { timerMs = Infinity } = activity;
        const isTimerDue = timerMs < MAX_TIMER_MS && now - heardAt < MAX_TIMER_MS;
        if (activity.state === 'unknown' && !isTimerDue && now - heardAt > patience.silenceMs(text))
          return { text, state: 'silent', cpuMs };
      }
      if (isWaiting) return { text: text + (await this.drain()), state: 'waiting', cpuMs };
      if (cpuMs > patience.cpuMs || cpuMs + idleMs > patience.limitMs) return { text, state: 'hung', cpuMs };
    }
  }

  rest(): Promise<void> {
    return nextTurn(undefined, { signal: this.options.signal });
  }

  close(): Promise<void> {
    return (this.closing ??= this.finish());
  }

  /** Returns what is still in the pipe. Two turns of the event loop are sure to have a read of it between them. */
  private async drain(): Promise<string> {
    await nextTurn();
    await nextTurn();
    const text = this.unread;
    this.unread = '';
    return text;
  }

  private listen(child: ChildProcess): void {
    const { name, signal, onErrors, mergesErrors } = this.options;
    this.pipesClosed = new Promise((resolve) => child.on('close', resolve));
    signal?.addEventListener('abort', this.stop);
    child.on('exit', this.stop);
    child.on('error', (error) => {
      if (child.pid === undefined) this.fail(notStarted(name, error));
    });
    const print = (text: string): void => {
      this.unread += text;
      if (text !== '') this.wake();
    };
    this.read(child.stdout, print);
    this.read(child.stderr, (text) => {
      this.errors += text;
      if (this.errors.length > 3 * KEPT_ERROR_LENGTH)
        this.errors = `${this.errors.slice(0, KEPT_ERROR_LENGTH)}\n${this.errors.slice(-KEPT_ERROR_LENGTH)}`;
      if (mergesErrors) print(text);
      onErrors?.(text);
    });
    // A program may well end without reading all of its input.
    child.stdin?.on('error', () => undefined);
  }

  private read(stream: Readable | null, take: (text: string) => void): void {
    const decoder = new TextDecoder();
    stream?.on('data', (bytes: Buffer) => {
      this.printedBytes += bytes.length;
      if (this.printedBytes > MAX_OUTPUT_BYTES) this.fail({ kind: 'flood', message: FLOOD });
      else take(decoder.decode(bytes, { stream: true }));
    });
  }

  private fail(why: AbnormalEnd): void {
    this.abnormalEnd ??= why;
    this.stop();
  }

  private async finish(): Promise<void> {
    this.endedAt = performance.now();
    this.options.signal?.removeEventListener('abort', this.stop);
    const { started } = this;
    const { exitCode, signalCode } = started?.child ?? {};
    if (started) {
      await endTree(started.child);
      await within(DRAIN_MS, this.pipesClosed);
      for (const stream of started.child.stdio) stream?.destroy();
      started.child.unref();
    }
    const found = await started?.finish?.(this.errors);
    const abnormalEnd = this.abnormalEnd ?? found?.abnormalEnd;
    const status = found?.status ?? signalCode ?? (exitCode ? `status ${exitCode}` : undefined);
    const crash = abnormalEnd || !status ? undefined : describeCrash(status, this.errors);
    this.ending = { abnormalEnd, crash, status, threw: hasStackTrace(this.errors) };
    this.options.onEnd(this.ending);
    this.wake();
  }
}

/** Waits for an event, but for no longer than this. */
async function within(milliseconds: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // If this process was busy when the time ran out, `setImmediate` lets it read the pipes once more.
  const late = new Promise((resolve) => (timer = setTimeout(() => setImmediate(resolve), milliseconds)));
  await Promise.race([event, late]);
  clearTimeout(timer);
}

function notStarted(name: string, error: unknown): AbnormalEnd {
  const advice = /\.(?:py|[cm]?js|java|rb|sh)$/.test(name)
    ? 'To run a script, put its interpreter first, such as python3, node or java.'
    : 'Check its name, and that it is installed.';
  const causes: Partial<Record<string, string>> = {
    ENOENT: `was not found. ${advice}`,
    EACCES: 'may not be run. Make it executable.',
  };
  const cause = causes[codeOf(error) ?? ''] ?? `could not start: ${causeOf(error)}`;
  return { kind: 'could-not-start', message: `The program '${name}' ${cause}` };
}
