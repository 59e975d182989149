import { bind, type Cancel, Label, Picture, Row, Tooltip, tween } from 'banneret';
import { playerOf } from '../../../rules/game-state';
import { RESOURCES, type Resource } from '../../../rules/resources';
import { capitalise, figure } from '../../../rules/text';
import { dailyIncome } from '../../../rules/town';
import { RESOURCE_ART } from '../art/items';
import { drawable } from '../art/pen';
import type { SeatContext } from '../seat-context';
import { isPhone } from './screen-shape';

export const COUNT_MS = 600;

/** A number that counts to each new amount, in green on the way up and in red on the way down. */
class Counter extends Label {
  #shown: number | undefined;
  #stop: Cancel | undefined;

  set amount(to: number) {
    const from = this.#shown;
    this.#stop?.();
    if (from === undefined) {
      this.#show(to);
      return;
    }
    this.color = to < from ? 'danger' : 'success';
    const onUpdate = (value: number): void => this.#show(Math.round(value));
    this.#stop = tween(this, { from, to, duration: COUNT_MS, onUpdate, onDone: () => (this.color = 'text') });
  }

  #show(amount: number): void {
    this.#shown = amount;
    this.text = figure(amount);
  }
}

/** Constructs a row of what the player has. */
export function showResources(context: SeatContext): Row {
  return bind(new Row({ minHeight: 26 }), { gap: () => (isPhone(context.engine.stage) ? 8 : 16) }).build(() => {
    for (const resource of RESOURCES) showResource(context, resource);
  });
}

function showResource(context: SeatContext, resource: Resource): void {
  const { state, colour, engine } = context;
  const side = (): number => (isPhone(engine.stage) ? 22 : 28);
  const amount = (): number => playerOf(state, colour).resources[resource];
  using _ = new Row({ gap: 4, align: 'center' }).construction();
  bind(new Picture({ image: drawable(RESOURCE_ART[resource]) }), { width: side, height: side });
  // Screen readers get the amount itself, and none of the counting.
  bind(new Counter({ bold: true }), { amount, ariaLabel: context.derived(() => `${figure(amount())} ${resource}`) });
  bind(new Tooltip({ text: '' }), {
    text: context.derived(
      () => `${capitalise(resource)}: ${figure(dailyIncome(state, colour)[resource] ?? 0)} more each day`,
    ),
  });
}
