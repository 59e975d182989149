// The game behind the nameplates, which is the same for every contender.
import { type Box, bounce, dot, HEIGHT, ink, type Mark, nameOf, overlap, times, WIDTH } from '../scene';

export const PLATE = { width: 72, height: 22, fontSize: 12, nameHeight: 16 };
export const BAR = { x: 6, y: 16, width: 60, height: 6, track: '#5a1f24', fill: '#48c860' };

export interface Unit {
  readonly id: number;
  readonly name: string;
  /** The middle of its plate's bottom edge, on the screen. */
  x: number;
  y: number;
  /** From 0 to 1. */
  health: number;
}

// Plates stand on whole pixels, which keeps their text sharp.
export const leftOf = (unit: Unit): number => Math.round(unit.x) - PLATE.width / 2;
export const topOf = (unit: Unit): number => Math.round(unit.y) - PLATE.height;

export class Army {
  readonly units: Unit[];
  readonly #inView: Unit[];

  /** The units that are out of view stand far to the right. */
  constructor(count: number, inView: number) {
    this.units = times(count, (id) => ({ id, name: nameOf(id), x: 2 * WIDTH + id, y: id % HEIGHT, health: 1 }));
    this.#inView = this.units.filter(({ id }) => id % (count / inView) === 0);
  }

  /** Moves every unit in view by more than a pixel, and changes the health of one in twenty. */
  advance(frame: number): void {
    this.#inView.forEach((unit, at) => {
      unit.x = PLATE.width / 2 + bounce(at * 197.3 + frame * (1.1 + (at % 7) / 5), WIDTH - PLATE.width);
      unit.y = PLATE.height + bounce(at * 89.7 + frame * (0.3 + (at % 5) / 4), HEIGHT - PLATE.height);
      unit.health = (4 + ((at + 5 * Math.floor((frame + at) / 20)) % 13)) / 20;
    });
  }

  /** The name, the ends of the bar and the edge of the health, of each plate that nothing covers. */
  marks(covers: readonly Box[]): Mark[] {
    const boxOf = (unit: Unit): Box => ({ ...PLATE, x: leftOf(unit), y: topOf(unit) });
    return this.#inView.flatMap((unit, at) => {
      const { x, y, width, height } = boxOf(unit);
      const around = { x: x - 2, y: y - 2, width: width + 4, height: height + 4 };
      if ([...this.#inView.slice(at + 1).map(boxOf), ...covers].some((box) => overlap(box, around))) return [];
      const onBar = (what: string, along: number, color: string): Mark =>
        dot(`${what} of ${unit.name}`, x + BAR.x + along, y + BAR.y + 3, color);
      return [
        ink(`the name of ${unit.name}`, { x, y, width, height: PLATE.nameHeight }),
        onBar('the start of the bar', 1, BAR.fill),
        onBar('the health', unit.health * BAR.width - 2, BAR.fill),
        onBar('the lost health', unit.health * BAR.width + 1, BAR.track),
        onBar('the end of the bar', BAR.width - 2, BAR.track),
      ];
    });
  }
}
