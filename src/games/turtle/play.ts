import { commandWords } from '../../core/console';
import { COMPASS, type Direction, formatPoint, type Point, pointOf } from '../../core/grid/grid';
import { describeOffset, describeRuns, WAYS } from '../../core/grid/line-of-sight';
import { MAX_MOVES_IN_LINE, sizeError } from '../../core/limits';
import type { Ending, Outcome, Play } from '../../core/play';
import type { View } from '../../core/view';
import { saveRequest, SILENCE, unknownCommand } from '../shared/replies';
import type { TurtleBoard } from './board';
import { boardText, HELP, statusText, TOO_MANY_MOVES } from './console';
import { flip, type Minefield, samePoint, squareOf } from './field';
import { movesIn } from './moves';
import { nextPose, type Pose, SENTENCES, startPose } from './rules';
import { Tile } from './tiles';
import { Trail } from './trail';
import { writeSettings } from './write';

export class TurtlePlay implements Play {
  private readonly field: Minefield;
  private pose: Pose;
  private moves: number = 0;
  private trail: Trail = new Trail();

  constructor(readonly board: TurtleBoard) {
    this.field = board.field;
    this.pose = startPose(board.field);
  }

  get ending(): Ending | undefined {
    const { result } = this.pose;
    return result === 'danger' ? undefined : { won: result === 'exit', headline: SENTENCES[result] };
  }

  /** A line may hold a whole sequence, as a line of a moves file does. */
  perform(line: string): Outcome {
    const moves = movesIn(line);
    if (moves !== undefined) return this.run(moves);
    switch (line.trim().toLowerCase()) {
      case 'help':
        return { text: HELP };
      case 'board':
        return { text: boardText(this.field, this.pose) };
      case 'status':
        return { text: statusText(this.pose) };
      default:
        return saveRequest(commandWords(line)) ?? unknownCommand(line);
    }
  }

  save(): string {
    return writeSettings(this.position());
  }

  toText(): string {
    return boardText(this.field, this.pose);
  }

  view(): View {
    const { field, pose } = this;
    const tile = pose.result === 'mine' ? Tile.Blast : Tile.Turtle;
    const view: View = {
      ...this.board.size,
      axes: true,
      tileAt: (square) => this.tileAt(flip(field, pointOf(field, square))),
      actors: [{ tile, ...flip(field, pose), heading: pose.heading }],
      stats: [
        { icon: 'compass', label: 'Facing', value: `${COMPASS[pose.heading]} at ${formatPoint(pose)}` },
        { icon: 'watch', label: 'Moves', value: String(this.moves) },
      ],
      describe: () =>
        [
          `The turtle is at ${formatPoint(pose)}, facing ${WAYS[pose.heading]}.`,
          describeRuns(view, WAYS),
          `The exit is ${describeOffset(view.actors[0], flip(field, field.exit), WAYS)}.`,
        ].join(' '),
    };
    return view;
  }

  walk(direction: Direction, steps: number): string[] {
    const rightTurns = (direction - this.pose.heading + 4) % 4;
    return [...'r'.repeat(rightTurns), ...'m'.repeat(steps)];
  }

  clone(): TurtlePlay {
    const copy = new TurtlePlay(this.board);
    copy.pose = this.pose;
    copy.moves = this.moves;
    copy.trail = this.trail.clone();
    return copy;
  }

  /** Returns the settings that start where the turtle stands. */
  position(): Minefield {
    const { x, y, heading } = this.pose;
    return { ...this.field, start: { x, y }, heading };
  }

  private tileAt(point: Point): number {
    if (this.field.mines.has(point.x, point.y)) return Tile.Mine;
    if (samePoint(point, this.field.exit)) return Tile.Goal;
    return this.trail.has(squareOf(this.field, point)) ? Tile.Trail : Tile.Floor;
  }

  private run(commands: string): Outcome {
    if (commands === '') return SILENCE;
    if (commands.length > MAX_MOVES_IN_LINE) return { text: TOO_MANY_MOVES };
    const { pose, moves } = this;
    // A board past the limit of a grid is never drawn, so it needs no trail.
    const leavesTrail = sizeError(this.field) === undefined;
    const changed: number[] = [];
    let text = '';
    for (const command of commands) {
      if (this.ending) break;
      this.moves++;
      const square = squareOf(this.field, this.pose);
      if (command === 'm' && leavesTrail && !this.trail.has(square)) {
        this.trail.toggle(square);
        changed.push(square);
      }
      this.pose = nextPose(this.field, this.pose, command);
      text +=
        command === 'm' ? `Moved to ${formatPoint(this.pose)}.\n` : `Facing ${COMPASS[this.pose.heading]}.\n`;
    }
    const undo = (): void => {
      this.pose = pose;
      this.moves = moves;
      for (const square of changed) this.trail.toggle(square);
    };
    const turn = { changed, undo, steps: this.moves - moves };
    return { text: this.ending ? `${text}${this.ending.headline}\n` : text, turn };
  }
}
