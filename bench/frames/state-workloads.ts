import { bind, Label } from 'banneret';
import type { Workload } from './workloads';

/** Binds 1,000 labels, each to a unit of its own, and returns the units. */
export function bindLabels(): { text: string }[] {
  return Array.from({ length: 1000 }, (_, at) => {
    const unit = { text: String(at) };
    bind(new Label({ x: 46 * (at % 40), y: 40 * Math.floor(at / 40), width: 44, height: 20 }), {
      text: () => unit.text,
    });
    return unit;
  });
}

export const stateWorkloads: Record<string, Workload> = {
  bindings: {
    title: '1,000 bindings, of which ten change',
    start: () => {
      const units = bindLabels();
      return (frame) => {
        for (let at = 0; at < 10; at++)
          Object.assign(units[(frame * 37 + at * 101) % 1000] ?? {}, { text: String(frame + 1000) });
      };
    },
  },
};
