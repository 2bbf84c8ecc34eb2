// Says which rules each reply of a game depends on, so that one fault is not blamed on many rules.

import { wordsOf } from '../../../core/console';
import type { CaseWithOutput, Part, TestCase, Use } from '../../../core/exercise';
import { type Direction, neighbour, NOWHERE } from '../../../core/grid/grid';
import { DEFAULT_MAZE, type Maze, MOVES } from '../maze';
import { readMaze } from '../read';
import { copyMaze, endOf, type MazeState, move } from '../rules';
import { Tile } from '../tiles';
import * as parts from './parts';

const ARGUMENT_RULES = ['too-few-arguments', 'missing-file', 'too-many-arguments'];

export function rulesUsed({ testCase, printed }: CaseWithOutput): Use[][] {
  const { start, commands } = testCase;
  if (start.kind === 'arguments')
    return printed.map(() => uses(ARGUMENT_RULES[Math.min(2, start.names.length)]));
  const text = start.kind === 'text' ? start.text : DEFAULT_MAZE;
  const maze = readMaze(text, '').board?.maze;
  if (!maze) return printed.map(() => []);

  const tracer = new Tracer(maze, testCase, /^ | $/m.test(text));
  const steps = commands.map((command, index) => tracer.follow(command, printed[index + 1]));
  return [tracer.open(), ...steps, tracer.close()];
}

/** Makes one list of rules' ids and lists of uses, and leaves out each condition that is false. */
function uses(...items: (string | Use[] | false)[]): Use[] {
  return items.flatMap((item) => (typeof item === 'string' ? [{ rule: item }] : item || []));
}

function shownIn(rule: string, ...shown: Part[]): Use[] {
  return shown.map((part) => ({ rule, part }));
}

class Tracer {
  private readonly state: MazeState;
  private readonly isLarge: boolean;
  private readonly happened: Set<'walk' | 'bump' | 'pickup' | 'query' | 'save'> = new Set();
  private readonly saved: Set<string> = new Set();

  constructor(
    private readonly maze: Maze,
    private readonly testCase: TestCase,
    private readonly hasEdgeSpaces: boolean,
  ) {
    this.state = copyMaze(maze);
    this.isLarge = Math.max(maze.lives, maze.steps, maze.gold, maze.grid.height) > 9;
  }

  open(): Use[] {
    return uses(
      'no-banner',
      this.isLarge && 'large-numbers',
      this.hasEdgeSpaces && 'edge-spaces',
      this.testCase.start.kind === 'default' && 'default-board',
    );
  }

  close(): Use[] {
    if (endOf(this.state)) return uses('stop-at-end');
    return uses('end-of-input', this.happened.has('save') && 'play-after-save');
  }

  follow(line: string, reply: string): Use[] {
    if (endOf(this.state)) return uses('stop-at-end');
    const words = wordsOf(line);
    if (words.length === 0) return uses(line === '' ? 'empty-line' : 'line-of-spaces');
    const verb = words[0].toLowerCase();
    const afterSave = this.happened.has('save') && 'play-after-save';
    if (reply.startsWith('Error: Could not find')) {
      this.happened.add('query');
      const known = [...MOVES, 'help', 'board', 'status', 'save'].includes(verb);
      return uses(
        shownIn('unknown-command', parts.REPLY),
        known && shownIn('word-count', parts.REFUSAL),
        line !== line.toLowerCase() && shownIn('echo-as-typed', parts.REFUSAL),
        afterSave,
      );
    }
    return uses(this.command(verb, words[1], reply), verb !== words[0] && 'letter-case', afterSave);
  }

  private command(verb: string, file: string, reply: string): Use[] {
    if (MOVES.includes(verb)) return this.move(MOVES.indexOf(verb) as Direction);
    if (verb === 'save') return this.save(file, reply.startsWith('Success'));
    const rules =
      verb === 'status'
        ? this.status()
        : uses(
            verb === 'board' && this.loaded(),
            shownIn(verb, parts.REPLY),
            verb === 'board' && this.squares(),
          );
    this.happened.add('query');
    return rules;
  }

