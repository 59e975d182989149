import { darkTheme, type Theme, type WindowBase } from 'banneret';
import { createDriver, type Driver } from 'banneret/testing';
import { fonts, withInter } from './fonts';

/** A screen that shows `window` in the bundled font, so that it is the same on every machine. */
export function studio(width: number, height: number, window: WindowBase, theme: Theme = darkTheme): Driver {
  const ui = createDriver({ width, height, fonts, theme: withInter(theme), background: theme.surface });
  ui.engine.windows.pushWindow(window);
  ui.advance(0);
  return ui;
}
