import type { WidgetNode } from './node';

/** What has just happened to a widget, for a game to answer with a sound or a rumble. */
export type FeedbackKind =
  'hover' | 'focus' | 'press' | 'click' | 'change' | 'refuse' | 'open' | 'close' | 'pick' | 'drop';

/** Takes feedback on its way to the observers. */
export type FeedbackSink = (kind: FeedbackKind, widget: WidgetNode['receiver']) => void;

/** Reports what every control reports unasked. A control that differs has a relay, which keeps that code out of the smallest page. */
export function autoFeedback(node: WidgetNode, kind: FeedbackKind): void {
  (node.extras?.relay ?? node.scene?.feedback)?.(kind, node.receiver);
}
