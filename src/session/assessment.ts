import { CancelPrevious } from '../core/cancel-previous';
import { better, describeScore, type Goal } from '../core/solver';
import { type Best, bestWith, describeAgainst, solversBest } from '../watch/best';
import type { Host } from './host';
import { bestsKey, type Scores, scoresOf } from './scores';
import type { Session } from './session';

/** Judges one position in the background: whether the game is sure to be lost, or how good a win was. */
export class Assessment {
  isLost: boolean = false;
  nextBoard: string | undefined;
  private win: { scores: Scores; own?: Scores; targets: Map<Goal, Best> } | undefined;
  private readonly runs: CancelPrevious = new CancelPrevious();

  constructor(
    private readonly session: Session,
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {}

  /** Returns lines such as "33 steps, best 31; 41 gold, best 55", and "Your best: 31 steps; 50 gold". */
  get results(): string[] {
    if (!this.win) return [];
    const { scores, own, targets } = this.win;
    // A total that nobody can score on this board is not worth a mention.
    const goals = this.goals.filter((goal) => scores[goal.id] || targets.get(goal)?.score);
    const compared = goals.map((goal) => describeAgainst(goal, scores[goal.id] ?? 0, targets.get(goal)));
    const owned = own ? goals.map((goal) => describeScore(goal, own[goal.id] ?? 0)) : [];
    return [compared.join('; '), owned.length > 0 ? `Your best: ${owned.join('; ')}` : ''].filter(Boolean);
  }

  /** Starts on the present position. A win counts toward the player's own best only if `byHand`. */
  begin(byHand: boolean): void {
    const signal = this.runs.begin();
    this.win = undefined;
    this.nextBoard = undefined;
    const work = this.session.history.play.ending?.won
      ? this.judgeWin(byHand, signal)
      : this.checkForLoss(signal);
    work.catch((error: unknown) => this.host.showError(error));
  }

  /** Stops, and forgets what was found. */
  clear(): void {
    this.runs.cancel();
    this.isLost = false;
    this.win = this.nextBoard = undefined;
  }

  private get goals(): readonly Goal[] {
    return this.session.game.solver?.goals ?? [];
  }

  private async checkForLoss(signal: AbortSignal): Promise<void> {
    const { game, play } = this.session.history;
    const task = this.host.warnsWhenLost() ? game.solver?.isLost?.(play) : undefined;
    const isLost = task ? await this.host.runTask(task, signal) : false;
    if (isLost === undefined || isLost === this.isLost) return;
    this.isLost = isLost;
    this.onChange();
  }

  private async judgeWin(byHand: boolean, signal: AbortSignal): Promise<void> {
    const {
      host,
      goals,
      session: { history, text },
    } = this;
    const win: Assessment['win'] = { scores: scoresOf(history, goals), targets: new Map() };
    this.win = win;
    const key = bestsKey(history, text);
    // A game that was carried over an edit is measured from there, so it is no match for games from the start.
    const isWhole = history.resumedFrom === undefined;
    const before = isWhole ? await host.loadBest(key) : undefined;
    win.own = before;
    if (byHand && isWhole && goals.length > 0) {
      win.own = Object.fromEntries(
        goals.map((goal) => [goal.id, better(goal, win.scores[goal.id], before?.[goal.id])]),
      );
      await host.storeBest(key, win.own);
    }
    const nextBoard = await host.nextBoard();
    if (signal.aborted) return;
    this.nextBoard = nextBoard;
    this.onChange();

    const start = { game: history.game, board: history.startBoard, options: history.options };
    for (const goal of goals) {
      const best = await host.runTask(solversBest(start, goal, host.solverDeadline()), signal);
      if (signal.aborted) return;
      if (!best) continue;
      win.targets.set(goal, bestWith(goal, win.scores[goal.id] ?? 0, best));
      this.onChange();
    }
  }
}
