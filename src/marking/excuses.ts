// Recognises, in what a failed build or run has printed, a lack of this machine that is not the student's fault.

export interface Failure {
  readonly printed: string;
  /** The text of the sources that were built. */
  readonly sources: string;
  /** What each tool that was used says of its version, by its command. */
  readonly versions: Readonly<Record<string, string>>;
}

/** A cause shows early in what was printed, and a flood would make the search slow. */
const MAX_SEARCHED = 50_000;
const MAX_LINE_LENGTH = 500;

/** What a runtime or a compiler says when the system refuses it memory or a process. */
const SHORTAGE =
  /Error occurred during initialization of VM|Could not create the Java Virtual Machine|insufficient memory for the Java Runtime|unable to create (new )?native thread|(pthread|uv_thread)_create|Failed to create CoreCLR|Fatal process (OOM|out of memory)|virtual memory exhausted|Killed signal terminated|Cannot fork|(fork|spawn|exec\w*|could not start): .{0,80}(temporarily unavailable|allocate memory|EAGAIN|ENOMEM)|with SIGKILL/;

const MANAGER = /^(pyenv|asdf|mise|jenv|nodenv|rbenv|volta)( \w+)?:|No version is set for/im;

/** The group of each is the name of what is missing. */
const MISSING = [
  /error: package (?!java\.)(\S+) does not exist\s+import\s/,
  /ModuleNotFoundError: No module named '([^'.]+)'/,
  /Cannot find (?:module|package) '([@\w][^':]*)'/,
  /fatal error: '?([^\s:']+)(?:: No such file or directory|' file not found)\n.*#\s*include\s*</,
  /(?:cannot find -l|library not found for -l)([\w+.-]+)/,
  /(?:undefined reference to .|error: .)((?:scanf|fscanf|sscanf|fopen|strcpy|strcat|sprintf|strtok|gets)_s)\b/,
  /error CS0234: .* name '(Windows|Web)' does not exist in the namespace 'System'/,
  /error CS1069: The type name '(\w+)'/,
  /^make(?:\[\d+\])?: ([\w+.-]+): (?:No such file or directory|Command not found)/m,
  /\d: ([\w+.-]+): (?:command )?not found$/m,
];

const TOO_OLD =
  /UnsupportedClassVersionError|LinkageError occurred while loading main class|class file has wrong version|error: .*(preview (feature|API)|not supported in -source)|(invalid|not supported).{0,9}(release|source)|release version \d+ not supported|error CS(8652|9058)|only available (with|from) .?-std=|error: (unknown type name .bool|.nullptr. undeclared)|unrecognized command.line option .-std=|ImportError: cannot import name '\w+' from '(typing|enum|itertools|functools|datetime)'/;

/** Each compiler shows the line that it cannot read, beside its error. */
const inJava = (line: RegExp): RegExp => new RegExp(`: error: .*\\n.*(?:${line.source})`);
const inPython = (line: RegExp): RegExp =>
  new RegExp(`^ *(?:${line.source}).*\\n(?:.*\\n)?.*SyntaxError`, 'm');

/** A language's features, by the version that brought them. One counts only if the tool here is older. */
const FEATURES: readonly {
  language: keyof typeof VERSIONS;
  since: number;
  printed: RegExp;
  source?: RegExp;
}[] = [
  {
    language: 'Java',
    since: 25,
    printed: /: error: |Main method (not found|is not static)/,
    source: /\bvoid\s+main\s*\(\s*\)|^[ \t]*(public\s+)?void\s+main\s*\(/m,
  },
  { language: 'Java', since: 25, printed: inJava(/\bIO\.(print|read)|import module |call to super/) },
  { language: 'Java', since: 22, printed: /error: .*'_' is a keyword/ },
  { language: 'Java', since: 21, printed: /symbol: +method ((get|add|remove)(First|Last)|reversed|clamp)\(/ },
  { language: 'Java', since: 21, printed: inJava(/(case|instanceof) [A-Z][\w.]*\(|case null\b/) },
  { language: 'Java', since: 17, printed: inJava(/\bsealed |RandomGenerator|\.nextInt\([^()]+,/) },
  { language: 'Java', since: 16, printed: inJava(/\brecord [A-Z]|instanceof [\w.]+ \w|\.toList\(\)/) },
  { language: 'Java', since: 15, printed: inJava(/"""|\.formatted\(/) },
  { language: 'Java', since: 14, printed: inJava(/\b(case .*|default *)->|(=|return) switch\b/) },
  { language: 'Java', since: 11, printed: inJava(/\bvar \w|\.(of|isBlank|strip|repeat|readString)\(/) },
  { language: 'Python', since: 14, printed: /multiple exception types must be parenthesized/ },
  {
    language: 'Python',
    since: 12,
    printed: /SyntaxError: f-string(: unmatched|: expecting '}'| expression part)/,
  },
  { language: 'Python', since: 12, printed: inPython(/type \w+ *[=[]|(def|class) \w+\[/) },
  { language: 'Python', since: 11, printed: inPython(/except\*/) },
  { language: 'Python', since: 10, printed: inPython(/match .*:/) },
  { language: 'Python', since: 10, printed: /unsupported operand type\(s\) for \|: '(type|types\.\w+)'/ },
  { language: 'Python', since: 9, printed: /'type' object is not subscriptable/ },
];

const VERSIONS = {
  Java: { pattern: /(?:javac |version ")(?:1\.)?(\d+)/, prefix: '' },
  Python: { pattern: /Python 3\.(\d+)/, prefix: '3.' },
};

/** Returns a sentence on what this machine lacks, or undefined if nothing points to the machine. */
export function excuseFor({ printed: whole, sources, versions }: Failure): string | undefined {
  const printed = whole.slice(0, MAX_SEARCHED).replace(/[^\n]+/g, (line) => line.slice(0, MAX_LINE_LENGTH));
  if (SHORTAGE.test(printed))
    return 'This machine ran short of memory or processes. Mark again with fewer jobs.';
  if (MANAGER.test(printed))
    return "A version manager's command fails for submissions. Put the tool's own folder first on the PATH.";
  const said = Object.values(versions).join('\n');
  for (const { language, since, printed: sign, source } of FEATURES) {
    const { pattern, prefix } = VERSIONS[language];
    const version = Number(pattern.exec(said)?.[1]);
    if (version < since && sign.test(printed) && (source?.test(sources) ?? true))
      return `It seems to need ${language} ${prefix}${since}, and this machine has ${prefix}${version}.`;
  }
  if (TOO_OLD.test(printed)) return 'It needs a newer version of its language than this machine has.';
  const missing = MISSING.map((pattern) => pattern.exec(printed)?.[1]).find(Boolean);
  return missing && `It needs '${missing}', which is neither in the submission nor on this machine.`;
}
