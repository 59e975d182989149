import { createTheme, darkTheme, type Theme, type WindowBase } from 'banneret';
import { createDriver, type Driver } from 'banneret/testing';
import { arabicFonts, fonts, withInter } from './fonts';

/** A screen that shows `window` in the bundled font, so that it is the same on every machine. */
export function studio(width: number, height: number, window: WindowBase, theme: Theme = darkTheme): Driver {
  const ui = createDriver({ width, height, fonts, theme: withInter(theme), background: theme.surface });
  ui.engine.windows.pushWindow(window);
  ui.advance(0);
  return ui;
}

/** The same, for a screen in Arabic. */
export function arabicStudio(width: number, height: number, window: WindowBase): Driver {
  const theme = createTheme({ fontFamily: 'Inter, Arabic', boldFontFamily: '"Inter Bold", "Arabic Bold"' });
  const ui = createDriver({ width, height, fonts: { ...fonts, ...arabicFonts() }, theme });
  ui.engine.windows.pushWindow(window);
  return ui;
}
