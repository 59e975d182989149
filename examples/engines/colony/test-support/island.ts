import { createRequire } from 'node:module';
import type { Driver } from 'banneret/testing';
import { type Game, KEYS } from '../interface/game';
import { openHud } from '../interface/hud';
import { FONTS, theme } from '../interface/theme';
import { Camera } from '../scene/camera';
import { Colony } from '../simulation/colony';

const fileOf = (name: string) => createRequire(import.meta.url).resolve(`@fontsource/inter/files/${name}`);
const fonts = Object.fromEntries(Object.entries(FONTS).map(([family, name]) => [family, fileOf(name)]));

export const OPTIONS = { theme, keys: KEYS, fonts };
export const TAUGHT = { 'farthing-isle.1.taught': 'true' };

/** Starts the game on a driver, with no scene. `stored` stands for the browser's store. */
export function startGame(ui: Driver, stored: Record<string, string> = { ...TAUGHT }, more: Partial<Game> = {}): Game {
  const colony = new Colony(7);
  const storage = () => ({
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: string) => void (stored[key] = value),
  });
  const seen = { camera: new Camera(), portraitOf: () => undefined };
  const game = { engine: ui.engine, colony, selected: colony.people[0]!, storage, ...seen, ...more };
  openHud(game);
  ui.advance(0);
  return game;
}
