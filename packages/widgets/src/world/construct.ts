import { BanneretError } from '@banneret/dispatch';
import { refuse } from '@banneret/dispatch/internal';
import { nodeOf, type WidgetNode } from '../node/node';
import type { ChildRun } from '../state/child-run';
import { Widget } from '../widget/widget';

/** Has `create` construct one child of a layer. If it throws, or leaves any other child, nothing stays. */
export function constructOne(run: ChildRun, create: () => unknown): WidgetNode {
  const layer = run.parent.receiver as Widget;
  const [node, ...others] = run.construct(() => {
    const made = create();
    if (made instanceof Widget && !nodeOf(made).parent) layer.addChild(made);
    return made;
  });
  if (!node) return refuse(layer, 'the widget that create makes', undefined, 'a new widget');
  if (others.length === 0) return node;
  for (const made of [node, ...others]) made.receiver.dispose();
  throw new BanneretError(
    'INVALID_OPTION',
    `${layer} got ${others.length + 1} widgets from create; put them in one, such as a Column.`,
  );
}
