import type { GamepadButtonName, Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import type { Position } from '../../../rules/game-map';
import { MapView } from '../map/map-view';
import { PAD_BUTTONS, SHORTCUTS, type Shortcut } from '../preferences';
import type { AdventureWindow } from '../windows/adventure-window';
import { type Hands, pressUntil, wayTo } from './hands';

type Direction = 'Left' | 'Right' | 'Up' | 'Down';

export class PadHands implements Hands {
  readonly #ui: Driver;

  constructor(ui: Driver) {
    this.#ui = ui;
  }

  push(button: Widget): void {
    this.#steerTo(button);
    this.#ui.gamepad('A');
  }

  pick(item: Widget): void {
    const isTab = item.describe()?.role === 'tab';
    if (!isTab && item.parent) this.#steerTo(item.parent);
    this.#pressUntil(item, () => {
      if (item.describe()?.selected || item.describe()?.checked) return undefined;
      if (!isTab) this.#ui.gamepad('Right');
      return isTab ? 'RB' : 'A';
    });
  }

  use(tool: Shortcut): void {
    const button = PAD_BUTTONS[tool];
    if (button) this.#ui.gamepad(button);
    else this.push(this.#ui.getByRole('button', { name: SHORTCUTS[tool][0] }));
  }

  chooseTile({ map }: AdventureWindow, tile: Position): void {
    if (map.level !== tile.z) this.use('level');
    if (!map.focused) this.#ui.gamepad('B');
    this.#pressUntil(map, () => wayTo(map.pointed, tile));
    this.#ui.gamepad('A');
  }

  carry(from: Widget, to: Widget): void {
    for (const slot of [from, to]) this.push(slot);
  }

  dismiss(): void {
    this.#ui.gamepad('B');
  }

  /** Heads for the widget as a player would, and tries another way wherever it has been before. */
  #steerTo(target: Widget): void {
    const visits = new Map<unknown, number>();
    this.#pressUntil(target, () => {
      if (target.focused) return undefined;
      const at = this.#ui.engine.events.focused as Widget | undefined;
      if (!at) return 'Down';
      if (at instanceof MapView) return PAD_BUTTONS.toTools;
      const visit = visits.get(at) ?? 0;
      visits.set(at, visit + 1);
      const ways = waysFrom(at, target);
      return ways[visit % ways.length];
    });
  }

  #pressUntil(target: Widget, next: () => GamepadButtonName | undefined): void {
    pressUntil(this.#ui, target, next, (button) => this.#ui.gamepad(button));
  }
}

/** The best first. Sideways would change a slider or a tab, so those are left upwards or downwards. */
function waysFrom(at: Widget, { pos: to }: Widget): Direction[] {
  const { x, y, height } = at.pos;
  const upright: Direction[] = to.y > y ? ['Down', 'Up'] : ['Up', 'Down'];
  const across: Direction[] = to.x > x ? ['Right', 'Left'] : ['Left', 'Right'];
  if (['slider', 'tablist', 'radiogroup'].includes(at.describe()?.role ?? '')) return upright;
  const level = to.y < y + height && to.y + to.height > y;
  const [first, second] = level ? [across, upright] : [upright, across];
  return [0, 1].flatMap((rank) => [...first.slice(rank, rank + 1), ...second.slice(rank, rank + 1)]);
}
