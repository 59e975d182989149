import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A 32-bit seed for one purpose, unrelated to the seeds that the same parent gives for other purposes. */
export function deriveSeed(seed: number, ...purpose: (string | number)[]): number {
  const text = `${seed}/${purpose.join('/')}`;
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A stream of random numbers whose position can be saved. */
export class Random {
  readonly #generator: RandomGenerator;

  /** Takes a seed, or what `save()` returned. */
  constructor(from: number | readonly number[]) {
    const words = typeof from === 'number' ? [0, 1, 2, 3].map((word) => deriveSeed(from, word) | 0) : from;
    this.#generator = xoroshiro128plusFromState(words);
  }

  save(): number[] {
    return [...this.#generator.getState()];
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** A number from 0 up to, but never, 100. */
  percentile(): number {
    return this.int(0, 999_999) / 10_000;
  }

  chance(percent: number): boolean {
    return this.percentile() < percent;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.int(0, Math.max(0, items.length - 1))];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  /** Weights are whole numbers. If all are zero, every item is as likely as the next. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const total = items.reduce((sum, item) => sum + weightOf(item), 0);
    let roll = total > 0 ? this.int(1, total) : Number.POSITIVE_INFINITY;
    for (const item of items) {
      roll -= weightOf(item);
      if (roll <= 0) return item;
    }
    return this.pick(items);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) {
      const place = this.int(0, result.length);
      result.push(result[place] ?? item);
      result[place] = item;
    }
    return result;
  }
}
