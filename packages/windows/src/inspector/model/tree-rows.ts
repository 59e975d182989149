import type { Widget } from '@banneret/widgets';
import { wholeOf } from '@banneret/widgets/internal';
import { drawnWidgets, isDrawn, nameOf } from '../outline';

/** A widget with more children than this starts folded. */
const MANY = 40;

/** One line of the tree. */
export interface TreeRow {
  readonly widget: Widget;
  readonly depth: number;
  /** Whether its children are listed, if it has any. */
  readonly open: boolean | undefined;
}

/** Which widgets the tree lists: those that are unfolded, or those that a search has found. */
export class TreeRows {
  readonly #roots: () => readonly Widget[];
  readonly #chosen = new WeakMap<Widget, boolean>();
  #found: readonly Widget[] | undefined;

  constructor(roots: () => readonly Widget[]) {
    this.#roots = roots;
  }

  /** The rows as they are now, with the front window first. */
  list(): TreeRow[] {
    if (this.#found)
      return this.#found.filter(({ stage }) => stage).map((widget) => ({ widget, depth: 0, open: undefined }));
    const rows: TreeRow[] = [];
    const add = (widget: Widget, depth: number): void => {
      const { children } = widget;
      const open = children.length > 0 ? (this.#chosen.get(widget) ?? startsOpen(widget)) : undefined;
      rows.push({ widget, depth, open });
      if (open) for (const child of children) add(child, depth + 1);
    };
    for (const root of [...this.#roots()].reverse()) add(root, 0);
    return rows;
  }

  setOpen(widget: Widget, open: boolean): void {
    this.#chosen.set(widget, open);
  }

  /** Unfolds all that `widget` lies in. */
  reveal(widget: Widget): void {
    for (let above = widget.parent; above; above = above.parent) this.setOpen(above, true);
  }

  /** Keeps the widgets that have every word in their class, their name, their text or the names of their styles. Those that are drawn come first. */
  search(query: string): void {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    this.#found = undefined;
    if (words.length === 0) return;
    const roots = [...this.#roots()].reverse();
    const all = new Set([...roots.flatMap((root) => drawnWidgets(root)), ...everyWidget(roots)]);
    this.#found = [...all].filter((widget) => {
      const styles = [widget.style].flat().filter((style) => typeof style === 'string');
      const text = [nameOf(widget), widget.name && widget.describe()?.name, ...styles].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
}

export function everyWidget(tops: readonly Widget[], found: Widget[] = []): Widget[] {
  for (const top of tops) {
    found.push(top);
    everyWidget(top.children, found);
  }
  return found;
}

function startsOpen(widget: Widget): boolean {
  const { children } = widget;
  return (
    children.length <= MANY && isDrawn(widget) && widget.active && children.some((child) => wholeOf(child) === child)
  );
}
