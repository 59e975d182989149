import { checkChoice } from '@banneret/dispatch/internal';
import type { FeedbackKind } from '../node/feedback';
import { nodeOf } from '../node/node';
import { checkWidget } from './check-widget';
import type { Widget } from './widget';

// biome-ignore format: one line
const KINDS: readonly FeedbackKind[] = ['hover', 'focus', 'press', 'click', 'change', 'refuse', 'open', 'close', 'pick', 'drop'];

/** The kinds that mean something else to the whole than to its part. */
type Meanings = Partial<Record<FeedbackKind, FeedbackKind>>;

const parts = /* @__PURE__ */ new WeakMap<Widget, { readonly whole: Widget; readonly meanings?: Meanings }>();

/** Tells the `onFeedback` observers of the widget's engine what the player has done to it. Outside an engine it does nothing. */
export function sendFeedback(widget: Widget, kind: FeedbackKind): void {
  const { scene } = checkWidget('sendFeedback', 'its widget', widget);
  checkChoice('sendFeedback', 'kind', kind, KINDS);
  scene?.feedback(parts.get(widget)?.meanings?.[kind] ?? kind, wholeOf(widget));
}

/** The widget that the program made, of which this one may be an inner part. */
export function wholeOf(widget: Widget): Widget {
  const part = parts.get(widget);
  return part ? wholeOf(part.whole) : widget;
}

/** Has all the feedback of `part` name `whole` instead. */
export function markPart<T extends Widget>(part: T, whole: Widget, meanings?: Meanings): T {
  parts.set(part, { whole, meanings });
  if (!nodeOf(part).extras?.relay) muteFeedback(part);
  return part;
}

/** Says which kinds a control does not report unasked. `sendFeedback` still reports them. */
export function muteFeedback(widget: Widget, ...kinds: FeedbackKind[]): void {
  nodeOf(widget).needExtras().relay = (kind) => {
    if (!kinds.includes(kind)) sendFeedback(widget, kind);
  };
}
