import { type Brush, Button, bind, Column, configure, Label, Row, Widget, ZoomView } from 'banneret';
import { TECHS, type Tech } from '../simulation/catalogue';
import { SITES } from '../simulation/island';
import type { Game } from './game';
import { icon, label } from './pieces';

const NODE = { width: 168, height: 46 };
const placeOf = ({ tier, row }: Tech) => ({ x: 12 + 216 * tier, y: 12 + 56 * row + 14 * (row >> 1) });

class Lines extends Widget {
  known: ReadonlySet<Tech> = new Set();

  override paintWith(brush: Brush): void {
    for (const tech of TECHS)
      for (const need of tech.needs) {
        const [from, to] = [placeOf(need), placeOf(tech)];
        const [left, start, end] = [from.x + NODE.width, from.y + NODE.height / 2, to.y + NODE.height / 2];
        const stroke = this.known.has(need) ? 'accent' : 'controlBorder';
        brush.path(`M${left} ${start}C${to.x} ${start} ${left} ${end} ${to.x} ${end}`, { stroke, width: 2 });
      }
  }
}

export function research({ colony, engine }: Game): void {
  const view = { ariaLabel: 'Technologies', minZoom: 0.3, maxZoom: 1.6, background: 'field', radius: 8 };
  const column = new Column({ anchor: 'fill', gap: 6 });
  const tree = new ZoomView({ ...view, parent: column, grow: 1, basis: 0 });
  const status = new Label({ parent: column, style: 'note', text: 'Each study adds 5% to one job.' });
  using _ = tree.construction();
  bind(new Lines({ anchor: 'fill' }), { known: () => colony.known });
  for (const tech of TECHS) {
    const onClick = (): void => {
      const refusal = colony.research(tech);
      configure(status, { text: refusal ?? `Studying ${tech.name}.`, color: refusal ? 'warning' : 'success' });
      engine.stage.announce(status.text);
    };
    const [state, { makes }] = [() => colony.stateOf(tech), SITES[tech.job]];
    const button = bind(new Button({ ...placeOf(tech), ...NODE, ariaLabel: tech.name, onClick }), { style: state });
    using _row = new Row({ parent: button, anchor: 'fill', padding: 6, gap: 8, align: 'center' }).construction();
    icon(makes, makes, { width: 24, height: 24 });
    using _text = new Column({ gap: 0 }).construction();
    bind(label(['body', { bold: true }], tech.name), { color: () => (state() === 'locked' ? 'textMuted' : 'text') });
    label('note', () =>
      state() === 'known' ? `${tech.job}s +5%` : state() === 'studying' ? 'Studying…' : `${tech.cost} lore`,
    );
  }
}
