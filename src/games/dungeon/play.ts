import type { Ending, Goal, Outcome, Play, Solution } from '../../core/game';
import {
  createGrid,
  DIMMED,
  DIRECTIONS,
  NOWHERE,
  type Point,
  pointOf,
  squareAt,
  Tile,
} from '../../core/grid/grid';
import {
  clearRun,
  describeOffset,
  describeRuns,
  type IsClear,
  straightLine,
  WAYS,
} from '../../core/grid/line-of-sight';
import { type Deadline, immediately, type Task } from '../../core/task';
import { printable } from '../../core/text/printable';
import type { Actor, Scene, Sight, Stat } from '../../core/view';
import { headline, LEFT, perform } from './console';
import { type Dungeon, MOVES } from './dungeon';
import { visibleBot, visibleTile } from './fog';
import type { Regions } from './regions';
import { DungeonState } from './rules';
import { solveDungeon } from './solve';
import { writeDungeon } from './write';

export class DungeonPlay implements Play {
  readonly opening: string;
  readonly farewell: string = `${LEFT}\n`;
  readonly seed: number | undefined;
  private readonly state: DungeonState;

  constructor(
    dungeon: Dungeon,
    private readonly name: string,
    private readonly regions: Regions,
    seed: number,
  ) {
    this.state = new DungeonState(dungeon, regions, seed);
    this.seed = dungeon.saved ? undefined : seed;
    this.opening = `${printable(name)}\n${this.ending ? `${this.ending.headline}\n` : ''}`;
  }

  get ending(): Ending | undefined {
    const last = headline(this.state);
    return last === undefined ? undefined : { won: this.state.end === 'won', headline: last };
  }

  get player(): Point {
    return pointOf(this.state.grid, this.state.player);
  }

  perform(line: string): Outcome {
    return perform(this.state, line);
  }

  save(): string {
    return writeDungeon(this.state.position(this.name));
  }

  sketch(): string {
    return writeDungeon({ ...this.state.position(this.name), saved: undefined });
  }

  scene(sight: Sight): Scene {
    const grid = createGrid(this.state.grid, Tile.Hidden);
    const { seen } = this.state;
    if (sight === 'everything') grid.tiles.set(this.state.grid.tiles);
    else
      for (let square = 0; square < seen.length; square++)
        if (seen[square]) grid.tiles[square] = this.tileAt(square, sight);
    return { ...grid, actors: this.actors(sight), axes: false };
  }

  tileAt(square: number, sight: Sight): number {
    return visibleTile(this.state, square, sight);
  }

  actors(sight: Sight): Actor[] {
    const bot = visibleBot(this.state, sight);
    const player = { tile: Tile.Player, ...this.player };
    return bot === NOWHERE ? [player] : [player, { tile: Tile.Bot, ...pointOf(this.state.grid, bot) }];
  }

  stats(): Stat[] {
    return [
      { icon: 'gold', label: 'Gold', value: `${this.state.gold} of ${this.state.win}` },
      { icon: 'seed', label: 'Seed', value: String(this.state.seed) },
    ];
  }

  describe(sight: Sight): string {
    const { player, state } = this;
    const scene = this.scene(sight);
    const nearest = (tile: number, name: string): string => {
      const away = ({ x, y }: Point): number => Math.abs(x - player.x) + Math.abs(y - player.y);
      let best: Point | undefined;
      scene.tiles.forEach((shown, square) => {
        if ((shown & ~DIMMED) === tile && (!best || away(pointOf(scene, square)) < away(best)))
          best = pointOf(scene, square);
      });
      return best
        ? `The nearest known ${name} is ${describeOffset(player, best, WAYS)}.`
        : `You know of no ${name}.`;
    };
    const bot = scene.actors.at(1);
    const unseen = this.tileAt(state.player, sight) === Tile.Hidden;
    return [
      unseen
        ? 'You have not looked here.'
        : describeRuns(
            DIRECTIONS.map((way) => clearRun(player, way, this.knownClear(sight))),
            WAYS,
          ),
      nearest(Tile.Coin, 'gold'),
      nearest(Tile.Goal, 'exit'),
      bot ? `The bot is ${describeOffset(player, bot, WAYS)}.` : 'The bot is not in sight.',
      `You have ${state.gold} of ${state.win} gold.`,
    ].join(' ');
  }

  walkTo(point: Point, sight: Sight): string[] {
    const line = straightLine(this.player, point, this.knownClear(sight));
    return line ? new Array<string>(line.steps).fill(MOVES[line.direction]) : [];
  }

  solve(goal: Goal, deadline: Deadline): Task<Solution> {
    return solveDungeon(this.state, this.regions, goal, deadline);
  }

  hopeless(): Task<boolean> {
    const { end, player } = this.state;
    return immediately(end ? end !== 'won' : !this.regions.canBeWon(this.regions.of[player]));
  }

  private knownClear(sight: Sight): IsClear {
    return (x, y) => {
      const square = squareAt(this.state.grid, x, y);
      return square !== NOWHERE && (this.tileAt(square, sight) & ~DIMMED) >= Tile.Floor;
    };
  }
}