  private move(direction: Direction): Use[] {
    const { state, happened } = this;
    const to = neighbour(state.grid, state.player, direction);
    const tile = state.grid.tiles[to];
    const bumped = move(state, direction).effect?.kind === 'bump';
    const before = this.numbers();
    const rules = bumped
      ? uses(shownIn('wall', parts.BUMP), to === NOWHERE && 'off-board')
      : uses(
          shownIn('move', parts.POSITION),
          tile === Tile.Trail && 'walk-on-trail',
          tile >= Tile.Pile && shownIn('gold', parts.PICKUP),
          tile === Tile.Pile && shownIn('zero-gold', parts.PICKUP),
          tile < Tile.Pile && this.maze.grid.tiles[to] >= Tile.Pile && 'gold-once',
          happened.has('bump') && 'invalid-move-cost',
        );
    happened.add(bumped ? 'bump' : 'walk');
    if (tile >= Tile.Pile) happened.add('pickup');
    const end = endOf(state);
    // A program with the wrong lives or steps might end the game here, so the rules for those numbers count too.
    if (!end) return uses(this.deciding(before), rules);
    if (end !== 'won') return uses(rules, this.deciding(this.numbers()), end);
    return uses(rules, this.deciding(this.status()), 'win', state.steps === 0 && 'last-step-wins');
  }

  private save(file: string, worked: boolean): Use[] {
    const hasProgress = this.happened.has('bump') || this.hasTrail();
    const hasCapitals = file !== file.toLowerCase();
    const rules = worked
      ? uses(
          this.loaded(),
          shownIn('save', parts.REPLY, parts.ROW_COUNT, parts.FILE),
          this.numbers(),
          this.squares(),
          hasProgress && shownIn('save-progress', parts.FILE),
          this.saved.has(file) && shownIn('save-replaces', parts.FILE),
        )
      : shownIn(file === this.testCase.readOnly ? 'save-read-only' : 'save-error', parts.REPLY);
    this.saved.add(file);
    this.happened.add('save');
    return uses(rules, hasCapitals && shownIn('save-name-case', parts.REPLY, parts.FILE));
  }

  private status(): Use[] {
    return uses(this.loaded(), shownIn('status', parts.STATUS), this.numbers());
  }

  /** Returns the rules that the board needed in order to be read. */
  private loaded(): Use[] {
    return uses(
      this.isLarge && shownIn('large-numbers', parts.LIVES, parts.STEPS, parts.GOLD),
      this.hasEdgeSpaces && shownIn('edge-spaces', parts.EDGE_SPACES),
      this.testCase.start.kind === 'default' && 'default-board',
    );
  }

  /** Returns the rules that have affected the lives, the steps and the gold so far. */
  private numbers(): Use[] {
    const { happened } = this;
    return uses(
      happened.has('walk') && shownIn('step-cost', parts.STEPS, parts.LIVES),
      happened.has('query') && shownIn('free-commands', parts.STEPS),
      happened.has('pickup') && shownIn('gold-total', parts.GOLD),
      happened.has('bump') && shownIn('invalid-move-cost', parts.STEPS, parts.LIVES),
    );
  }

  /** Returns the rules that have affected the squares so far. */
  private squares(): Use[] {
    const { happened } = this;
    return uses(
      this.hasTrail() && shownIn('trail', parts.TRAIL),
      happened.has('pickup') && shownIn('gold-once', parts.TRAIL),
      happened.has('bump') && 'invalid-move-cost',
    );
  }

  private hasTrail(): boolean {
    return this.state.grid.tiles.includes(Tile.Trail);
  }

  /** Marks the uses of a number that has run out, or nearly, since it decides whether the game ends. */
  private deciding(numbers: readonly Use[]): Use[] {
    const { lives, steps } = this.state;
    return numbers.map((use) => ({
      ...use,
      isDecisive: (use.part === parts.LIVES && lives < 2) || (use.part === parts.STEPS && steps < 2),
    }));
  }
}
