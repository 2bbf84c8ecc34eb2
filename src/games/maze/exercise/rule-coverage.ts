// Says which rules each reply of a game depends on, so that one fault is not blamed on many rules.

import { wordsOf } from '../../../core/console';
import type { CaseWithOutput, TestCase } from '../../../core/exercise';
import { type Direction, neighbour, NOWHERE } from '../../../core/grid/grid';
import { DEFAULT_MAZE, type Maze, MOVES } from '../maze';
import { readMaze } from '../read';
import { copyMaze, endOf, type MazeState, move } from '../rules';
import { Tile } from '../tiles';

const ARGUMENT_RULES = ['too-few-arguments', 'missing-file', 'too-many-arguments'];

export function rulesUsed({ testCase, printed }: CaseWithOutput): string[][] {
  const { start, commands } = testCase;
  if (start.kind === 'arguments') return printed.map(() => [ARGUMENT_RULES[Math.min(2, start.names.length)]]);
  const text = start.kind === 'text' ? start.text : DEFAULT_MAZE;
  const maze = readMaze(text, '').board?.maze;
  if (!maze) return printed.map(() => []);

  const large = Math.max(maze.lives, maze.steps, maze.gold, maze.grid.height) > 9;
  const atStart = present(
    'no-banner',
    large && 'large-numbers',
    /^ | $/m.test(text) && 'edge-spaces',
    start.kind === 'default' && 'default-board',
  );
  const tracer = new Tracer(maze, testCase);
  const steps = commands.map((command, index) => tracer.follow(command, printed[index + 1]));
  return [atStart, ...steps, tracer.close()];
}

function present(...rules: (string | false)[]): string[] {
  return rules.filter((rule) => rule !== false);
}

class Tracer {
  private readonly state: MazeState;
  private readonly happened: Set<'walk' | 'bump' | 'pickup' | 'query' | 'save'> = new Set();
  private readonly saved: Set<string> = new Set();

  constructor(
    private readonly maze: Maze,
    private readonly testCase: TestCase,
  ) {
    this.state = copyMaze(maze);
  }

  close(): string[] {
    return endOf(this.state)
      ? ['stop-at-end']
      : present('end-of-input', this.happened.has('save') && 'play-after-save');
  }

  follow(line: string, reply: string): string[] {
    if (endOf(this.state)) return ['stop-at-end'];
    const words = wordsOf(line);
    if (words.length === 0) return present('empty-line', line !== '' && 'line-of-spaces');
    const verb = words[0].toLowerCase();
    const afterSave = this.happened.has('save') && 'play-after-save';
    if (reply.startsWith('Error: Could not find')) {
      this.happened.add('query');
      const known = [...MOVES, 'help', 'board', 'status', 'save'].includes(verb);
      return present(
        'unknown-command',
        known && 'word-count',
        line !== line.toLowerCase() && 'echo-as-typed',
        afterSave,
      );
    }
    return present(...this.command(verb, words[1], reply), verb !== words[0] && 'letter-case', afterSave);
  }

  private command(verb: string, file: string, reply: string): string[] {
    if (MOVES.includes(verb)) return this.move(MOVES.indexOf(verb) as Direction);
    if (verb === 'save') return this.save(file, reply.startsWith('Success'));
    const rules = [verb, ...(verb === 'status' ? this.numbers() : verb === 'board' ? this.squares() : [])];
    this.happened.add('query');
    return rules;
  }

  private move(direction: Direction): string[] {
    const { state, happened } = this;
    const before = this.numbers();
    const to = neighbour(state.grid, state.player, direction);
    const tile = state.grid.tiles[to];
    const bumped = move(state, direction).effect?.kind === 'bump';
    const rules = bumped
      ? present('wall', to === NOWHERE && 'off-board')
      : present(
          'move',
          tile === Tile.Trail && 'walk-on-trail',
          tile >= Tile.Pile && 'gold',
          tile === Tile.Pile && 'zero-gold',
          tile < Tile.Pile && this.maze.grid.tiles[to] >= Tile.Pile && 'gold-once',
          happened.has('bump') && 'invalid-move-cost',
        );
    happened.add(bumped ? 'bump' : 'walk');
    if (tile >= Tile.Pile) happened.add('pickup');
    const end = endOf(state);
    // A program with the wrong lives or steps might end the game here, so the rules for those numbers count too.
    if (!end) return [...before, ...rules];
    if (end !== 'won') return [...rules, ...this.numbers(), end];
    return present(...rules, 'status', ...this.numbers(), 'win', state.steps === 0 && 'last-step-wins');
  }

  private save(file: string, worked: boolean): string[] {
    const progress = [...this.numbers(), ...this.squares()];
    const rules = worked
      ? present(
          'save',
          ...progress,
          (this.happened.has('walk') || this.happened.has('bump')) && 'save-progress',
          this.saved.has(file) && 'save-replaces',
        )
      : present('save-error', file === this.testCase.readOnly && 'save-read-only');
    this.saved.add(file);
    this.happened.add('save');
    return present(...rules, file !== file.toLowerCase() && 'save-name-case');
  }

  /** Returns the rules that have affected the lives, the steps and the gold so far. */
  private numbers(): string[] {
    const { happened } = this;
    return present(
      happened.has('walk') && 'step-cost',
      happened.has('query') && 'free-commands',
      happened.has('pickup') && 'gold-total',
      happened.has('bump') && 'invalid-move-cost',
    );
  }

  /** Returns the rules that have affected the squares so far. */
  private squares(): string[] {
    const { happened } = this;
    return present(
      happened.has('walk') && 'trail',
      happened.has('pickup') && 'gold-once',
      happened.has('bump') && 'invalid-move-cost',
    );
  }
}
