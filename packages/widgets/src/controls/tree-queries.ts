import { isVisible, Widget } from '../core';

/** A widget and its ancestors, nearest first. */
export function ancestry(widget: Widget | null): Widget[] {
  return widget ? [widget, ...ancestry(widget.parent)] : [];
}

/** The widget that has the focus in the engine that `widget` is in. */
export function focusedWidget(widget: Widget): Widget | null {
  const focused = widget.stage?.events.focused;
  return focused instanceof Widget ? focused : null;
}

/** Whether anything below `widget` can take the focus. */
export function holdsFocusable(widget: Widget): boolean {
  return widget.children.some(
    (child) => isVisible(child) && ((child.focusable && child.inputEnabled) || holdsFocusable(child)),
  );
}

/** What screen readers call a widget: its own name, or else the names of what is in it. */
export function spokenName(widget: Widget): string {
  if (!isVisible(widget)) return '';
  return widget.describe()?.name || spokenContent(widget);
}

/** The names of what is in a widget, on one line. */
export function spokenContent(widget: Widget): string {
  return widget.children.map(spokenName).filter(Boolean).join(' ');
}

/** All that the descendants of `widget` say, as one text for a screen reader. */
export function spokenText(widget: Widget): string {
  const parts = widget.children.filter(isVisible).map((child) => {
    const { name, valueText, value } = child.describe() ?? {};
    return [name || spokenText(child), valueText ?? value].join(' ').trim();
  });
  return parts.filter(Boolean).join('\n');
}

/** Whether it is listening, and its ancestors draw it. */
export function isPresent(widget: Widget): boolean {
  return widget.active && ancestry(widget).every(isVisible);
}
