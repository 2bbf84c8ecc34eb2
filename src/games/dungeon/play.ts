import type { Ending, Outcome, Play, Settings, Setup } from '../../core/play';
import type { View } from '../../core/view';
import type { DungeonBoard } from './board';
import type { DungeonChoices } from './choices';
import { endingOf, openingText, perform } from './console';
import { sightIn, viewDungeon } from './fog';
import { setupOf } from './setup';
import { copyState, type DungeonState, toDungeon } from './state';
import { writeDungeon } from './write';

export class DungeonPlay implements Play {
  constructor(
    readonly board: DungeonBoard,
    readonly state: DungeonState,
    readonly opening: string = openingText(board.name, state),
  ) {}

  get seed(): number | undefined {
    return this.board.dungeon.saved ? undefined : this.state.seed;
  }

  get setup(): Setup | undefined {
    const { grid, saved } = this.board.dungeon;
    return saved ? undefined : setupOf(grid, this.state.start);
  }

  get choices(): DungeonChoices {
    return this.state.choices;
  }

  get ending(): Ending | undefined {
    return endingOf(this.state);
  }

  get totals(): { gold: number } {
    return { gold: this.state.position.gold };
  }

  perform(line: string): Outcome {
    return perform(this.state, line);
  }

  view(settings?: Settings): View {
    return viewDungeon(this.state, sightIn(settings));
  }

  save(): string {
    return writeDungeon(toDungeon(this.state, this.board.name));
  }

  toText(): string {
    return writeDungeon({ ...toDungeon(this.state, this.board.name), saved: undefined });
  }

  clone(): DungeonPlay {
    return new DungeonPlay(this.board, copyState(this.state), this.opening);
  }
}
