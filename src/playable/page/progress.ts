import * as v from 'valibot';
import { UserError } from '../../core/user-error';
import { GamesSchema, type StoredGames, resume } from '../../session/record';
import { atStart, type Session } from '../../session/session';
import type { Level } from '../levels';
import { Stored } from './storage';

/** The player's progress on one level: the game so far, and whether it was ever won. */
export class LevelProgress {
  /** Stands for the level in storage. It does not change with the level's title or place in the set. */
  readonly id: string;
  private readonly games: Stored<StoredGames>;
  private readonly won: Stored<boolean>;

  constructor(readonly level: Level) {
    this.id = JSON.stringify([level.game, level.options, level.text]);
    this.games = new Stored('game', this.id, GamesSchema);
    this.won = new Stored('won', this.id, v.boolean());
  }

  get isWon(): boolean {
    return this.won.get() === true;
  }

  /** Returns the game as it was left. If there is none that this page can play, the level starts again. */
  open(): Session {
    const { game, title, text, options } = this.level;
    const fresh = { game, name: title, text, progress: atStart(options), earlier: [] };
    try {
      return resume({ ...fresh, ...this.games.get() });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return resume(fresh);
    }
  }

  /** Stores the game, and says whether the browser took it. */
  keep({ history, setAside, provenance }: Session): boolean {
    return this.games.set({ progress: history.progress, setAside, provenance });
  }

  /** Marks the level as won, if the game is a win that counts. Says whether it was. */
  noteWin(session: Session): boolean {
    const counts = session.history.play.ending?.won === true && !this.whyNoCredit(session);
    if (counts) this.won.set(true);
    return counts;
  }

  /** Says why a win in this game would not win the level. Gives undefined if it would. */
  whyNoCredit({ history: { game, options }, provenance }: Session): string | undefined {
    if (provenance.firstPlayedBack !== undefined)
      return 'This solution was shown to you. Restart to win the level yourself.';
    const [set, played] = [this.level.options, options].map(({ choices }) => choices ?? {});
    const other = game.choices?.find(({ name }) => set[name] !== played[name]);
    return other && `This does not win the level, which was set with another ${other.name}.`;
  }
}
