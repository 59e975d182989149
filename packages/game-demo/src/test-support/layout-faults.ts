import { Control, Events, isVisible, Label, ListView, Picture, type Rect, type Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import { vi } from 'vitest';

/** The least side of a control, in the page's pixels, that WCAG 2.2 allows. A player who picks a size below 100% has asked for less. */
const FINGER = 24;

const ancestors = (widget: Widget): Widget[] => (widget.parent ? [widget.parent, ...ancestors(widget.parent)] : []);
const shown = (widget: Widget): Widget[] => (isVisible(widget) ? [widget, ...widget.children.flatMap(shown)] : []);
const scrolls = (view: any, axis: 'X' | 'Y') => view[`maxScroll${axis}`] > 0;
const nameOf = (widget: Widget) => `${widget.constructor.name} "${widget.describe()?.name ?? ''}"`;

function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** What is left of a widget within the views that it scrolls in. */
const seenPart = (widget: Widget) =>
  ancestors(widget).reduce((rect, view) => ('scrollY' in view ? common(rect, view.pos) : rect), { ...widget.pos });

function isCutOff(widget: Widget, screen: Rect): boolean {
  const free = { X: false, Y: false };
  for (const frame of [...ancestors(widget), { pos: screen }]) {
    const { width, height } = common(widget.pos, frame.pos);
    for (const axis of ['X', 'Y'] as const) free[axis] ||= scrolls(frame, axis);
    free.Y ||= 'parent' in frame && frame.parent instanceof ListView;
    if ((!free.X && width < widget.width - 1) || (!free.Y && height < widget.height - 1)) return true;
  }
  if (!(widget instanceof Label)) return false;
  const tooWide = widget.layoutHints.width === undefined && widget.preferredSize(widget.width).width > widget.width + 1;
  return tooWide || widget.preferredHeight(widget.width) > widget.height + 1;
}

/**
 * Says what in the top window overlaps, is cut off, or cannot be tapped even after scrolling. Things may lie over a
 * `backdrop`, and an `abridged` text may end in an ellipsis.
 */
export function layoutFaults(ui: Driver, backdrop: (widget: Widget) => boolean, abridged: RegExp): string[] {
  const { stage, windows, events, scale } = ui.engine;
  const top = windows.topWindow()!;
  const written = vi.spyOn(Object.getPrototypeOf(ui.host.context), 'fillText');
  top.redraw();
  ui.advance(0);
  const isPart = (widget: Widget) => [Control, Label, Picture].some((kind) => widget instanceof kind);
  const parts = shown(top).filter(
    (widget) => isPart(widget) && widget.width > 0 && widget.describe()?.role !== 'scrollbar',
  );
  const screen = { x: 0, y: 0, width: stage.width, height: stage.height };
  const faults = parts.filter((part) => isCutOff(part, screen)).map((part) => `${nameOf(part)} is cut off`);
  // A dialog that scrolls as a whole has no room for its own head and foot.
  for (const child of top.children) if (isCutOff(child, screen)) faults.push(`${nameOf(child)} is cut off`);

  const seen = parts.filter((part) => !backdrop(part)).map((part) => ({ part, rect: seenPart(part) }));
  for (const [at, a] of seen.entries()) {
    for (const b of seen.slice(at + 1)) {
      const { width, height } = common(a.rect, b.rect);
      if (width > 1 && height > 1 && !ancestors(b.part).includes(a.part))
        faults.push(`${nameOf(a.part)} overlaps ${nameOf(b.part)}`);
    }
  }

  const targets = parts.filter((part) =>
    /^(button|tab|radio|switch|combobox|slider|textbox|spinbutton)$/.test(part.describe()?.role ?? ''),
  );
  for (const target of targets) {
    if (common(seenPart(target), target.pos).height < target.height || seenPart(target).width < target.width) {
      target.scrollIntoView();
      ui.advance(0);
    }
    const { x, y, width, height } = seenPart(target);
    const hit = events.receiverAt({ x: x + width / 2, y: y + height / 2 }, Events.LCLICK) as Widget | undefined;
    if (Math.min(width, height) * Math.max(1, scale) < FINGER)
      faults.push(`${nameOf(target)} is too small for a finger`);
    else if (target.inputEnabled && hit !== target && !ancestors(target).includes(hit!))
      faults.push(`${nameOf(target)} is out of reach`);
  }
  const texts = new Set(written.mock.calls.map(([text]) => String(text)));
  written.mockRestore();
  for (const text of texts) if (text.endsWith('…') && !abridged.test(text)) faults.push(`"${text}" is cut short`);
  return faults;
}
