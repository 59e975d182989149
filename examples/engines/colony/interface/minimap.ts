import { type Brush, Button, type PointerInput, pointWithin } from 'banneret';
import { SITES, type Spot, shoreAt } from '../simulation/island';
import type { Game } from './game';

/** How much of the world it spans, and the point in its middle. */
const [SPAN, MIDDLE] = [108, { x: -6, z: -4 }];
const SHORE = Array.from({ length: 60 }, (_, at) => shoreAt((at * Math.PI) / 30));

export class Minimap extends Button {
  /** The moment that it shows. */
  time = 0;

  constructor(readonly game: Game) {
    super({ style: 'minimap', ariaLabel: 'Map', onClick: () => game.camera.lookAt(SITES.Scholar) });
  }

  /** Keys lead home, and a pointer to the spot that it is on. */
  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    const [{ x, y }, scale] = [pointWithin(this, event), SPAN / this.width];
    this.game.camera.lookAt({ x: MIDDLE.x + x * scale - SPAN / 2, z: MIDDLE.z + y * scale - SPAN / 2 });
  }

  override paintWith(brush: Brush): void {
    const [{ colony, camera }, { width, height, theme }] = [this.game, this];
    const at = ({ x, z }: Spot) =>
      [((x - MIDDLE.x) / SPAN + 0.5) * width, ((z - MIDDLE.z) / SPAN + 0.5) * height] as const;
    const dot = (spot: Spot, size: number, color: string): void =>
      brush.box(at(spot)[0] - size / 2, at(spot)[1] - size / 2, size, size, size, brush.color(theme, color));
    brush.withinBorder(width, height, () => {
      brush.path(`M${SHORE.map(at).join(' ')}Z`, { fill: '#3f7346', stroke: '#e6d29a', width: 2 });
      for (const unit of colony.people) dot(unit, width / 64, SITES[unit.job].makes);
      for (const spot of [...colony.raiders, colony.ship]) dot(spot, width / 36, 'danger');
      const [[x, y], reach] = [at(camera), (camera.distance * width) / SPAN / 3];
      brush.box(x - reach, y - reach * 0.7, 2 * reach, 1.4 * reach, 3, '#ffffff14', '#ffffffc0');
    });
  }
}
