// Filters and sorts the report's table, and shows one page at a time beside it.

export function find<T extends HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The report has no ${selector}.`);
  return element;
}

const NAMES = new Intl.Collator(undefined, { numeric: true });

export class Report {
  /** The page, or the part of one, that was shown last. */
  current: HTMLElement | undefined;
  private readonly filter: HTMLInputElement = find('.tools input');
  private readonly order: HTMLSelectElement = find('.tools select');
  /** The link in the table that opened the page, which gets the focus back. */
  private lastLink: HTMLElement | undefined;

  /** `onShow` is called with each page before it is shown. */
  constructor(private readonly onShow?: (page: HTMLElement) => void) {
    document.addEventListener('click', (event) => this.follow(event));
    document.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Escape' && target !== this.filter) this.close();
    });
    find('.close').addEventListener('click', () => this.close());
    this.filter.addEventListener('input', () => this.arrange());
    this.order.addEventListener('change', () => this.arrange());

    document.body.classList.add('scripted');
    for (const selector of ['.tools', '.close']) find(selector).hidden = false;
    this.arrange();
    this.show(location.hash ? document.getElementById(location.hash.slice(1)) : null);
  }

  arrange(): void {
    const body = find<HTMLTableSectionElement>('tbody');
    const textOf = (row: HTMLTableRowElement, column: number): string => row.cells[column].textContent;
    const wanted = this.filter.value.trim().toLowerCase();
    const direction = Number(this.order.value);
    const rows = [...body.rows].sort(
      (a, b) =>
        direction * (Number(a.dataset.share) - Number(b.dataset.share)) ||
        NAMES.compare(textOf(a, 0), textOf(b, 0)),
    );
    for (const row of rows)
      row.hidden = !`${textOf(row, 0)} ${textOf(row, 2)}`.toLowerCase().includes(wanted);
    body.append(...rows);
    find('.tools output').textContent =
      wanted && `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  }

  /** Shows the page that holds `target`, or no page. */
  show(target: HTMLElement | null, takesFocus: boolean = true): void {
    for (const element of document.querySelectorAll('.current')) element.classList.remove('current');
    const page = target?.closest('article');
    document.body.classList.toggle('reading', Boolean(page));
    this.current = target ?? undefined;
    if (!target || !page) return;
    this.onShow?.(page);
    const inTable = document
      .querySelector(`th > a[href="#${CSS.escape(page.id)}"]`)
      ?.closest('tbody tr, th.rule');
    for (const element of [page, target, inTable]) element?.classList.add('current');
    page.scrollTop = 0;
    if (takesFocus) target.focus({ preventScroll: true });
    if (target !== page) target.scrollIntoView({ block: 'nearest' });
  }

  private close(): void {
    this.show(null);
    this.lastLink?.focus();
  }

  private follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link) return;
    // The editor has its own handler for links, which would scroll the whole page.
    event.preventDefault();
    event.stopPropagation();
    this.show(document.getElementById(link.getAttribute('href')?.slice(1) ?? ''));
    if (!link.closest('table')) return;
    this.lastLink = link;
    // The page may have covered the cell.
    if (!link.closest('.stopped')) link.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
