import { type Brush, bind, Column, fontOf, Row, Widget } from 'banneret';
import type { Goods } from '../simulation/colony';
import { GOODS } from '../simulation/island';
import type { Game } from './game';
import { capital, icon, label } from './pieces';

class Chart extends Widget {
  history: readonly Goods[] = [];

  override paintWith(brush: Brush): void {
    const { width, height, theme, history } = this;
    const most = 100 * Math.ceil(Math.max(1, ...history.flatMap(Object.values)) / 100);
    const [left, yOf] = [30, (value: number): number => height - 7 - ((height - 14) * value) / most];
    for (const value of [0, most / 2, most]) {
      brush.box(left, yOf(value), width - left, 1, 0, theme.border);
      brush.text(`${value}`, 0, yOf(value) + 4, fontOf(theme, { fontSize: 10 }), theme.textMuted);
    }
    for (const good of GOODS) {
      const points = history.flatMap((made, at) => [left + ((width - left - 2) * at) / 59, yOf(made[good])]);
      brush.withOpacity(0.07, () => brush.path(`M${points}V${yOf(0)}H${left}Z`, { fill: good }));
      brush.line(points, brush.color(theme, good), 2);
    }
  }
}

export function ledger({ colony }: Game): void {
  using _ = new Column({ anchor: 'fill', gap: 6 }).construction();
  label('caps', 'GOODS MADE A MINUTE');
  bind(new Chart({ grow: 1, minHeight: 60 }), { history: () => colony.history });
  using _legend = new Row({ gap: 4, justify: 'between' }).construction();
  for (const good of GOODS)
    new Row({ gap: 3, align: 'center' }).build(() => [icon(good, good), label('note', capital(good))]);
}
