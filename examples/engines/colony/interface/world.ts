import type { MotionInput, PinchInput } from 'banneret';
import {
  Button,
  bind,
  Column,
  Events,
  everyFrame,
  isHeld,
  Label,
  ProgressBar,
  stickOf,
  Widget,
  WorldLayer,
} from 'banneret';
import type { Unit } from '../simulation/colony';
import { SITES, type Spot } from '../simulation/island';
import type { Game } from './game';
import { icon } from './pieces';

/** Lies under everything, and moves the camera by whatever nothing else takes. */
class Ground extends Widget {
  override readonly pansByMouse = true;

  constructor(readonly game: Game) {
    super({ anchor: 'fill', used: Events.GESTURE | Events.WHEEL });
    const held = (name: string): number => Number(isHeld(game.engine, name));
    everyFrame(this, (ms) => {
      const { x, y } = stickOf(game.engine, 'right');
      game.camera.pan((held('west') - held('east') - x) * ms, (held('north') - held('south') - y) * ms, this);
    });
  }

  override gesturePanning({ dx, dy }: MotionInput): void {
    this.game.camera.pan(dx, dy, this);
  }

  override gesturePinch({ scale }: PinchInput): void {
    this.game.camera.zoom(scale);
  }

  override wheelScrolled({ dy }: MotionInput): void {
    this.game.camera.zoom(Math.exp(-dy / 800));
  }
}

/** Two hundred plates would be two hundred stops for the focus, so keys choose on the colonist's card instead. */
function plate(game: Game, unit: Unit): Widget {
  const onClick = (): unknown => (game.selected = unit.raider ? game.selected : unit);
  return new Button({ style: 'bare', ariaLabel: unit.name, focusable: false, onClick }).build(() => {
    const style = (): string => (unit.raider ? 'foe' : unit === game.selected ? 'chosen' : 'friend');
    bind(new Column({ align: 'center' }), { style }).build(() => {
      new Label({ text: unit.name, fontSize: 10, bold: true });
      const color = (): string => (unit.raider ? 'danger' : SITES[unit.job].makes);
      bind(new ProgressBar({ height: 3, width: 32, max: 100, ariaLabel: 'Health', blocksPointer: false }), {
        value: () => Math.round(unit.health),
        color,
      });
    });
  });
}

/** Nameplates, damage numbers, and markers for the danger that is out of view. Returns the layer of the plates. */
export function buildWorld(game: Game): Widget {
  const { colony, camera } = game;
  new Ground(game);
  const plates = new WorldLayer<Unit>({
    name: 'plates',
    items: () => [...colony.people, ...colony.raiders],
    project: (unit, screen) => camera.project(unit, 0, screen),
    create: (unit) => plate(game, unit),
    declutter: 'fade',
    priority: (unit) => (unit === game.selected ? 2 : Number(unit.raider)),
  });
  const numbers = new WorldLayer<Unit>({ name: 'numbers', project: (unit, screen) => camera.project(unit, 2, screen) });
  colony.onHealth = (unit, change) => {
    const color = change > 0 ? 'success' : unit.raider ? 'accentHover' : 'danger';
    const text = change > 0 ? `+${change}` : `${change}`;
    numbers.spawn(unit, () => new Label({ style: 'damage', color, text }), { rise: 36, spread: 40 });
  };
  new WorldLayer<Spot>({
    name: 'markers',
    style: 'markers',
    items: () => [colony.ship, ...colony.raiders.slice(0, 1)],
    project: (spot, screen) => camera.project(spot, 7, screen),
    offscreen: 'edge',
    declutter: 'stack',
    create: (spot, entry) =>
      bind(new Button({ style: 'marker', focusable: false, onClick: () => camera.lookAt(spot) }), {
        text: () => (spot === colony.ship ? `Longship · ${Math.ceil(colony.ship.due)} s` : 'Raiders'),
        visible: () => spot === colony.ship || entry.angle !== undefined,
      }).build(() => entry.aim(icon('arrow', 'white', { width: 14, height: 14, anchor: { left: 10, centerY: 0 } }))),
  });
  return plates;
}
