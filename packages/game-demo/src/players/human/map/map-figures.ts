import { fontOf, type Rect, type Theme } from 'banneret';
import { exploredBy, hasTile } from '../../../rules/fog';
import { type Position, positionOf, tileOf } from '../../../rules/game-map';
import { type Colour, type GameState, type MapObject, ownerOf } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { PathStep } from '../../../rules/pathfinder';
import { creatureArt } from '../art/creatures';
import { RIDER, tintOf } from '../art/heraldry';
import { artifactLook, CHEST, RESOURCE_ART } from '../art/items';
import { type Art, INK } from '../art/pen';
import { GATE, MINE_ART, siteArt, townArt } from '../art/structures';
import type { Sprites } from './sprites';

/** What the interface draws over the land. */
export interface MapMarks {
  /** The id of the selected hero. */
  selected?: string | undefined;
  path?: readonly PathStep[] | undefined;
  /** Tiles to light up. */
  lit?: readonly number[] | undefined;
  grid?: boolean;
  grayscale?: boolean;
}

/** A hero between two tiles. */
export interface Stride {
  hero: string;
  at: Position;
  westward: boolean;
}

/** One painting of the map. The context counts device pixels from the map's corner, and `tiles` is what is in view. */
export interface MapScene {
  ctx: CanvasRenderingContext2D;
  state: GameState;
  player: Colour;
  tiles: Rect;
  z: number;
  size: number;
  sprites: Sprites;
  theme: Theme;
}

const TODAY = '#fffbe8';
const LATER = '#ff9d3a';
const RING: Art = '#ffe68c50! E50 80 46 17\n#ffe68c/4! E50 80 46 17';
const DOT: Art = '$ E50 50 13 13';
const GOAL: Art = '$/4 E50 50 46 46';

/** An object's drawing, its tint, and its height in tiles. */
export function lookOf(state: GameState, object: MapObject): [art: Art, tint: string, scale: number] {
  const tint = tintOf(ownerOf(state, object));
  switch (object.kind) {
    case 'town':
      return [townArt(entry(state.towns, object.town).faction), tint, 2.2];
    case 'mine':
      return [MINE_ART[object.resource], tint, 1.35];
    case 'pile':
      return [RESOURCE_ART[object.resource], tint, 0.72];
    case 'chest':
      return [CHEST, tint, 0.78];
    case 'artifact':
      return [...artifactLook(state.content, object.artifact), 0.7];
    case 'site':
      return [siteArt(object.site), tint, 1.2];
    case 'monster':
      return [creatureArt(object.creature), tint, 1.08];
    case 'gate':
      return [GATE, tint, 1.25];
  }
}

/** Objects and heroes that the player can see, back to front. */
export function paintFigures(scene: MapScene, selected: string | undefined, stride: Stride | undefined): void {
  const { ctx, state, tiles, z, size, sprites } = scene;
  const explored = exploredBy(state, scene.player);
  const riders = Object.values(state.heroes)
    .map((hero) => ({ hero, at: stride?.hero === hero.id ? stride.at : hero.position }))
    .filter(({ at }) => at.z === z && at.x > tiles.x - 1 && at.x < tiles.x + tiles.width)
    .filter(({ at }) => hasTile(explored, tileOf(state.map, { x: Math.round(at.x), y: Math.round(at.y), z })));
  for (let y = tiles.y; y < tiles.y + tiles.height; y++) {
    for (let x = tiles.x; x < tiles.x + tiles.width; x++) {
      const tile = tileOf(state.map, { x, y, z });
      const object = state.objects[tile];
      if (!object || !hasTile(explored, tile)) continue;
      const [art, tint, scale] = lookOf(state, object);
      sprites.stand(ctx, art, (x + 0.5) * size, (y + (scale < 1 ? 0.5 + scale / 2 : 1.02)) * size, scale * size, tint);
    }
    for (const { hero, at } of riders) {
      if (Math.ceil(at.y) !== y) continue;
      ctx.save();
      ctx.translate(Math.round((at.x + 0.5) * size), Math.round((at.y + 1) * size));
      if (hero.id === selected) sprites.stand(ctx, RING, 0, size * 0.12, size * 1.25);
      if (stride?.hero === hero.id && stride.westward) ctx.scale(-1, 1);
      sprites.stand(ctx, RIDER, 0, 0, size * 1.35, tintOf(hero.owner));
      ctx.restore();
    }
  }
}

export function paintGroundMarks({ ctx, state, tiles, z, size }: MapScene, { lit = [], grid }: MapMarks): void {
  ctx.fillStyle = '#b8f0ff50';
  for (const tile of lit) {
    const at = positionOf(state.map, tile);
    if (at.z === z) ctx.fillRect(at.x * size + 1, at.y * size + 1, size - 2, size - 2);
  }
  if (!grid) return;
  ctx.fillStyle = '#00000050';
  for (let x = tiles.x; x < tiles.x + tiles.width; x++) ctx.fillRect(x * size, tiles.y * size, 1, tiles.height * size);
  for (let y = tiles.y; y < tiles.y + tiles.height; y++) ctx.fillRect(tiles.x * size, y * size, tiles.width * size, 1);
}

/** Today's steps are white and later ones amber. On a path of several days, each day's last step bears its number. */
export function paintPath({ ctx, z, size, sprites, theme }: MapScene, path: readonly PathStep[]): void {
  const severalDays = (path.at(-1)?.day ?? 0) > 0;
  ctx.font = fontOf(theme, { bold: true, fontSize: Math.round(size * 0.32) });
  ctx.textAlign = 'center';
  ctx.fillStyle = INK;
  for (const [index, step] of path.entries()) {
    if (step.z !== z) continue;
    const [x, y] = [(step.x + 0.5) * size, (step.y + 0.5) * size];
    const tint = step.day === 0 ? TODAY : LATER;
    const next = path[index + 1];
    const numbered = severalDays && next?.day !== step.day;
    if (!next) sprites.stand(ctx, GOAL, x, y + size * 0.6, size * 1.2, tint);
    // The goal's number stands aside, so as not to hide what is there.
    const aside = next ? 0 : size * 0.42;
    const dot = numbered ? size * 1.8 : size;
    if (next || numbered) sprites.stand(ctx, DOT, x + aside, y - aside + dot / 2, dot, tint);
    if (numbered) ctx.fillText(String(step.day + 1), x + aside, y - aside + size * 0.115);
  }
}
