import { Button, Column, Grid, Label, Picture, Row, Table } from 'banneret';
import type { BattleReport, Blow, SideName } from '../../../rules/combat';
import type { Content } from '../../../rules/content';
import { entry } from '../../../rules/lookup';
import { capitalise, counted, figure, listOf } from '../../../rules/text';
import { creaturePicture } from '../art/creatures';
import { BANNER, tintOf } from '../art/heraldry';
import { drawable } from '../art/pen';
import type { SeatContext } from '../seat-context';
import { GameDialog } from './game-dialog';

/** The reports that wait behind one, and what passes over them all. */
export interface Backlog {
  count: number;
  onSkip(): void;
}

export class BattleDialog extends GameDialog {
  constructor({ engine, state, content, colour }: SeatContext, report: BattleReport, day: number, backlog?: Backlog) {
    super(engine, { title: 'Battle report', width: 680 });
    const won = report[report.winner].owner === colour;
    const nameOf = (creature: string): string => entry(content.creatures, creature).name;
    const gain = won && report[report.winner].hero ? `, and gains ${figure(report.experience)} experience` : '';
    const flight = report.retreated ? ' The loser gets away.' : '';
    const loot = listOf(report.loot.map((id) => `the ${entry(content.artifacts, id).name}`));
    const plunder = loot && ` ${report[report.winner].name} takes ${loot}.`;
    const date = day === state.day ? '' : `Day ${day}: `;
    using _ = this.body.construction();
    new Label({
      text: won ? 'The field is yours' : 'The field is lost',
      heading: 1,
      color: won ? 'accent' : 'danger',
      align: 'center',
    });
    new Label({
      text: `${date}${report[report.winner].name} wins in ${counted(report.rounds, 'round')}${gain}.${flight}${plunder}`,
      wrap: true,
      align: 'center',
    });
    new Grid({ columns: 2, gap: 24 }).build(() => {
      for (const side of ['attacker', 'defender'] as const)
        new Column({ gap: 8 }).build(() => showSide(content, report, side));
    });
    new Table<Blow>({
      ariaLabel: 'Blows',
      height: 30 * Math.min(6, report.blows.length + 1) + 4,
      rowHeight: 30,
      selectionMode: 'none',
      rows: report.blows,
      columns: [
        { text: 'Round', width: 76, cell: (blow) => blow.round },
        { text: 'Side', width: 96, cell: (blow) => capitalise(blow.side) },
        {
          text: 'Blow',
          grow: 1,
          cell: (blow) => `${nameOf(blow.creature)} strikes ${nameOf(blow.target)}${blow.lucky ? ', with luck' : ''}`,
        },
        {
          text: 'Damage',
          width: 96,
          align: 'right',
          cell: (blow) => figure(blow.damage),
          sortKey: (blow) => blow.damage,
        },
        {
          text: 'Slain',
          width: 76,
          align: 'right',
          cell: (blow) => figure(blow.killed),
          sortKey: (blow) => blow.killed,
        },
      ],
    });
    this.closingButton('Continue', () => {
      if (!backlog || backlog.count < 2) return;
      const skip = (): void => {
        backlog.onSkip();
        this.close();
      };
      new Button({ text: `Skip ${backlog.count} more`, tooltip: 'The chat keeps them.', onClick: skip });
    });
  }
}

function showSide(content: Content, report: BattleReport, side: SideName): void {
  const { name, owner, army, survivors } = report[side];
  new Row({ gap: 8, align: 'center' }).build(() => {
    new Picture({ image: drawable(BANNER, tintOf(owner)), width: 28, height: 28 });
    new Label({ text: name, heading: 3 });
    new Label({ text: side === 'attacker' ? 'attacks' : 'defends', color: 'textMuted' });
  });
  new Row({ gap: 6, wrap: true }).build(() => {
    for (const [slot, stack] of army.entries()) {
      if (!stack) continue;
      const lost = stack.count - (survivors[slot]?.count ?? 0);
      new Column({ width: 64, align: 'center' }).build(() => {
        new Picture({
          image: creaturePicture(stack.creature),
          width: 60,
          height: 60,
          ariaLabel: entry(content.creatures, stack.creature).name,
        });
        new Label({ text: figure(stack.count), bold: true });
        new Label({
          text: lost > 0 ? `${figure(lost)} lost` : 'unhurt',
          fontSize: 12,
          color: lost > 0 ? 'danger' : 'success',
        });
      });
    }
  });
}
