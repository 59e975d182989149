import { fileURLToPath } from 'node:url';
import {
  darkTheme,
  highContrastTheme,
  lightTheme,
  modernTheme,
  Picture,
  type Theme,
  Toast,
  WindowBase,
} from 'banneret';
import { NodeHost } from 'banneret/node';
import type { Driver } from 'banneret/testing';
import { WarCouncil } from '../../screens/arabic';
import { ChatBox } from '../../screens/chat-box';
import { Frontier } from '../../screens/frontier';
import { Hud } from '../../screens/hud';
import { Inventory } from '../../screens/inventory';
import { landscape } from '../../screens/landscape';
import { MainMenu } from '../../screens/main-menu';
import { QuestLog } from '../../screens/quest-log';
import { Settings } from '../../screens/settings';
import { GalleryWindow } from '../gallery';
import { pixelTheme } from '../pixel-theme';
import { skinnedTheme } from '../skinned-theme';
import { CONTAINERS, CONTROLS } from '../specimens';
import { gameSheet, openSheet, stateSheet } from './sheets';
import { arabicStudio, studio } from './studio';

const LOOKS: Readonly<Record<string, Theme>> = {
  dark: darkTheme,
  light: lightTheme,
  modern: modernTheme,
  'high-contrast': highContrastTheme,
  skinned: skinnedTheme(new NodeHost({ width: 1, height: 1 })),
  pixel: pixelTheme(new NodeHost({ width: 1, height: 1 })),
};

const backdrop = (): WindowBase => new WindowBase().build(() => new Picture({ image: landscape, anchor: 'fill' }));

function over(width: number, height: number, open: (ui: Driver) => WindowBase): Driver {
  const ui = studio(width, height, backdrop());
  ui.engine.windows.pushWindow(open(ui));
  return ui;
}

function hero(): Driver {
  const ui = studio(1200, 640, new Hud());
  ui.engine.windows.pushWindow(new Inventory(undefined, { modal: false, x: 808, y: 190 }));
  new Toast({ engine: ui.engine, text: 'Maud has reached the bridge.', variant: 'success' });
  ui.hover(ui.getByRole('button', { name: 'Bag 4' }));
  ui.advance(600);
  return ui;
}

function chat(): Driver {
  const window = backdrop();
  const box = new ChatBox((text) => box.add('Aldric', text), {
    parent: window,
    anchor: 'center',
    height: 180,
  });
  const ui = studio(480, 260, window);
  box.add('Maud', 'Riders on the north road.', 'success');
  ui.click(ui.getByRole('textbox'));
  ui.type('How many?\n');
  box.add('Maud', 'A dozen, and they carry no banner. I can hold the bridge for two days.', 'success');
  box.add('[GG] Odo', 'My [b]tags[/b] stay text.', 'danger');
  ui.type('Hold on.\nWe ride at');
  return ui;
}

function arabic(): Driver {
  const ui = arabicStudio(760, 520, backdrop());
  ui.engine.windows.pushWindow(new WarCouncil());
  return ui;
}

function motion(): Driver {
  const ui = studio(1180, 370, new GalleryWindow());
  ui.click(ui.getByRole('tab', { name: 'Motion' }));
  ui.advance(1000);
  ui.click(ui.getByRole('button', { name: 'Race' }));
  ui.hover(ui.getByRole('button', { name: 'Mend' }));
  ui.advance(256);
  return ui;
}

function styles(): Driver {
  const ui = studio(1040, 400, new GalleryWindow());
  ui.click(ui.getByRole('tab', { name: 'Styles' }));
  ui.advance(1000);
  return ui;
}

function frontier(): Driver {
  const ui = studio(960, 480, new Frontier());
  ui.click(ui.getByRole('button', { name: 'Volley' }));
  ui.advance(160);
  return ui;
}

/** A card on its way to an enemy. */
function more(theme: Theme): Driver {
  const ui = studio(900, 500, new GalleryWindow(), theme);
  ui.click(ui.getByRole('tab', { name: 'More' }));
  const { x, y } = ui.getByText('Troll').pos;
  ui.pointerDown(ui.getByRole('button', { name: 'Acid' }));
  ui.hover({ x: x + 88, y: y + 42 });
  ui.advance(300);
  return ui;
}

/** How each picture of the manual is drawn, by the name of its file. */
export const PICTURES: Record<string, () => Driver> = {
  hero,
  motion,
  styles,
  gallery: (): Driver => studio(1040, 500, new GalleryWindow()),
  'screen-main-menu': (): Driver => studio(960, 540, new MainMenu()),
  'screen-hud': (): Driver => studio(960, 540, new Hud()),
  'screen-settings': (): Driver => over(640, 540, (ui: Driver): WindowBase => new Settings(ui.engine, { volume: 70 })),
  'screen-inventory': (): Driver => over(560, 400, (): WindowBase => new Inventory()),
  'screen-quest-log': (): Driver => over(740, 440, (): WindowBase => new QuestLog()),
  'screen-frontier': frontier,
  'screen-chat-box': chat,
  'screen-arabic': arabic,
};

for (const [name, theme] of Object.entries(LOOKS)) {
  PICTURES[`controls-${name}`] = (): Driver => stateSheet(theme, CONTROLS);
  PICTURES[`content-${name}`] = (): Driver => stateSheet(theme, CONTAINERS);
  PICTURES[`more-${name}`] = (): Driver => more(theme);
  PICTURES[`popups-${name}`] = (): Driver => openSheet(theme);
  PICTURES[`game-controls-${name}`] = (): Driver => gameSheet(theme);
}

export const fileOf = (name: string): string =>
  fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url));
