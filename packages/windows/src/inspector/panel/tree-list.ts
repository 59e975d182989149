import { clamp } from '@banneret/dispatch/internal';
import type { Widget } from '@banneret/widgets';
import { notesOn } from '../diagnosis';
import { type TreeRow, TreeRows } from '../model/tree-rows';
import { isDrawn, nameOf } from '../outline';
import { element, icon, setAttributes, setText } from './elements';

const INDENT = 10;
/** Deeper rows are indented no further, so that their names stay in sight. */
const MAX_INDENTS = 16;

/** What the tree tells its panel. */
export interface TreeOwner {
  roots(): readonly Widget[];
  pick(widget: Widget | undefined): void;
  /** The pointer is on the row of a widget, or on none. */
  point(widget: Widget | undefined): void;
}

/** The tree of widgets, with a search. Only the rows in view have elements. */
export class TreeList {
  readonly element: HTMLElement;
  readonly #owner: TreeOwner;
  readonly #model: TreeRows;
  readonly #search = element('input', {
    type: 'search',
    'aria-label': 'Search widgets',
    placeholder: 'Search widgets',
  });
  readonly #content = element('div', { role: 'none' });
  readonly #view = element('div', { class: 'tree', role: 'tree', tabindex: 0, 'aria-label': 'Widgets' }, this.#content);
  readonly #rowHeight = matchMedia('(pointer: coarse)').matches ? 34 : 22;
  #rows: readonly TreeRow[] = [];
  #picked: Widget | undefined;
  #first = 0;

  constructor(owner: TreeOwner) {
    this.#owner = owner;
    this.#model = new TreeRows(() => owner.roots());
    this.element = element('div', { class: 'outline' }, this.#search, this.#view);
    this.#view.style.setProperty('--row', `${this.#rowHeight}px`);
    this.#search.addEventListener('input', () => {
      this.#model.search(this.#search.value);
      this.#view.scrollTop = 0;
      this.show(this.#picked);
      this.#scrollToPicked();
    });
    this.#search.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      this.#view.focus();
      if (this.#rows[0]) owner.pick(this.#rows[0].widget);
    });
    this.#view.addEventListener('scroll', () => this.#draw());
    this.#view.addEventListener('keydown', (event) => this.#press(event.key) && event.preventDefault());
    this.#view.addEventListener('pointermove', (event) => owner.point(this.#rowOf(event)?.widget));
    this.#view.addEventListener('pointerleave', () => owner.point(undefined));
    this.#view.addEventListener('click', (event) => {
      const row = this.#rowOf(event);
      if (row?.open !== undefined && (event.target as Element).closest('.icon')) this.#setOpen(row, !row.open);
      else if (row) owner.pick(row.widget);
    });
  }

  show(picked: Widget | undefined): void {
    const isNew = picked !== this.#picked;
    this.#picked = picked;
    if (picked && isNew) this.#model.reveal(picked);
    this.#rows = this.#model.list();
    this.#content.style.height = `${this.#rows.length * this.#rowHeight}px`;
    if (isNew) this.#scrollToPicked();
    this.#draw();
  }

  get #index(): number {
    return this.#rows.findIndex(({ widget }) => widget === this.#picked);
  }

  #rowOf({ target }: Event): TreeRow | undefined {
    const at = [...this.#content.children].findIndex((line) => line.contains(target as Node));
    return at < 0 ? undefined : this.#rows[this.#first + at];
  }

  #scrollToPicked(): void {
    const view = this.#view;
    const top = this.#index * this.#rowHeight;
    // The rows next to it are kept in sight too.
    const around = Math.min(2 * this.#rowHeight, view.clientHeight / 4);
    if (top >= 0)
      view.scrollTop = clamp(view.scrollTop, top + this.#rowHeight + around - view.clientHeight, top - around);
  }

  #setOpen({ widget }: TreeRow, open: boolean): void {
    this.#model.setOpen(widget, open);
    this.show(this.#picked);
  }

  /** Says whether the key is one of a tree's. */
  #press(key: string): boolean {
    const at = this.#index;
    const row = this.#rows[at];
    const page = Math.floor(this.#view.clientHeight / this.#rowHeight);
    const parent = this.#rows.findIndex(({ widget }) => widget === row?.widget.parent);
    const moves: Readonly<Record<string, number>> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      ArrowRight: row?.open ? at + 1 : at,
      ArrowLeft: parent < 0 ? at : parent,
      PageDown: at + page,
      PageUp: at - page,
      Home: 0,
      End: Infinity,
    };
    const to = moves[key];
    if (to === undefined) return false;
    if (row?.open === (key === 'ArrowLeft') && /Left|Right/.test(key)) this.#setOpen(row, !row.open);
    else {
      const { widget } = this.#rows[clamp(to, 0, this.#rows.length - 1)] ?? {};
      this.#owner.pick(widget);
      this.show(widget);
    }
    return true;
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.#view;
    const content = this.#content;
    this.#first = Math.floor(scrollTop / this.#rowHeight);
    const rows = this.#rows.slice(this.#first, this.#first + Math.ceil(clientHeight / this.#rowHeight) + 1);
    while (content.children.length > rows.length) content.lastChild?.remove();
    while (content.children.length < rows.length)
      content.append(element('div', { role: 'treeitem' }, icon('arrow'), element('b'), element('span')));
    for (const [at, { widget, depth, open }] of rows.entries()) {
      const line = content.children[at] as HTMLElement;
      const [, kind, rest] = line.children;
      const name = nameOf(widget);
      const [type = ''] = name.split(' ', 1);
      if (kind) setText(kind, type);
      if (rest) setText(rest, name.slice(type.length) + (isDrawn(widget) ? notesOn(widget) : ' · hidden'));
      line.style.top = `${(this.#first + at) * this.#rowHeight}px`;
      line.style.paddingLeft = `${4 + Math.min(depth, MAX_INDENTS) * INDENT}px`;
      const states = { 'aria-level': depth + 1, 'aria-expanded': open, 'aria-selected': widget === this.#picked };
      setAttributes(line, { ...states, id: `row${this.#first + at}`, class: widget.active ? undefined : 'inactive' });
    }
    const current = content.querySelector('[aria-selected=true]')?.id;
    setAttributes(this.#view, { 'aria-activedescendant': current });
  }
}
