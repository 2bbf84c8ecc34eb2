// The script of the report in the editor. It steps through what needs review, and sends the marker's decisions.
import type { FromReview, ReviewState } from '../../protocol';
import { button, make, StudentForms } from './forms';
import { find, Report } from './report';

const editor = acquireVsCodeApi();
const drafts = new Map<string, string>();
let state: ReviewState | undefined;
/** Set from a decision on points until its answer, after which Enter goes on to the next step. */
let offersNext = false;

const report = new Report(addForms);
const previous = button('Previous', () => step(-1));
const next = button('Next to Review', () => step(1));
const left = make('span', { role: 'status' });
const problem = make('p', { className: 'problem', role: 'alert', hidden: true });
const openFile = button('Open decisions.json', () => send({ type: 'openDecisions' }));
next.className = 'primary';
find('header').append(make('div', { className: 'steps row' }, previous, next, left, openFile), problem);

function send(message: FromReview): void {
  offersNext = message.type === 'points' || message.type === 'confirm';
  editor.postMessage(message);
}

function addForms(page: HTMLElement): void {
  const student = state?.students[Number(page.dataset.student)];
  if (state && student && !page.querySelector('.controls'))
    new StudentForms(state, student, drafts, send).addTo(page);
}

function openSteps(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-open]')];
}

/** The steps go round, and a student's own come before the next student's. */
function step(direction: 1 | -1): void {
  const { current } = report;
  const steps = direction > 0 ? openSteps() : openSteps().reverse();
  const page = current?.closest('article');
  const onward = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const isAhead = (other: HTMLElement): boolean =>
    Boolean((current?.compareDocumentPosition(other) ?? 0) & onward);
  // A part that has been decided moves to its page's end, past the parts that are still open.
  const skipped = current?.matches('[data-open]') ? undefined : steps.find((other) => page?.contains(other));
  report.show(skipped ?? steps.find(isAhead) ?? steps.at(0) ?? null);
  document.querySelector('tr.current')?.scrollIntoView({ block: 'nearest', inline: 'start' });
}

/** Takes a new text of the report, and keeps the marker's place in it. */
function update(newState: ReviewState): void {
  const page = report.current?.closest('article');
  const name = state?.students[Number(page?.dataset.student)]?.name;
  const rule = report.current?.dataset.rules?.split(' ')[0];
  const scrolled = page?.scrollTop ?? 0;
  const unfolded = [...(page?.querySelectorAll('details[open] > summary') ?? [])].map(
    (each) => each.textContent,
  );
  state = newState;

  const fresh = new DOMParser().parseFromString(newState.html, 'text/html');
  for (const selector of ['.summary', 'table']) find(selector).replaceWith(find(selector, fresh));
  document.querySelector('.class-notes')?.remove();
  find('.key').after(...fresh.querySelectorAll('.class-notes'));
  find('.pages').replaceChildren(find('.close'), ...fresh.querySelectorAll('article'));
  report.arrange();

  const index = newState.students.findIndex((student) => student.name === name);
  const samePage = document.getElementById(index >= 0 ? `student-${index}` : (page?.id ?? ''));
  const samePart = samePage?.querySelector<HTMLElement>(`[data-rules~="${rule}"]`);
  report.show(samePart ?? samePage, document.hasFocus());
  for (const summary of samePage?.querySelectorAll('summary') ?? [])
    if (unfolded.includes(summary.textContent)) summary.parentElement?.setAttribute('open', '');
  samePage?.scrollTo({ top: scrolled });
  if (offersNext) samePart?.scrollIntoView({ block: 'nearest' });

  const amount = openSteps().length;
  left.textContent = amount > 0 ? `${amount} left` : 'Nothing is left to review.';
  previous.disabled = next.disabled = amount === 0;
  problem.textContent = newState.problem ?? '';
  problem.hidden = newState.problem === undefined;
  if (offersNext) next.focus();
  offersNext = false;
}

window.addEventListener('message', ({ data }: MessageEvent<ReviewState>) => update(data));
send({ type: 'ready' });
