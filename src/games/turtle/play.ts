import { saveRequest, SILENCE, unknownCommand, wordsOf } from '../../core/console';
import type { Ending, Goal, Outcome, Play, Solution } from '../../core/game';
import { COMPASS, DIRECTIONS, formatPoint, type Point, pointOf, Tile } from '../../core/grid/grid';
import {
  clearRun,
  describeOffset,
  describeRuns,
  type IsClear,
  straightLine,
  WAYS,
} from '../../core/grid/line-of-sight';
import type { Deadline, Task } from '../../core/task';
import type { Actor, Scene, Stat } from '../../core/view';
import { boardText, HELP, statusText } from './console';
import { flip, isOnBoard, type Minefield, PointSet, samePoint, squareOf, toGrid } from './field';
import { parseLine } from './moves';
import { moveForward, type Pose, SENTENCES, startPose, turnRight } from './rules';
import { solveTurtle } from './solve';
import { writeSettings } from './write';

/** The turtle, played move by move. */
export class TurtlePlay implements Play {
  readonly opening: string = '';
  readonly farewell: string = `${SENTENCES.danger}\n`;
  private pose: Pose;
  private moves: number = 0;
  private readonly trail: PointSet = new PointSet();

  constructor(
    private readonly field: Minefield,
    private readonly exitIsCutOff: () => Task<boolean>,
  ) {
    this.pose = startPose(field);
  }

  get ending(): Ending | undefined {
    const { result } = this.pose;
    return result === 'danger' ? undefined : { won: result === 'exit', headline: SENTENCES[result] };
  }

  get player(): Point {
    return flip(this.field, this.pose);
  }

  /** A line may hold a whole sequence, as a line of a moves file does. */
  perform(line: string): Outcome {
    const moves = parseLine(line);
    if (moves) return moves.length === 0 ? SILENCE : this.run(moves.map((move) => move.command));
    switch (line.trim().toLowerCase()) {
      case 'help':
        return { text: HELP };
      case 'board':
        return { text: boardText(this.field, this.pose) };
      case 'status':
        return { text: statusText(this.pose) };
      default:
        return saveRequest(wordsOf(line)) ?? unknownCommand(line);
    }
  }

  save(): string {
    return writeSettings(this.position());
  }

  sketch(): string {
    return boardText(this.field, this.pose);
  }

  scene(): Scene {
    const grid = toGrid(this.field);
    for (const point of this.trail) grid.tiles[squareOf(this.field, point)] = Tile.Trail;
    return { ...grid, actors: this.actors(), axes: true };
  }

  tileAt(square: number): number {
    const point = flip(this.field, pointOf(this.field, square));
    if (this.field.mines.has(point.x, point.y)) return Tile.Mine;
    if (samePoint(point, this.field.exit)) return Tile.Goal;
    return this.trail.has(point.x, point.y) ? Tile.Trail : Tile.Floor;
  }

  actors(): Actor[] {
    return [
      {
        tile: this.pose.result === 'mine' ? Tile.Blast : Tile.Turtle,
        ...this.player,
        heading: this.pose.heading,
      },
    ];
  }

  stats(): Stat[] {
    return [
      {
        icon: 'heading',
        label: 'Facing',
        value: `${COMPASS[this.pose.heading]} at ${formatPoint(this.pose)}`,
      },
      { icon: 'steps', label: 'Moves', value: String(this.moves) },
    ];
  }

  describe(): string {
    const { field, pose, player } = this;
    return [
      `The turtle is at ${formatPoint(pose)}, facing ${WAYS[pose.heading]}.`,
      describeRuns(
        DIRECTIONS.map((direction) => clearRun(player, direction, this.isClear)),
        WAYS,
      ),
      `The exit is ${describeOffset(player, flip(field, field.exit), WAYS)}.`,
    ].join(' ');
  }

  walkTo(point: Point): string[] {
    const line = straightLine(this.player, point, this.isClear);
    return line ? [...'r'.repeat((line.direction - this.pose.heading) & 3), ...'m'.repeat(line.steps)] : [];
  }

  solve(_goal: Goal, deadline: Deadline): Task<Solution> {
    return solveTurtle(this.position(), deadline);
  }

  /** Every move can be walked back, so only the board decides. */
  *hopeless(): Task<boolean> {
    const cutOff = yield* this.exitIsCutOff();
    return this.ending ? !this.ending.won : cutOff;
  }

  private position(): Minefield {
    const { x, y, heading } = this.pose;
    return { ...this.field, start: { x, y }, heading };
  }

  private run(commands: readonly string[]): Outcome {
    const { pose, moves } = this;
    const walked: Point[] = [];
    let text = '';
    for (const command of commands) {
      if (this.ending) break;
      this.moves++;
      if (command === 'm' && !this.trail.has(this.pose.x, this.pose.y)) {
        this.trail.add(this.pose);
        walked.push(this.pose);
      }
      this.pose = command === 'm' ? moveForward(this.field, this.pose) : turnRight(this.pose);
      text +=
        command === 'm' ? `Moved to ${formatPoint(this.pose)}.\n` : `Facing ${COMPASS[this.pose.heading]}.\n`;
    }
    const undo = (): void => {
      this.pose = pose;
      this.moves = moves;
      for (const point of walked) this.trail.delete(point);
    };
    const changed = walked.map((point) => squareOf(this.field, point));
    return { text: this.ending ? `${text}${this.ending.headline}\n` : text, turn: { changed, undo } };
  }

  private readonly isClear: IsClear = (x, y) =>
    isOnBoard(this.field, x, y) && !this.field.mines.has(x, this.field.height - 1 - y);
}
