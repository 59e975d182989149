import { BanneretError } from '@banneret/dispatch';
import { LISTENER, quote } from '@banneret/dispatch/internal';
import type { WidgetNode } from '../node/node';

/** The node of `value`, which is refused in the name of `owner` if it is no widget. */
export function checkWidget(owner: unknown, what: string, value: { readonly [LISTENER]: WidgetNode }): WidgetNode {
  const node = value?.[LISTENER];
  if (node) return node;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(value)} for ${what}; give a widget.`);
}
