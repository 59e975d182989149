import type { PressEffect } from '../theme/motion';
import { Easings } from '../time/tween';
import type { Widget } from '../widget/widget';
import { Effect } from './effect';
import type { CheckedTiming } from './timing';

const effects = new WeakMap<Widget, Effect>();

/** Input does not follow it, or a press near the edge would be released beside the control. */
function effectOf(control: Widget): Effect | undefined {
  if (!control.stage || control.stage.reducedMotion) return effects.get(control);
  const effect = effects.get(control) ?? new Effect(control, true);
  effects.set(control, effect);
  return effect;
}

/** A wide control gives way by no more pixels than a small one. */
const squeezed = ({ width }: Widget): number => Math.max(0.92, 1 - 6 / Math.max(1, width));

const timing = (duration: number, easing: CheckedTiming['easing']): CheckedTiming => ({
  duration,
  easing,
  spring: undefined,
});

/** Answers to a press, for the theme's `pressEffect`. */
export const PressEffects: {
  /** The control shrinks a little while it is held, and springs back. */
  readonly squeeze: PressEffect;
} = {
  squeeze: {
    press(control: Widget): void {
      const scale = squeezed(control);
      effectOf(control)?.moveTo({ scaleX: scale, scaleY: scale }, timing(70, Easings.easeOut));
    },
    release(control: Widget): void {
      const effect = effectOf(control);
      if (!effect) return;
      // A tap or a key is over before the press could be seen.
      effect.transform.scale = squeezed(control);
      effect.fadeOut(['scaleX', 'scaleY'], timing(220, Easings.backOut));
    },
  },
};
