import { Announcer, element, group, icon, iconButton, setText } from '../../webview/dom';
import type { LevelProgress } from './progress';

/** The bar at the top. It has the title and, for a set, a list of the levels and how many are won. */
export class LevelBar {
  readonly root: HTMLElement;
  private readonly list: HTMLSelectElement;
  private readonly previous: HTMLElement;
  private readonly next: HTMLElement;
  private readonly tally: HTMLElement = element('span', { role: 'status' });
  private readonly announcer: Announcer = new Announcer();
  /** After a pick by pointer the board takes the keyboard. Arrow keys pick too, and must be able to go on. */
  private isByPointer: boolean = false;

  constructor(
    title: string,
    private readonly levels: readonly LevelProgress[],
    open: (index: number) => void,
    leave: () => void,
  ) {
    const options = levels.map(() => element('option'));
    const list = (this.list = element('select', { ariaLabel: 'Level' }, ...options));
    list.onpointerdown = (): void => void (this.isByPointer = true);
    list.onkeydown = ({ key }): void => {
      this.isByPointer = false;
      if (key === 'Escape') leave();
    };
    list.onchange = (): void => {
      open(list.selectedIndex);
      if (this.isByPointer) leave();
    };
    this.previous = iconButton('chevron-left', 'Previous Level', () => open(list.selectedIndex - 1));
    this.next = iconButton('chevron-right', 'Next Level', () => open(list.selectedIndex + 1));
    this.root = element('header', { className: 'levels' }, element('b', { className: 'title' }, title));
    if (levels.length === 1) return;
    this.root.append(
      group('Levels', this.previous, list, this.next),
      element('span', { className: 'stat tally' }, icon('star-full'), this.tally),
      this.announcer.root,
    );
  }

  select(index: number): void {
    this.list.selectedIndex = index;
    this.previous.ariaDisabled = String(index === 0);
    this.next.ariaDisabled = String(index === this.levels.length - 1);
    this.announcer.say(`Level ${index + 1} of ${this.levels.length}: ${this.levels[index].level.title}`);
    this.showWins();
  }

  showWins(): void {
    const wins = this.levels.map(({ isWon }) => isWon);
    for (const [index, { level }] of this.levels.entries())
      setText(this.list.options[index], wins[index] ? `✓ ${level.title}` : level.title);
    const won = wins.filter(Boolean).length;
    setText(this.tally, won === wins.length ? `All ${won} won` : `${won} of ${wins.length} won`);
    this.root.classList.toggle('complete', won === wins.length);
  }
}
