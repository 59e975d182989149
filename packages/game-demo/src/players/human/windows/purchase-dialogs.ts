import { Button, Label, RadioGroup, Row, Slider } from 'banneret';
import type { Action } from '../../../rules/checks';
import { heroAt, type Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import { type Amounts, describeAmounts, scaleAmounts } from '../../../rules/resources';
import { figure } from '../../../rules/text';
import { maxRecruits, stockOf } from '../../../rules/town';
import { tintOf } from '../art/heraldry';
import { drawable } from '../art/pen';
import { buildingArt } from '../art/structures';
import type { Facts } from '../map/describe-tile';
import type { SeatContext } from '../seat-context';
import { creatureFacts, showAmounts, showFacts } from './facts';
import { GameDialog } from './game-dialog';

export function buildingFacts({ content }: SeatContext, town: Town, id: string): Facts {
  const building = entry(content.buildings, id);
  const lines = [
    building.description,
    ...(town.buildings.includes(id) ? [] : [`Costs ${describeAmounts(building.cost)}.`]),
  ];
  return { title: building.name, lines, icon: drawable(buildingArt(building, town.faction), tintOf(town.owner)) };
}

class PurchaseDialog extends GameDialog {
  /** Constructs the price, and the button that pays it or the reason why it cannot. Returns what refreshes them. */
  protected showTill(context: SeatContext, verb: string, order: () => [Action, Amounts]): () => void {
    const buy = (): void => {
      this.close();
      void context.send(order()[0]);
    };
    const reason = new Label({ color: 'warning', wrap: true });
    const till = new Row({ gap: 8, align: 'center' });
    const price = new Row({ parent: till, grow: 1 });
    const pay = new Button({ parent: till, text: verb, variant: 'primary', minWidth: 100, onClick: buy });
    new Button({ parent: till, text: 'Cancel', onClick: () => this.close() });
    const update = (): void => {
      const [action, cost] = order();
      reason.text = context.objection(action) ?? '';
      if (reason.text) reason.enable();
      else reason.disable();
      pay.setInputEnabled(!reason.text);
      price.disposeChildren();
      price.build(() => showAmounts(cost));
    };
    context.watch(this, update);
    return update;
  }
}

export class BuildDialog extends PurchaseDialog {
  constructor(context: SeatContext, town: Town, building: string) {
    const { name, description, cost, creature } = entry(context.content.buildings, building);
    super(context.engine, { title: `Build: ${name}`, width: 440 });
    using _ = this.body.construction();
    showFacts({ ...buildingFacts(context, town, building), lines: [description] }, 88, 330);
    if (creature) showFacts(creatureFacts(context.content, creature), 88, 330);
    this.showTill(context, 'Build', () => [{ type: 'Build', town: town.id, building }, cost]);
  }
}

export class RecruitDialog extends PurchaseDialog {
  constructor(context: SeatContext, town: Town, creature: string) {
    const { state, content, colour } = context;
    const { name, cost } = entry(content.creatures, creature);
    super(context.engine, { title: `Recruit: ${name}`, width: 440 });
    const visitor = heroAt(state, town.position);
    const limit = (): number => Math.max(1, maxRecruits(state, town, creature));
    let most = limit();
    const update = (): void => {
      const stock = stockOf(town, creature);
      tally.text = stock > 0 ? `${figure(slider.value)} of ${figure(stock)}` : 'None left';
      slider.setInputEnabled(stock > 0);
      refreshTill();
    };
    using _ = this.body.construction();
    showFacts(creatureFacts(content, creature), 112, 310);
    const row = new Row({ gap: 12, align: 'center' });
    const slider = new Slider({
      parent: row,
      ariaLabel: 'How many',
      grow: 1,
      min: 1,
      max: most,
      step: 1,
      value: most,
      onChange: update,
    });
    const tally = new Label({ parent: row, bold: true, minWidth: 72, align: 'end' });
    const holders =
      visitor?.owner === colour
        ? [
            { value: visitor.id, text: `Join ${visitor.name}` },
            { value: town.id, text: 'Join the garrison' },
          ]
        : undefined;
    const joining =
      holders &&
      new RadioGroup({
        ariaLabel: 'Where to',
        orientation: 'horizontal',
        options: holders,
        value: visitor?.id,
        onChange: update,
      });
    const refreshTill = this.showTill(context, 'Recruit', () => {
      const hero = joining?.value === town.id ? undefined : joining?.value;
      return [
        { type: 'Recruit', town: town.id, creature, count: slider.value, ...(hero && { hero }) },
        scaleAmounts(cost, Math.min(slider.value, stockOf(town, creature))),
      ];
    });
    // A new day may bring gold or creatures while this is open.
    context.watch(tally, () => {
      if (most !== limit()) slider.setRange(1, limit());
      most = limit();
      update();
    });
  }
}
