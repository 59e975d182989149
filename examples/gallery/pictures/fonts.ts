import { createRequire } from 'node:module';
import { createTheme, darkTheme, type Theme } from 'banneret';

const inter = (weight: number): string =>
  createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);

/** A bundled font, so that text measures and looks the same on every machine. */
export const fonts: Record<string, string> = { Inter: inter(400), 'Inter Bold': inter(700) };

export const withInter = (base: Theme = darkTheme): Theme =>
  createTheme({ fontFamily: 'Inter, sans-serif', boldFontFamily: '"Inter Bold", sans-serif' }, base);

const arabic = (weight: number): string =>
  createRequire(import.meta.url).resolve(
    `@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-${weight}-normal.woff2`,
  );

/** The letters and digits of Arabic, which Inter lacks. */
export const arabicFonts = (): Record<string, string> => ({ Arabic: arabic(400), 'Arabic Bold': arabic(700) });
