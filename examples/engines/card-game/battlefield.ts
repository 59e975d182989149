import type { Size } from 'banneret';
import type { FighterName } from './rules/fight';

/** How large each figure is drawn, at a scale of 1. */
export const FIGURE_SIZES: Readonly<Record<FighterName, Size>> = {
  hero: { width: 170, height: 186 },
  mirecap: { width: 140, height: 124 },
  queen: { width: 220, height: 216 },
};

/** Where the figures stand, in the interface's units. The scene draws them there, and the interface lays its bars on them. */
export interface Battlefield {
  readonly shape: 'upright' | 'low' | 'wide';
  readonly ground: number;
  readonly scale: number;
  readonly x: Readonly<Record<FighterName, number>>;
}

export function battlefieldOn({ width, height }: Size): Battlefield {
  const shape = width < 720 && height > width ? 'upright' : height < 500 ? 'low' : 'wide';
  const ground = Math.round({ upright: height * 0.53, low: height - 162, wide: height * 0.78 - 108 }[shape]);
  const scale = Math.min(1, width / 590, (ground - 84) / FIGURE_SIZES.queen.height);
  const spread = Math.min(width, 900) / 2 - 105 * scale;
  const queen = width / 2 + spread - (shape === 'upright' ? 8 : 60 * scale);
  const hero = width / 2 - spread + (shape === 'upright' ? -8 : 90 * scale);
  return { shape, ground, scale, x: { hero, mirecap: queen - 182 * scale, queen } };
}
