import type { Stage } from '../../widget/stage';
import type { TooltipTrigger } from './tooltip-trigger';

/** The triggers of each engine that are waiting or showing. */
export const liveIn: WeakMap<Stage, Set<TooltipTrigger>> = /* @__PURE__ */ new WeakMap();

/** Closes them all. They stay closed until the pointer or the focus comes again. */
export function closeTooltips(stage: Stage): void {
  for (const trigger of [...(liveIn.get(stage) ?? [])]) trigger.reset();
}
