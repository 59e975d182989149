import { Button, bind, HoldPopup, Label, Row, Select, Slider, when } from 'banneret';
import type { Army, Hero, Stack, Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { ArmyPlace } from '../../../rules/requests';
import { figure } from '../../../rules/text';
import { creaturePicture } from '../art/creatures';
import type { SeatContext } from '../seat-context';
import { creatureFacts, showFacts } from './facts';
import { GameDialog } from './game-dialog';
import { PlacedSlot } from './placed-slot';

const armyOfHolder = (holder: Hero | Town): Army => ('army' in holder ? holder.army : holder.garrison);

/** Constructs the slots of a hero's army or a town's garrison. Stacks are dragged between any two such slots. */
export function showArmy(context: SeatContext, holder: Hero | Town, side = 60): void {
  const { content } = context;
  const army = (): Army => armyOfHolder(holder);
  using _ = new Row({ gap: 6, align: 'center', wrap: true }).construction();
  for (const slot of army().keys()) {
    const to = { holder: holder.id, slot };
    const widget = new PlacedSlot<Stack, ArmyPlace>(to, (from) => void context.send({ type: 'MoveStack', from, to }), {
      width: side,
      height: side,
      group: 'troops',
      ariaLabel: `${holder.name}, slot ${slot + 1}`,
      look: ({ creature, count }) => ({
        text: entry(content.creatures, creature).name,
        icon: creaturePicture(creature),
        count,
      }),
    });
    bind(widget, { item: () => army()[slot] ?? undefined });
    when(widget, () => army()[slot]?.creature, {
      create: (creature) => new HoldPopup({ content: () => showFacts(creatureFacts(content, creature)) }),
    });
  }
  const onClick = (): void => context.open(new SplitDialog(context, holder));
  bind(new Button({ text: 'Split', ariaLabel: `Split a stack of ${holder.name}`, onClick }), {
    inputEnabled: () => army().includes(null) && army().some((stack) => stack && stack.count > 1),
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
    new Button({ text: 'Split', variant: 'primary', onClick: split });
  }
}
