import type * as vscode from 'vscode';
import type { Analyses } from './language/analyses';
import type { Panels } from './panel/panels';
import type { Platform } from './platform';
import type { TestExplorer } from './recordings/explorer';
import { nextTurn } from './scheduling';

/** Handlers by command id, less its `maze.`. Anyone can call a command with anything, so the arguments are unknown. */
export type Commands = Readonly<Record<string, (...args: unknown[]) => unknown>>;

/** What the `start` in a feature's folder returns. */
export interface Feature {
  readonly commands?: Commands;
  readonly subscriptions?: readonly vscode.Disposable[];
}

interface Module<Parts> {
  start(features: Features): (Feature & Parts) | Promise<Feature & Parts>;
}

/** A feature that is loaded and started at its first need. */
export interface Lazy<Parts = unknown> {
  /** Undefined until then. */
  current?: Feature & Parts;
  get(): Promise<Feature & Parts>;
}

/** The extension's features. A window pays only for those that it uses. */
export class Features {
  readonly language: Lazy<{ analyses: Analyses }> = this.lazy(() => import('./language'));
  readonly panel: Lazy<{ panels: Panels }> = this.lazy(() => import('./panel'));
  readonly painter: Lazy<{ provider: vscode.CustomTextEditorProvider }> = this.lazy(
    () => import('./painter'),
  );
  readonly moves: Lazy = this.lazy(() => import('./moves'));
  readonly making: Lazy = this.lazy(() => import('./create'));
  readonly tests: Lazy<{ explorer: TestExplorer }> = this.lazy(() => import('./recordings'));

  constructor(
    readonly context: vscode.ExtensionContext,
    readonly platform: Platform,
  ) {}

  ownerOf(command: string): Lazy {
    if (['new', 'openSample', 'export'].includes(command)) return this.making;
    if (['pickSettings', 'playLine', 'appendRun'].includes(command)) return this.moves;
    if (['saveAsTest', 'playTest', 'acceptOutput', 'verify'].includes(command)) return this.tests;
    return command === 'paint' ? this.painter : this.panel;
  }

  private lazy<Parts>(load: () => Promise<Module<Parts>>): Lazy<Parts> {
    let started: Promise<Feature & Parts> | undefined;
    const start = async (): Promise<Feature & Parts> => {
      await nextTurn();
      const feature = await (await load()).start(this);
      this.context.subscriptions.push(...(feature.subscriptions ?? []));
      return (lazy.current = feature);
    };
    const lazy: Lazy<Parts> = { get: () => (started ??= start()) };
    return lazy;
  }
}
