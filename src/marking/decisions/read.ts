// Reads `decisions.json`, which people also write by hand. It may have comments and trailing commas.
import * as fs from 'node:fs';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { list } from '../../core/text/phrases';
import { printable, quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { splitCommand } from '../../node/command-line';
import { readNamed, readText } from '../../node/files';
import type { WeightedRule } from '../score';
import { type Decision, DECISIONS_VERSION, EXERCISE_KEYS } from './decision';

const KEYS = ['rules', 'comment', 'build', 'program', ...Object.keys(EXERCISE_KEYS)];
const EXAMPLE = '{ "ada": { "rules": { "move": 0.5 }, "comment": "Nearly." } }';

const SYNTAX_ADVICE: Readonly<Record<string, string | undefined>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  CloseBraceExpected: "A '}' is missing.",
  CloseBracketExpected: "A ']' is missing.",
  UnexpectedEndOfString: 'The text has no closing quotation mark on its line.',
  InvalidEscapeCharacter: 'Write each backslash twice.',
  InvalidSymbol: 'This is no number, and no text in straight double quotation marks.',
  PropertyNameExpected: 'A name in quotation marks must stand here. A number takes a decimal point.',
};

/** What the decisions may refer to. */
export interface DecisionScope {
  readonly names: readonly string[];
  readonly rules: readonly WeightedRule[];
  /** The names of the exercise's own options. */
  readonly optionNames: readonly string[];
}

/** The decisions by the submission's name. */
export type Decisions = ReadonlyMap<string, Decision>;

/** @throws UserError if the file is there, and cannot be read or has a mistake. */
export function readDecisions(file: string, scope: DecisionScope): Decisions {
  return parseDecisions(file, fs.existsSync(file) ? readNamed(file, readText) : '', scope);
}

/** @throws UserError with the line and column of the first mistake. */
export function parseDecisions(file: string, text: string, scope: DecisionScope): Decisions {
  return new DecisionReader(file, text, scope).read();
}

interface Member {
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
}

class DecisionReader {
  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly scope: DecisionScope,
  ) {}

  read(): Decisions {
    const errors: ParseError[] = [];
    const root = parseTree(this.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    for (const error of errors)
      this.fail(error, `This is not valid JSON. ${SYNTAX_ADVICE[printParseErrorCode(error.error)] ?? ''}`);
    const members = root ? this.members(root, `Write the decisions as one object, such as ${EXAMPLE}.`) : [];
    // A student may be called "version" too.
    const version = members.find(({ name, value }) => name === 'version' && value.type !== 'object');
    if (version) this.checkVersion(version.value);

    const names = new Map(this.scope.names.map((name) => [name.normalize(), name]));
    const students = members.filter((member) => member !== version);
    return new Map(
      students.map((member) => [names.get(member.name) ?? this.failOnName(member), this.decision(member)]),
    );
  }

  private checkVersion(node: Node): void {
    if (node.type === 'number' && node.value > DECISIONS_VERSION)
      this.fail(node, 'This file is for a later version of Maze Workbench. Use that version.');
    if (node.value !== DECISIONS_VERSION) this.fail(node, `The version must be ${DECISIONS_VERSION}.`);
  }

  private failOnName({ name, key }: Member): never {
    const similar = this.scope.names.find((other) => other.toLowerCase().includes(name.toLowerCase()));
    const advice = similar ? `Is it ${quote(similar)}?` : 'Use its name from the first column of marks.csv.';
    return this.fail(key, `There is no submission ${quote(name)}. ${advice}`);
  }

  private decision(student: Member): Decision {
    const members = this.members(student.value, `A submission takes an object, as in ${EXAMPLE}.`);
    const options = new Map<string, string>(Object.entries(EXERCISE_KEYS));
    for (const { name, key } of members) {
      if (!KEYS.includes(name)) this.fail(key, `There is no key ${quote(name)}. The keys are ${list(KEYS)}.`);
      const option = options.get(name);
      if (option !== undefined && !this.scope.optionNames.includes(option))
        this.fail(key, `${quote(name)} does not apply to this exercise.`);
    }
    const optional = <T>(name: string, read: (node: Node) => T): T | undefined => {
      const member = members.find((each) => each.name === name);
      return member && read(member.value);
    };
    return {
      rules: optional('rules', (node) => this.points(node)) ?? new Map(),
      comment: optional('comment', (node) => this.string(node).trim() || undefined),
      own: {
        build: optional('build', (node) => this.command(node)),
        program: optional('program', (node) => this.command(node)),
        answers: optional('answers', (node) => this.strings(node)),
        mapAt: optional('mapAt', (node) => this.string(node)),
      },
    };
  }

  private points(node: Node): Map<string, number> {
    const { rules } = this.scope;
    const members = this.members(node, 'Write the points by rule, such as { "move": 0.5 }.');
    return new Map(
      members.map(({ name, key, value }) => {
        const { id, weight } =
          rules.find((rule) => rule.id.normalize() === name) ??
          this.fail(key, `There is no rule ${quote(name)}. The rules' ids head the columns of marks.csv.`);
        const points: unknown = value.value;
        if (typeof points === 'number' && points >= 0 && points <= weight) return [id, points];
        return this.fail(
          value,
          `The points for ${quote(id)} must be a number from 0 to its weight, ${weight}.`,
        );
      }),
    );
  }

  private command(node: Node): string {
    const command = this.string(node);
    try {
      splitCommand(command, process.platform);
    } catch (error) {
      if (error instanceof UserError) this.fail(node, error.message);
      throw error;
    }
    return command;
  }

  private strings(node: Node): string[] {
    if (node.type !== 'array') this.fail(node, 'Write the answers as a list, such as ["1", "{map}"].');
    return (node.children ?? []).map((child) => this.string(child));
  }

  private string(node: Node): string {
    const value: unknown = node.value;
    return typeof value === 'string' ? value : this.fail(node, 'This must be a text in quotation marks.');
  }

  private members(node: Node, advice: string): Member[] {
    if (node.type !== 'object') this.fail(node, advice);
    const members = new Map<string, Member>();
    for (const { children: [key, value] = [] } of node.children ?? []) {
      const name = String(key.value).normalize();
      if (members.has(name)) this.fail(key, `${quote(name)} stands here twice. Join the two.`);
      members.set(name, { name, key, value });
    }
    return [...members.values()];
  }

  private fail({ offset }: { offset: number }, message: string): never {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    throw new UserError(`${printable(this.file)}:${lines.length}:${column}: ${message.trim()}`);
  }
}
