import { Events } from '@banneret/dispatch';
import { type Box, boxOf, intersect, isEmpty } from '@banneret/dispatch/internal';
import { type Description, FloatingPanel, OnScreenKeyboard, Scroller, type Widget, ZoomView } from '@banneret/widgets';
import { describeWithDrags } from '@banneret/widgets/controls';
import { nodeOf, wholeOf } from '@banneret/widgets/internal';
import { focusStops } from '@banneret/widgets/kit';
import { DialogFrame } from '../dialogs/dialog-frame';
import { isDrawn, nameOf } from '../inspector/outline';
import { Attachment, withAttachments } from '../popups/attachment';
import { WindowBase } from '../stack/window-base';
import type { DrawnText, TextProbe } from './text-probe';

/** The roles that a player acts on, or reads as one thing. */
const CONTROLS =
  /^(button|checkbox|combobox|link|menuitem(checkbox)?|option|progressbar|radio|slider|spinbutton|switch|tab|textbox|treeitem)$/;
/** The roles that are a control only where the program has made them take clicks or the focus. */
const PASSIVE = /^(group|heading|img|region|text)$/;
/** The roles that take the clicks and the keys for what is in them. */
const COMPOSITES = /^(grid|list|listbox|menu|radiogroup|tablist|tree)$/;

/** One drawn widget, as the audit sees it. */
export interface Seen {
  readonly widget: Widget;
  readonly parent: Seen | undefined;
  /** What a screen reader is told. */
  readonly description: Description | undefined;
  readonly isControl: boolean;
  readonly texts: readonly DrawnText[];
}

/** The drawn widgets of a tree, in the order in which they are painted. */
export function survey(top: Widget, probe: TextProbe): Seen[] {
  const all: Seen[] = [];
  const visit = (widget: Widget, parent: Seen | undefined): void => {
    if (!isDrawn(widget)) return;
    const description = withAttachments(widget, describeWithDrags(widget));
    const isControl = CONTROLS.test(description?.role ?? '') || isHomeMadeControl(widget, description, parent);
    const seen = { widget, parent, description, isControl, texts: probe.textsOf(widget) };
    all.push(seen);
    const { children } = nodeOf(widget);
    for (const child of children?.paintOrder?.(children.nodes) ?? children?.nodes ?? [])
      if (child) visit(child.receiver as Widget, seen);
  };
  visit(top, undefined);
  return all;
}

/** The nearest widget around `seen` that passes `test`. */
export function findAround({ parent }: Seen, test: (around: Seen) => boolean): Seen | undefined {
  return parent && (test(parent) ? parent : findAround(parent, test));
}

export function isComposite({ description }: Seen): boolean {
  return COMPOSITES.test(description?.role ?? '');
}

/** What a player must be able to see of a widget, in the coordinates of its `pos`: all of a control, and the letters of a text. */
export function areasOf({ widget, isControl, texts }: Seen): Box[] {
  const areas = isControl ? [boxOf(widget.pos)] : texts.map(({ ink, clip }) => intersect({ ...ink }, clip));
  return areas.filter((area) => !isEmpty(area));
}

/** The widget that a finding names. For an inner part that no query finds, that is the one which the program made. */
export function subjectOf({ widget, description }: Seen): Widget {
  if (description) return widget;
  return widget instanceof DialogFrame ? wholeOf(widget.cross) : wholeOf(widget);
}

/** How a message calls a widget. */
export function titleOf(seen: Seen): string {
  const subject = subjectOf(seen);
  const name = nameOf(subject);
  if (name.includes('"')) return name;
  const named = findAround(seen, ({ widget }) => widget !== subject && nameOf(widget).includes('"'));
  return named ? `${name} in ${nameOf(named.widget)}` : name;
}

/** Whether a widget without the role of a control acts as one. */
function isHomeMadeControl(widget: Widget, description: Description | undefined, parent: Seen | undefined): boolean {
  if (description && !PASSIVE.test(description.role)) return false;
  const holders = [WindowBase, DialogFrame, FloatingPanel, Attachment, Scroller, ZoomView];
  if (holders.some((type) => widget instanceof type) || widget.delegatesFocus || wholeOf(widget) !== widget)
    return false;
  if (widget.focusable) return true;
  if (!(widget.used & Events.LCLICK) || focusStops(widget).length > 0) return false;
  // A part that takes clicks for the control around it, such as the arrow of a strip of tabs, is no control itself.
  for (let around = parent; around; around = around.parent)
    if (around.isControl || isComposite(around) || around.widget instanceof OnScreenKeyboard) return false;
  return true;
}
