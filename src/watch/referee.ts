// Plays the lines that a program prints, and keeps a record of them. It knows no process and no clock.
import { GameConsole } from '../core/console';
import type { Game } from '../core/game';
import { type Direction, DX, DY, NOWHERE, squareAt } from '../core/grid/grid';
import { MAX_MOVES_IN_LINE } from '../core/limits';
import type { Board, Options, Play } from '../core/play';
import { playerOf } from '../core/route';
import { count, list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import type { Tint, View } from '../core/view';
import { isTintLine, parseTint } from './tints';

/** A program may give four commands for each square of the board, within these bounds. */
const COMMANDS = { perSquare: 4, least: 100_000, most: 1_000_000 };
const MAX_REPLY_LENGTH = 64 * 1024 * 1024;
/** This leaves room for the longest list of moves, with a comma and a space after each. */
const MAX_LINE_LENGTH = 3 * MAX_MOVES_IN_LINE;

/** All that decides a game before its first command. */
export interface Start {
  readonly game: Game;
  readonly board: Board;
  readonly options: Options;
}

/** Something that the program did: a command, a tint, or whole lines on standard error. */
export type WatchEvent = { readonly command: string } | Tint | { readonly errors: string };

export class Referee {
  readonly events: WatchEvent[] = [];
  /** The tints among the events. */
  readonly tints: Tint[] = [];
  /** The commands that changed the game. Each is one step. */
  readonly moves: string[] = [];
  commandCount: number = 0;
  /** Why the program must be stopped, once it has broken the protocol or passed a limit. */
  fault: string | undefined;
  /** Set if the program printed more than marks after the game's ending. */
  hasGoneOn: boolean = false;
  /** The moves that were blocked: how many, the number of the first, and what was in the way. */
  private readonly bumps: { count: number; first: number; obstacles: Set<string> } = {
    count: 0,
    first: 0,
    obstacles: new Set(),
  };
  private readonly console: GameConsole;
  private readonly startView: View;
  private readonly maxCommands: number;
  private replyLength: number = 0;

  constructor(readonly start: Start) {
    const { game, board, options } = start;
    this.console = new GameConsole(game, game.start(board, options));
    this.startView = this.play.view();
    const wanted = COMMANDS.perSquare * board.size.width * board.size.height;
    this.maxCommands = Math.min(COMMANDS.most, Math.max(COMMANDS.least, wanted));
  }

  get play(): Play {
    return this.console.play;
  }

  /** Says in a sentence how the program walked into walls, if it did. */
  describeBumps(): string | undefined {
    const { count: times, first, obstacles } = this.bumps;
    if (times === 0) return undefined;
    const when = times > 1 ? `${count(times, 'time')}, first with` : 'with';
    return `The program walked into ${list([...obstacles].sort(), 'or')} ${when} move ${first}, ${quote(this.moves[first - 1])}.`;
  }

  /**
   * Takes one line. Returns the reply with the empty line that ends it, or an empty text if the line gets none.
   * After the game's ending, only tints are taken.
   */
  take(printed: string): string {
    const line = printed.trim();
    if (line === '' || this.fault) return '';
    if (isTintLine(line)) return this.tint(line);
    this.hasGoneOn = this.play.ending !== undefined;
    if (this.hasGoneOn) return '';
    if (line.length > MAX_LINE_LENGTH) return this.refuse(line);
    let reply = '';
    for (const command of this.commandsIn(line))
      if (!this.play.ending && !this.fault) reply += this.perform(command);
    return this.fault ? '' : `${reply}\n`;
  }

  /** A line that holds several moves is played a move at a time, so that each can be watched and judged. */
  private commandsIn(line: string): string[] {
    return this.start.game.movesFormat?.parseLine(line)?.map(({ command }) => command) ?? [line];
  }

  private perform(command: string): string {
    if (this.commandCount === this.maxCommands)
      return this.fail(
        `The program gave ${this.maxCommands} commands without ending the game, and was stopped. ${this.describeBumps() ?? 'It may be going round in circles.'}`,
      );
    const { text = '', turn, saveAs, isUnknown } = this.console.enter(command) ?? {};
    if (isUnknown) {
      turn?.undo();
      return this.refuse(command);
    }
    this.commandCount++;
    // Saving is refused, since a run that is only watched must not change the user's files.
    if (saveAs !== undefined) return this.start.game.messages.saveReply(saveAs, false);
    this.events.push({ command });
    if (turn) this.moves.push(command);
    if (turn?.effect?.kind === 'bump') this.noteBump(turn.effect.direction);
    this.replyLength += text.length;
    if (this.replyLength > MAX_REPLY_LENGTH && !this.play.ending)
      return this.fail('The program asked for more than the limit of 64 MiB of replies, and was stopped.');
    return text;
  }

  private noteBump(direction: Direction): void {
    const { bumps, start } = this;
    if (bumps.count++ === 0) bumps.first = this.moves.length;
    // To a program that is not given the board, its edge looks like any wall.
    const player = start.game.hidesBoard ? undefined : playerOf(this.play);
    const isEdge =
      player && squareAt(start.board.size, player.x + DX[direction], player.y + DY[direction]) === NOWHERE;
    bumps.obstacles.add(isEdge ? 'the edge of the board' : 'a wall');
  }

  private tint(line: string): string {
    const tint = parseTint(line, this.start.game, this.startView);
    if (!tint)
      return this.fail(
        `The program printed ${quote(line)}, which is not a mark. Print two whole numbers and perhaps a label, as in 'mark 3 4 seen'.`,
      );
    if (tint.square !== NOWHERE) {
      this.tints.push(tint);
      this.events.push(tint);
    }
    return '';
  }

  private refuse(line: string): string {
    const commands = list(
      this.start.game.controls.map(({ command }) => command),
      'or',
    );
    return this.fail(
      `The program printed ${quote(line)}, which is not a command. Print one a line: ${commands}. Print anything else to standard error.`,
    );
  }

  private fail(why: string): string {
    this.fault = why;
    return '';
  }
}
