// The script of report.html, in a browser or in the editor. It filters and sorts the table, and shows one
// page at a time beside it. The build puts it into the report.

function find<T extends HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`The report has no ${selector}.`);
  return element;
}

const body = find<HTMLTableSectionElement>('tbody');
const filter = find<HTMLInputElement>('input');
const order = find<HTMLSelectElement>('select');
const closeButton = find('.close');
const rows = [...body.rows];
const names = new Intl.Collator(undefined, { numeric: true });
const textOf = (row: HTMLTableRowElement, column: number): string => row.cells[column].textContent;

/** The link in the table that opened the page, which gets the focus back. */
let lastLink: HTMLElement | undefined;

function arrange(): void {
  const wanted = filter.value.trim().toLowerCase();
  const direction = Number(order.value);
  rows.sort(
    (a, b) =>
      direction * (Number(a.dataset.share) - Number(b.dataset.share)) ||
      names.compare(textOf(a, 0), textOf(b, 0)),
  );
  for (const row of rows) row.hidden = !`${textOf(row, 0)} ${textOf(row, 2)}`.toLowerCase().includes(wanted);
  body.append(...rows);
  find('output').textContent = wanted && `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

/** Shows the page that holds `target`, or no page. */
function show(target: HTMLElement | null): void {
  for (const element of document.querySelectorAll('.current')) element.classList.remove('current');
  const page = target?.closest('article');
  document.body.classList.toggle('reading', Boolean(page));
  if (!target || !page) return;
  const inTable = document.querySelector(`th > a[href="#${page.id}"]`)?.closest('tbody tr, th.rule');
  for (const element of [page, target, inTable]) element?.classList.add('current');
  page.scrollTop = 0;
  target.focus({ preventScroll: true });
  if (target !== page) target.scrollIntoView({ block: 'nearest' });
}

function closePage(): void {
  show(null);
  lastLink?.focus();
}

document.addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  // The editor has its own handler for links, which would scroll the whole page.
  event.preventDefault();
  event.stopPropagation();
  show(document.getElementById(link.getAttribute('href')?.slice(1) ?? ''));
  if (!link.closest('table')) return;
  lastLink = link;
  // The page may have covered the cell.
  if (!link.closest('.stopped')) link.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape' && event.target !== filter) closePage();
});
closeButton.addEventListener('click', closePage);
filter.addEventListener('input', arrange);
order.addEventListener('change', arrange);

document.body.classList.add('scripted');
find('.tools').hidden = false;
closeButton.hidden = false;
arrange();
show(location.hash ? document.getElementById(location.hash.slice(1)) : null);
