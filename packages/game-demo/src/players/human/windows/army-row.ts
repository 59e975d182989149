import { Button, bind, Label, Select, Slider, Tooltip, type Widget, when } from 'banneret';
import type { Army, Hero, Stack, Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { ArmyPlace } from '../../../rules/requests';
import { figure } from '../../../rules/text';
import { creaturePicture } from '../art/creatures';
import type { SeatContext } from '../seat-context';
import { creatureFacts, showFacts } from './facts';
import { GameDialog } from './game-dialog';
import { PlacedSlot } from './placed-slot';
import { showShelf } from './shelf';

const armyOfHolder = (holder: Hero | Town): Army => ('army' in holder ? holder.army : holder.garrison);

/** Constructs the slots of a hero's army or a town's garrison, under `title`. Stacks move between any two such slots. */
export function showArmy(context: SeatContext, holder: Hero | Town, title: string, room: () => number): void {
  const army = (): Army => armyOfHolder(holder);
  const onClick = (): void => context.open(new SplitDialog(context, holder));
  const split = (): Button =>
    bind(new Button({ text: 'Split', ariaLabel: `Split a stack of ${holder.name}`, height: 32, onClick }), {
      inputEnabled: () => army().includes(null) && army().some((stack) => stack && stack.count > 1),
    });
  showShelf({
    title,
    room,
    screen: context.engine.stage,
    slots: () => [...army().keys()],
    create: (slot) => createSlot(context, holder, slot),
    counted: true,
    tool: split,
  });
}

function createSlot(context: SeatContext, holder: Hero | Town, slot: number): Widget {
  const { content } = context;
  const army = (): Army => armyOfHolder(holder);
  const to = { holder: holder.id, slot };
  const widget = new PlacedSlot<Stack, ArmyPlace>(to, (from) => void context.send({ type: 'MoveStack', from, to }), {
    group: 'troops',
    ariaLabel: `${holder.name}, slot ${slot + 1}`,
    look: ({ creature, count }) => ({
      text: entry(content.creatures, creature).name,
      icon: creaturePicture(creature),
      count,
    }),
  });
  bind(widget, { item: () => army()[slot] ?? undefined });
  return when(widget, () => army()[slot]?.creature, {
    create: (creature) => new Tooltip({ content: () => showFacts(creatureFacts(content, creature)) }),
  });
}

/** Moves part of a stack to the first empty slot. */
class SplitDialog extends GameDialog {
  constructor(context: SeatContext, holder: Hero | Town) {
    super(context.engine, { title: 'Split a stack', width: 340 });
    const army = armyOfHolder(holder);
    const options = army.flatMap((stack, value) =>
      stack && stack.count > 1
        ? [{ value, text: `${figure(stack.count)} × ${entry(context.content.creatures, stack.creature).name}` }]
        : [],
    );
    const total = (): number => army[stacks.value ?? 0]?.count ?? 2;
    const split = (): void => {
      this.close();
      const place = (slot: number): ArmyPlace => ({ holder: holder.id, slot });
      void context.send({
        type: 'MoveStack',
        from: place(stacks.value ?? 0),
        to: place(army.indexOf(null)),
        count: slider.value,
      });
    };
    using _ = this.body.construction();
    const stacks = new Select({ ariaLabel: 'Stack', options, value: options[0]?.value });
    const slider = new Slider({ ariaLabel: 'How many', min: 1 });
    bind(slider, { max: () => total() - 1, value: () => total() >> 1 });
    bind(new Label({ align: 'center' }), {
      text: () => `${figure(total() - slider.value)} stay, ${figure(slider.value)} move`,
    });
    new Button({ parent: this.foot, grow: 1, text: 'Split', variant: 'primary', onClick: split });
  }
}
