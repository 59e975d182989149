import { Button, HoldPopup, Label, Row, Select, Slider, Slot } from 'banneret';
import type { Army, Hero, Stack, Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { ArmyPlace } from '../../../rules/requests';
import { figure } from '../../../rules/text';
import { creaturePicture } from '../art/creatures';
import type { SeatContext } from '../seat-context';
import { creatureFacts, showFacts } from './facts';
import { GameDialog } from './game-dialog';

type Troops = Stack & { place: ArmyPlace };

const armyOfHolder = (holder: Hero | Town): Army => ('army' in holder ? holder.army : holder.garrison);

/** Constructs the slots of a hero's army or a town's garrison. Stacks are dragged between any two such slots. */
export function showArmy(context: SeatContext, holder: Hero | Town, side = 60): void {
  const { content } = context;
  const create = (): void => {
    const army = armyOfHolder(holder);
    for (const [slot, stack] of army.entries()) {
      const place = { holder: holder.id, slot };
      new Slot<Troops>({
        width: side,
        height: side,
        group: 'troops',
        ariaLabel: `${holder.name}, slot ${slot + 1}`,
        item: stack ? { ...stack, place } : undefined,
        look: ({ creature, count }) => ({
          text: entry(content.creatures, creature).name,
          icon: creaturePicture(creature),
          count,
        }),
        onDrop: (troops) => void context.send({ type: 'MoveStack', from: troops.place, to: place }),
      }).build(() => stack && new HoldPopup({ content: () => showFacts(creatureFacts(content, stack.creature)) }));
    }
    new Button({
      text: 'Split',
      ariaLabel: `Split a stack of ${holder.name}`,
      inputEnabled: army.includes(null) && army.some((stack) => stack && stack.count > 1),
      onClick: () => context.open(new SplitDialog(context, holder)),
    });
  };
  context.live(new Row({ gap: 6, align: 'center', wrap: true }), () => armyOfHolder(holder), create);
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
    const update = (): void => {
      shares.text = `${figure(total() - slider.value)} stay, ${figure(slider.value)} move`;
    };
    const halve = (): void => {
      slider.setRange(1, total() - 1);
      slider.value = total() >> 1;
      update();
    };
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
    const stacks = new Select({ ariaLabel: 'Stack', options, value: options[0]?.value, onChange: halve });
    const slider = new Slider({ ariaLabel: 'How many', step: 1, onChange: update });
    const shares = new Label({ align: 'center' });
    new Button({ text: 'Split', variant: 'primary', onClick: split });
    halve();
  }
}
