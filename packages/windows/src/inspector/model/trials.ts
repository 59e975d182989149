import type { Size } from '@banneret/dispatch';
import type { Theme } from '@banneret/widgets';
import { layOver } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';

/** The displays that can be tried. */
export const TRIAL_SIZES: Readonly<Record<string, Size>> = {
  'Small phone': { width: 320, height: 568 },
  'Small phone, turned': { width: 568, height: 320 },
  Phone: { width: 390, height: 844 },
  'Phone, turned': { width: 844, height: 390 },
  Tablet: { width: 768, height: 1024 },
  Laptop: { width: 1280, height: 720 },
  'Wide monitor': { width: 2560, height: 1080 },
};

/** The languages that can be tried if the game names none. They change the direction and the numbers, and none of its words. */
export const USUAL_LANGUAGES: Readonly<Record<string, Partial<Theme>>> = {
  'Right to left': { direction: 'rtl', locale: 'ar-EG' },
  'German numbers': { locale: 'de' },
};

/** Lays the tokens of a language over an engine's theme, and returns what takes them off again. */
export function tryLanguage(engine: Engine, tokens: Partial<Theme>): () => void {
  const before = engine.theme;
  engine.theme = layOver(before, tokens);
  const tried = engine.theme;
  return () => {
    const own = Object.keys(tokens).map((token) => [token, before[token as keyof Theme]]);
    const now = engine.theme;
    // An edit may have added a style since. A theme that the game has switched to lacks the tokens, and stays as it is.
    const hasTokens = own.every(([token]) => now[token as keyof Theme] === tried[token as keyof Theme]);
    if (hasTokens) engine.theme = now === tried ? before : { ...now, ...Object.fromEntries(own) };
  };
}
