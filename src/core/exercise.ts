// The optional part of a game that is also a programming exercise. `maze verify` uses it.
import type { Invocation, Program, ProgramCopy } from '../programs/program';
import type { Random } from './random';
import type { Verification } from './verification';

export type Exercise = ScriptedExercise | InteractiveExercise;

interface ExerciseBase {
  /** The most basic rules come first. */
  readonly rules: readonly RuleStatement[];
  /** The usual names of a solution's main class or file, without an extension. */
  readonly entryNames: readonly string[];
  /** How often a correct program is started, at most. */
  readonly usualRuns: number;
  readonly options?: readonly ExerciseOption[];
  /** If set, only these sentences are judged, in order, wherever they stand in the output. */
  readonly sentences?: readonly string[];
  /**
   * Says how a solution is called on a board. Without it, the program gets the board's path as its
   * argument, and the commands on standard input. `sequences` says that each command is a list of moves.
   */
  invocation?(
    board: { name: string; text: string },
    commands: readonly string[],
    sequences: boolean,
  ): Invocation;
  /** Returns what a solution prints for arguments that name no board, if the exercise fixes that. */
  refuseArguments?(names: readonly string[]): string;
}

/** An exercise whose output is fixed, so that a program can be compared with the built-in engine. */
export interface ScriptedExercise extends ExerciseBase {
  readonly rules: readonly Rule[];
  /** Long games that are run in place of some rules' own cases, until there is a difference. */
  readonly packs?: readonly Pack[];
  /** The rule that a banner or a prompt breaks. */
  readonly openingRule?: string;
  /** Set if the exercise leaves the files free. It is the advice for a program that does not understand ours. */
  readonly ifNothingMatches?: string;
  /** Set if each command of a test case is a whole list of moves, played from the start. */
  readonly runsSequences?: boolean;
  /** Returns the rules that each entry of `printed` depends on, the most specific rule last. */
  rulesUsed(testCase: CaseWithOutput): Use[][];
  /** Returns a case that does the same but sees the result in another way, for a program that lacks the usual one. */
  byOtherMeans?(testCase: TestCase): TestCase | undefined;
  /** Returns a few lines that show a board, or the part of it round the player. */
  sketch(board: string): string[];
  /** Makes a random case that keeps to what the exercise fixes. */
  randomCase(random: Random): TestCase;
  /** Returns smaller cases to try when shrinking a failure, the largest cut first. They need not be valid. */
  simplify(testCase: TestCase): Iterable<TestCase>;
  /**
   * Returns a way to translate for programs with files and words of their own, if the options ask for that.
   * @throws UserError if the options cannot be used.
   */
  translator?(options: OptionValues): ((program: Program) => Promise<Translation>) | undefined;
}

/** An exercise whose output is not fixed, so that it has a judge of its own. */
export interface InteractiveExercise extends ExerciseBase {
  /** @throws UserError if no program can be judged with these options. */
  checkOptions?(options: OptionValues): void;
  judge(copy: ProgramCopy, examination: Examination): Promise<Verification>;
}

export interface Examination {
  readonly seed: number;
  /** The ids of the rules to check. */
  readonly rules: readonly string[];
  readonly options: OptionValues;
  /** Is told how often the program has been started so far. */
  readonly onRun: (runs: number) => void;
}

/** Either a program as it would be with the exercise's own files and words, or why its own could not be found out. */
export type Translation =
  | { readonly failure: string }
  | {
      readonly program: Program;
      readonly notes: readonly string[];
      /** The rules that the program has no words for, each with the reason. */
      readonly leftOut: ReadonlyMap<string, string>;
    };

/** Something that a user may say about a program: the flag `--<name>`, or a setting in the editor. */
export interface ExerciseOption {
  readonly name: string;
  /** The setting is `maze.verify.<setting>`. */
  readonly setting: string;
  /** What the help calls the value. For a `file`, the exercise gets the file's name and then its text. A `flag` has none. */
  readonly value: 'name' | 'text' | 'path' | 'file' | 'flag';
  readonly description: string;
  /** The first is the default. */
  readonly choices?: readonly string[];
  readonly repeats?: boolean;
}

/** The values of the options that are given, by name. */
export type OptionValues = Readonly<Partial<Record<string, readonly string[]>>>;

/** One run of a program: what it starts with, and what it is told. */
export interface TestCase {
  readonly start:
    | { readonly kind: 'text'; readonly text: string }
    | { readonly kind: 'default' }
    /** Names of files that do not exist. */
    | { readonly kind: 'arguments'; readonly names: readonly string[] };
  readonly commands: readonly string[];
  /** A file that is there before the run, and may not be written. */
  readonly readOnly?: string;
}

export interface RuleStatement {
  /** The id is public and stable: it names the rule in `maze verify --json`. */
  readonly id: string;
  /** The rule, as a sentence. */
  readonly statement: string;
}

export interface Rule extends RuleStatement {
  /** The cases depend on as few other rules as they can, and only on earlier ones. */
  readonly cases: readonly TestCase[];
}

/** Says that a reply depends on a rule. A rule that shows in several parts has a use for each. */
export interface Use {
  readonly rule: string;
  /** The part of the reply in which the rule shows. */
  readonly part?: Part;
  /** Set if the course of the game depends on that part here, as when the steps run out. */
  readonly isDecisive?: boolean;
}

/** Something in a game's output that a fault may spoil without harm to the rest, such as the number of steps. */
export interface Part {
  /** Finds the part in an expected line. It must be global. */
  readonly pattern: RegExp;
  /** Set if the part is only in what is printed, or only in a saved file. */
  readonly only?: 'text' | 'saved';
  /** Set if the part is a whole line, which a faulty program may leave out or replace with several. */
  readonly isLine?: boolean;
  /** A line like this in its place shows that the game has gone another way. */
  readonly never?: RegExp;
}

export interface Pack {
  /** The ids of the rules that a program keeps if it passes this case. */
  readonly standsFor: readonly string[];
  readonly testCase: TestCase;
}

/** A case, with what the built-in engine printed at the start, for each command, and at the end. */
export interface CaseWithOutput {
  readonly testCase: TestCase;
  readonly printed: readonly string[];
}

export function rule(id: string, statement: string, ...cases: TestCase[]): Rule {
  return { id, statement, cases };
}
