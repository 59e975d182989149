import type { Point } from '@banneret/dispatch';
import { Easings } from '../easing/easings';
import type { WidgetNode } from '../node/node';
import type { OptionTable } from '../options/description';
import type { Moves } from './moves';
import { Pin } from './pin';
import type { Viewer } from './viewer';

/** How a widget of {@link WorldLayer.spawn} flies. */
export interface SpawnOptions {
  /** How many milliseconds it lives. It fades towards the end of them. Default 900. */
  readonly duration?: number;
  /** How far it rises meanwhile. Default 48. */
  readonly rise?: number;
  /** The most that it drifts to either side, so that several from one point can be read. Default 24. */
  readonly spread?: number;
}

export const SPAWN_OPTIONS: OptionTable = {
  duration: { kind: 'number', min: 0, default: 900 },
  rise: { kind: 'number', default: 48 },
  spread: { kind: 'number', min: 0, default: 24 },
};

/** The share of its life in which it fades. */
const FADING = 0.35;
/** Steps of the golden ratio keep each drift far from the last few, and need no random numbers, so a replay looks the same. */
const GOLDEN = 0.618034;

class SpawnedPin<T> extends Pin {
  readonly item: T;
  readonly bornAt: number;
  readonly duration: number;
  readonly flight: Point;
  inView = false;

  constructor(node: WidgetNode, moves: Moves, item: T, bornAt: number, duration: number, flight: Point) {
    super(node, moves);
    this.item = item;
    this.bornAt = bornAt;
    this.duration = duration;
    this.flight = flight;
  }
}

/** The short-lived widgets of one layer, oldest first. */
export class Spawns<T> {
  pins: SpawnedPin<T>[] = [];
  readonly #moves: Moves;
  readonly #viewer: Viewer<T>;
  #count = 0;

  constructor(moves: Moves, viewer: Viewer<T>) {
    this.#moves = moves;
    this.#viewer = viewer;
  }

  add(node: WidgetNode, item: T, now: number, { duration, rise, spread }: Required<SpawnOptions>): void {
    const drift = 2 * ((0.5 + this.#count++ * GOLDEN) % 1) - 1;
    const pin = new SpawnedPin(node, this.#moves, item, now, duration, { x: drift * spread, y: -rise });
    this.pins.push(pin);
    this.#project(pin);
  }

  /** Disposes of those whose time is over. */
  expire(now: number): void {
    const { layer } = this.#moves.slides;
    const isOver = ({ node, bornAt, duration }: SpawnedPin<T>): boolean =>
      node.parent !== layer || now - bornAt >= duration - 1e-6;
    if (!this.pins.some(isOver)) return;
    const over = this.pins.filter(isOver);
    this.pins = this.pins.filter((pin) => !isOver(pin));
    for (const pin of over) layer.scene?.lists.faults.guard(() => pin.release());
  }

  project(): void {
    for (const pin of this.pins) this.#project(pin);
  }

  /** A player who has asked for less motion sees each stand still for its time. */
  show(now: number, pivot: Point, reducedMotion: boolean): void {
    for (const pin of this.pins) {
      const age = Math.min(1, (now - pin.bornAt) / pin.duration) || 0;
      const flown = (reducedMotion ? 1 : Easings.easeOut(age)) * pin.scale;
      pin.standOn(pin.x + pin.flight.x * flown, pin.y + pin.flight.y * flown, pin.scale, pivot);
      pin.show(!pin.inView ? 0 : reducedMotion ? 1 : Math.min(1, (1 - age) / FADING));
    }
  }

  #project(pin: SpawnedPin<T>): void {
    const viewer = this.#viewer;
    pin.inView = viewer.lookAt(pin.item) && !viewer.sighting.behind;
    if (pin.inView) pin.follow(viewer.sighting);
  }
}
