import type { ChildProcess } from 'node:child_process';
import type { Conversation, ProgramEnd } from '../core/conversation';
import { describeCrash, hasStackTrace } from './crash';
import { isSystemError } from './files';
import {
  FLOOD,
  KEPT_ERROR_BYTES,
  MAX_OUTPUT_BYTES,
  notStarted,
  type ProcessOptions,
  release,
} from './process';
import { endTree, startTree } from './process-tree';

/** Python holds its output back when it goes to a pipe, unless it is told not to. */
const ENVIRONMENT = { PYTHONUNBUFFERED: '1' };

interface ConversationOptions extends Omit<ProcessOptions, 'timeoutSeconds'> {
  /** Gets standard error as it arrives. */
  readonly onErrors?: (text: string) => void;
}

/** A running program. Time limits are the caller's, but the program is stopped on cancel or if it prints too much. */
export class ProcessConversation implements Conversation {
  private child: ChildProcess | undefined;
  private unread: string = '';
  private errors: string = '';
  private length: number = 0;
  private abnormalEnd: ProgramEnd['abnormalEnd'];
  private ending: ProgramEnd | undefined;
  private closing: Promise<void> | undefined;
  private pipesClosed: Promise<unknown> = Promise.resolve();
  private wake: () => void = () => undefined;
  private readonly signal: AbortSignal;
  private readonly stop = (): void => void this.close();

  constructor([file, ...args]: readonly string[], { cwd, signal, onErrors }: ConversationOptions) {
    signal.throwIfAborted();
    this.signal = signal;
    try {
      this.watch(file, startTree(file, args, cwd, ENVIRONMENT), onErrors);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      this.ending = { abnormalEnd: notStarted(file, error) };
    }
  }

  get end(): ProgramEnd | undefined {
    return this.unread === '' ? this.ending : undefined;
  }

  send(line: string): void {
    this.child?.stdin?.write(`${line}\n`);
  }

  endInput(): void {
    this.child?.stdin?.end();
  }

  async receive(milliseconds: number): Promise<string> {
    if (this.unread === '' && !this.ending) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        // If this process was busy when the time ran out, `setImmediate` lets it read the pipe once more.
        timer = setTimeout(() => setImmediate(resolve), milliseconds);
      });
      clearTimeout(timer);
    }
    if (this.unread === '') await this.closing;
    if (this.signal.aborted) throw new Error('The run was cancelled.');
    const text = this.unread;
    this.unread = '';
    return text;
  }

  close(): Promise<void> {
    return (this.closing ??= this.finish());
  }

  private watch(file: string, child: ChildProcess, onErrors: ConversationOptions['onErrors']): void {
    this.child = child;
    this.pipesClosed = new Promise((resolve) => child.on('close', resolve));
    this.signal.addEventListener('abort', this.stop);
    child.on('exit', this.stop);
    child.on('error', (error) => {
      if (child.pid === undefined) this.fail(notStarted(file, error));
    });
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      if (this.isWithinLimit(text)) this.unread += text;
      this.wake();
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (!this.isWithinLimit(text)) return;
      if (this.errors.length < KEPT_ERROR_BYTES) this.errors += text;
      onErrors?.(text);
    });
    // A program may well end without reading all of its input.
    child.stdin?.on('error', () => undefined);
  }

  private isWithinLimit(text: string): boolean {
    this.length += text.length;
    if (this.length > MAX_OUTPUT_BYTES) this.fail(FLOOD);
    return this.length <= MAX_OUTPUT_BYTES;
  }

  private fail(why: ProgramEnd['abnormalEnd']): void {
    this.abnormalEnd ??= why;
    this.stop();
  }

  private async finish(): Promise<void> {
    const { child } = this;
    if (!child) return;
    const { exitCode, signalCode } = child;
    this.signal.removeEventListener('abort', this.stop);
    await endTree(child);
    await release(child, this.pipesClosed);
    const hasFailed = !this.abnormalEnd && (Boolean(exitCode) || signalCode !== null);
    this.ending = {
      abnormalEnd: this.abnormalEnd,
      crash: hasFailed ? describeCrash(signalCode ?? `status ${exitCode}`, this.errors) : undefined,
      threw: hasStackTrace(this.errors),
    };
    this.wake();
  }
}
