// `report.html`: students against rules, and a page for each student and each rule.
// It is whole without its script, which only filters, sorts, and shows one page at a time beside the table.
import Mustache from 'mustache';
import { printable } from '../../core/text/printable';
import type { Evidence } from '../../core/verification';
import { commentOf, costOf, costOfFault, givenText, groupsOf, OUTDATED, titleOf } from './feedback';
import { studentText } from '../downloads/student';
import { hasRun, type Result } from '../result';
import {
  type ClassMarks,
  type Grade,
  GRADE_LABELS,
  isOpen,
  type Marked,
  markText,
  summaryOf,
  totalsOf,
  verdictOf,
  weightOf,
} from '../score';

/** The bundle of webview/marking/. */
export interface ReportAssets {
  readonly style: string;
  readonly script: string;
  /** The script's SHA-256 in base 64. The page may run no other script. */
  readonly scriptHash: string;
}

/** Each grade has a sign of its own, so that colour is never the only cue. */
const SIGNS: Readonly<Record<Grade, string>> = {
  passed: '✓',
  differs: '✕',
  blocked: '!',
  review: '?',
  unmarked: '–',
  decided: '✎',
};

const AWAITS_RUN =
  "The marker has changed this student's options, and the program has not been run with them yet.";

const PAGE = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{{{scriptHash}}}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{title}}</title>
<style>{{{style}}}</style>
</head>
<body>
<header>
<h1>{{title}}</h1>
<p class="summary">{{summary}} {{statistics}}</p>
<div class="tools" hidden>
<input type="search" placeholder="Filter by name or result" aria-label="Filter by name or result">
<select aria-label="Order"><option value="0">By name</option><option value="1">Lowest mark first</option><option value="-1">Highest mark first</option></select>
<output></output>
</div>
<ul class="key">{{#key}}<li><span class="sign {{grade}}">{{sign}}</span> {{label}}</li>{{/key}}</ul>
{{#classNotes.length}}<ul class="class-notes" tabindex="0" aria-label="Notes on the class">{{#classNotes}}<li>{{.}}</li>{{/classNotes}}</ul>{{/classNotes.length}}
</header>
<main>
<div class="grid">
<table>
<thead>
<tr><th scope="col">Submission</th><th scope="col" class="mark">Mark</th><th scope="col" class="verdict">Result</th>{{#rules}}<th scope="col" class="rule"><a href="#{{anchor}}" title="{{statement}}">{{id}}</a></th>{{/rules}}</tr>
<tr class="totals"><th scope="row">Passed by</th><td class="gap" colspan="2"></td>{{#rules}}<td style="--share:{{share}}%">{{passed}}</td>{{/rules}}</tr>
</thead>
<tbody>
{{#students}}
<tr data-share="{{share}}"><th scope="row"><a href="#{{anchor}}" title="{{name}}">{{name}}</a></th><td class="mark">{{shortMark}}</td><td class="verdict">{{verdict}}</td>{{#stopped}}<td class="stopped {{grade}}" colspan="{{rules.length}}"><a href="#{{anchor}}">{{text}}</a></td>{{/stopped}}{{#cells}}<td class="{{grade}}">{{#target}}<a href="#{{target}}" title="{{label}}">{{sign}}</a>{{/target}}{{^target}}{{sign}}{{/target}}</td>{{/cells}}</tr>
{{/students}}
</tbody>
</table>
</div>
<div class="pages">
<button type="button" class="close" hidden>Close</button>
{{#students}}{{> student}}{{/students}}
{{#rules}}{{> rule}}{{/rules}}
</div>
</main>
<script>{{{script}}}</script>
</body>
</html>
`;

const PARTS = {
  student: `<article id="{{anchor}}" data-student="{{index}}" tabindex="-1">
<h2>{{name}}</h2>
{{#handedIn}}<p class="aside handed-in">{{handedIn}}</p>{{/handedIn}}
<p class="total"><strong>Mark: {{mark}}</strong> ({{verdict}})</p>
{{#notices}}<p class="notice {{kind}}" tabindex="-1" data-open>{{text}}</p>{{/notices}}
{{#comment}}<p class="message comment"><strong>The marker's comment:</strong> {{comment}}</p>{{/comment}}
{{#ran}}<p class="aside">It was run as <code>{{command}}</code>{{#folder}} in <code>{{folder}}</code>{{/folder}}.</p>{{/ran}}
{{#message}}<p class="message">{{message}}</p>{{/message}}
{{> evidence}}
{{#faults}}
<section id="{{anchor}}" data-rules="{{indexes}}" tabindex="-1">
<h3><span class="sign differs">${SIGNS.differs}</span> Differs: <code>{{rule}}</code> <span class="cost">{{cost}}</span></h3>
<p class="aside">{{statement}}</p>
<p class="message">{{message}}</p>
{{> evidence}}
<p class="aside">Kept as <code>feedback/{{name}}/{{file}}</code></p>
</section>
{{/faults}}
{{#groups}}
<section id="{{anchor}}" data-rules="{{indexes}}"{{#isOpen}} data-open{{/isOpen}} tabindex="-1">
<h3><span class="sign {{grade}}">{{sign}}</span> {{title}} <span class="cost">{{cost}}</span></h3>
<p class="message">{{reason}}</p>
<p>{{#scores}}<code title="{{rule.statement}}">{{rule.id}}</code>{{given}} {{/scores}}<span class="aside">{{statement}}</span></p>
{{> evidence}}
</section>
{{/groups}}
{{#notes.length}}<section><h3>Notes</h3>{{#notes}}<p class="message">{{.}}</p>{{/notes}}</section>{{/notes.length}}
</article>
`,
  // A browser drops the line break that follows <pre>, and would otherwise drop a block's empty first line.
  evidence: `<div class="evidence">{{#evidence}}<figure><figcaption>{{title}}</figcaption><pre>
{{#lines}}{{text}}{{#spaces}}<mark>{{spaces}}</mark>{{/spaces}}
{{/lines}}</pre></figure>{{/evidence}}</div>`,
  rule: `<article id="{{anchor}}" tabindex="-1">
<h2><code>{{id}}</code></h2>
<p>{{statement}}</p>
<p class="aside">{{scoring}}</p>
{{#lists}}
<section><h3><span class="sign {{grade}}">{{sign}}</span> {{label}} ({{links.length}})</h3>
<ul>{{#links}}<li><a href="#{{target}}">{{name}}</a></li>{{/links}}</ul></section>
{{/lists}}
</article>
`,
};

export function reportHtml(marks: ClassMarks, assets: ReportAssets): string {
  const targets = marks.marked.map(targetsOf);
  const view = {
    ...assets,
    title: `${marks.game.title} marks`,
    summary: summaryOf(marks),
    classNotes: marks.notes ?? [],
    statistics: statisticsOf(marks.marked),
    key: GRADES.map(gradeView),
    rules: marks.rules.map((_, index) => ruleView(marks, index, targets)),
    students: marks.marked.map((marked, index) => studentView(marked, index, targets[index])),
  };
  return Mustache.render(PAGE, view, PARTS);
}

const GRADES = Object.keys(SIGNS) as Grade[];

function gradeView(grade: Grade): object {
  return { grade, sign: SIGNS[grade], label: GRADE_LABELS[grade] };
}

/** For each rule that a student did not pass, the id of the element that says why. */
type Targets = ReadonlyMap<string, string>;

const anchorOf = (student: number, part: string = ''): string => `student-${student}${part && `-${part}`}`;

function targetsOf(marked: Marked, student: number): Targets {
  const targets = new Map<string, string>();
  for (const [index, { scores }] of groupsOf(marked).entries())
    for (const { rule } of scores) targets.set(rule.id, anchorOf(student, `group-${index}`));
  for (const [index, { rule }] of marked.result.faults.entries())
    if (!targets.has(rule)) targets.set(rule, anchorOf(student, `fault-${index}`));
  return targets;
}

// Mustache looks for a missing name in the enclosing views, so a view sets each of its names, even to nothing.
function studentView(marked: Marked, student: number, targets: Targets): object {
  const { result, scores, mark, outOf, decision } = marked;
  const indexOf = (id: string): number => scores.findIndex(({ rule }) => rule.id === id);
  return {
    index: student,
    handedIn: marked.student ? studentText(marked.student) : '',
    comment: commentOf(decision).join('\n'),
    notices: [
      ...(decision?.isOutdated ? [{ kind: 'outdated', text: OUTDATED }] : []),
      ...(decision?.awaitsRun ? [{ kind: 'waiting', text: AWAITS_RUN }] : []),
    ],
    anchor: anchorOf(student),
    name: printable(marked.name),
    mark: markText(marked),
    shortMark: mark === undefined ? SIGNS.unmarked : `${mark} / ${outOf}`,
    share: outOf > 0 ? (mark ?? 0) / outOf : 0,
    verdict: verdictOf(marked),
    stopped: !hasRun(result) && {
      grade: result.isUnmarked ? 'unmarked' : 'blocked',
      text: whyStopped(result),
    },
    cells: (hasRun(result) ? scores : []).map(({ rule, grade }) => ({
      grade,
      sign: SIGNS[grade],
      target: targets.get(rule.id) ?? '',
      label: `${rule.id}: ${GRADE_LABELS[grade]}`,
    })),
    ran: result.ran ?? false,
    message: result.message ?? '',
    evidence: result.evidence.map(blockView),
    faults: result.faults.map((fault, index) => ({
      ...fault,
      indexes: indexOf(fault.rule),
      cost: costOfFault(marked, fault),
      anchor: anchorOf(student, `fault-${index}`),
      evidence: fault.evidence.map(blockView),
    })),
    groups: groupsOf(marked).map((group, index) => ({
      ...group,
      indexes: group.scores.map(({ rule }) => indexOf(rule.id)).join(' '),
      isOpen: isOpen(group.grade) && weightOf(group.scores) > 0,
      statement: group.scores.length === 1 ? group.scores[0].rule.statement : '',
      scores: group.scores.map((each) => ({ rule: each.rule, given: givenText(each) })),
      cost: costOf(group.scores),
      evidence: group.evidence.map(blockView),
      anchor: anchorOf(student, `group-${index}`),
      sign: SIGNS[group.grade],
    })),
    notes: result.notes,
  };
}

/** A compiler's first error says more than its exit status. */
function whyStopped({ message = '', evidence, isUnmarked }: Result): string {
  if (isUnmarked) return message;
  return evidence.at(0)?.lines.find((line) => /error\b.*:/i.test(line)) ?? message;
}

/** Spaces at the end of a line are marked, since they may be the whole difference. */
function blockView({ title, lines }: Evidence): object {
  return {
    title: titleOf(title),
    lines: lines.map((line) => ({ text: line.trimEnd(), spaces: line.slice(line.trimEnd().length) })),
  };
}

function ruleView(marks: ClassMarks, index: number, targets: readonly Targets[]): object {
  const { id, statement, weight } = marks.rules[index];
  const { passed, differs, blocked } = totalsOf(marks, index);
  const counted = passed + differs + blocked;
  const linksFor = (grade: Grade): object[] =>
    marks.marked.flatMap(({ name, scores }, student) =>
      scores[index].grade === grade ? { name: printable(name), target: targets[student].get(id) } : [],
    );
  return {
    anchor: `rule-${id}`,
    id,
    statement,
    passed,
    share: counted > 0 ? Math.round((100 * (counted - passed)) / counted) : 0,
    scoring: `It weighs ${weight}, and ${passed} of ${counted} passed it.`,
    lists: (['differs', 'blocked', 'review', 'decided'] as const)
      .map((grade) => ({ ...gradeView(grade), links: linksFor(grade) }))
      .filter(({ links }) => links.length > 0),
  };
}

function statisticsOf(marked: readonly Marked[]): string {
  const marks = marked.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  if (marks.length < 2) return '';
  const mean = marks.reduce((total, mark) => total + mark, 0) / marks.length;
  const middle = (marks.length - 1) / 2;
  const median = (marks[Math.floor(middle)] + marks[Math.ceil(middle)]) / 2;
  return `The mean mark is ${Number(mean.toFixed(1))}, and the median ${Number(median.toFixed(1))}.`;
}
