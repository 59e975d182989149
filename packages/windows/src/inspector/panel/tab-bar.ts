import { button, element, setAttributes } from './elements';

/** What a tab holds. `show` brings it up to date, and is called only while it can be seen. */
export interface TabContent {
  readonly element: HTMLElement;
  show(): void;
}

/** Tabs, of which one may be pinned above the others, where it is always seen. */
export class TabBar {
  readonly element: HTMLElement;
  readonly #onChoose: () => void;
  readonly #tabs: readonly { name: string; content: TabContent; tab: HTMLElement; pane: HTMLElement }[];
  #chosen = 'Design';

  constructor(contents: Readonly<Record<string, TabContent>>, onChoose: () => void) {
    this.#onChoose = onChoose;
    this.#tabs = Object.entries(contents).map(([name, content]) => ({
      name,
      content,
      tab: button({ role: 'tab' }, () => this.choose(name), name),
      pane: element('div', { 'aria-label': name }, content.element),
    }));
    const list = element('div', { role: 'tablist', 'aria-label': 'Views' }, ...this.#tabs.map(({ tab }) => tab));
    list.addEventListener('keydown', ({ key }) => {
      const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
      const listed = this.#tabs.filter(({ tab }) => !tab.hidden);
      const next = listed.at((listed.findIndex(({ name }) => name === this.#chosen) + step) % listed.length);
      if (!step || !next) return;
      this.choose(next.name);
      next.tab.focus();
    });
    this.element = element('div', { class: 'tabs' }, list, ...this.#tabs.map(({ pane }) => pane));
  }

  get chosen(): string {
    return this.#chosen;
  }

  choose(name: string): void {
    this.#chosen = name;
    this.#onChoose();
  }

  show(pinned: string | undefined): void {
    if (this.#chosen === pinned) this.#chosen = 'Design';
    for (const { name, content, tab, pane } of this.#tabs) {
      const [isPinned, isChosen] = [name === pinned, name === this.#chosen];
      // The order of the elements is that of Tab.
      if (isPinned && pane.previousSibling) this.element.prepend(pane);
      else if (!isPinned && !pane.previousSibling) this.element.append(pane);
      setAttributes(tab, { hidden: isPinned, 'aria-selected': isChosen, tabindex: isChosen ? 0 : -1 });
      setAttributes(pane, { hidden: !isPinned && !isChosen, role: isPinned ? 'group' : 'tabpanel' });
      if (isPinned || isChosen) content.show();
    }
  }
}
