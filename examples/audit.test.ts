import type { Engine, Tabs, WindowBase } from 'banneret';
import { it } from 'vitest';
import { expectNoFindings, LANGUAGES } from '../test/test-support/audit';
import { hudWindow } from './engines/hud';
import { signpost } from './engines/signpost';
import { GalleryWindow } from './gallery/gallery';
import { WarCouncil } from './screens/arabic';
import { Frontier } from './screens/frontier';
import { Hud } from './screens/hud';
import { Inventory } from './screens/inventory';
import { MainMenu } from './screens/main-menu';
import { QuestLog } from './screens/quest-log';
import { Settings } from './screens/settings';

const SCREENS: Record<string, (engine: Engine) => WindowBase> = {
  'main menu': () => new MainMenu(),
  HUD: () => new Hud(),
  inventory: () => new Inventory(),
  'quest log': () => new QuestLog(),
  settings: (engine) => new Settings(engine),
  'war council': () => new WarCouncil(),
  frontier: () => new Frontier(),
  'HUD over an engine': hudWindow,
};
const sizes = [
  { width: 720, height: 320 },
  { width: 360, height: 640 },
];

it.each([
  ['at every size', 'screens', {}],
  ['in a low window and on a narrow phone', 'screens-more', { sizes, languages: { de: LANGUAGES.de! } }],
])('the screens have nothing to stumble on %s', (_, sheet, options) =>
  expectNoFindings(
    sheet,
    ({ engine }, { look }) => {
      for (const [name, create] of Object.entries(SCREENS)) {
        // The war council is written in Arabic, whatever the others speak.
        if (name === 'war council')
          engine.theme = {
            ...engine.theme,
            fontFamily: 'Inter, Arabic',
            boldFontFamily: '"Inter Bold", "Arabic Bold"',
          };
        engine.windows.popWindows(engine.windows.count);
        engine.windows.pushWindow(create(engine));
        look(name);
      }
    },
    options,
  ),
);

it('the gallery has nothing to stumble on', () =>
  expectNoFindings(
    'gallery',
    (ui, { look }) => {
      ui.engine.windows.pushWindow(new GalleryWindow());
      const tabs = ui.getByName<Tabs>('pages');
      for (const tab of ui.getAllByRole('tab').slice(0, tabs.options.length)) {
        tabs.value = tab.describe()!.name;
        look(tabs.value);
      }
    },
    {
      allow: [
        { name: /^Muted, and cut short/, kind: 'cut-text' },
        { name: 'fan', by: 'fan' },
        { name: 'panes', by: 'panes' },
      ],
    },
  ));

it('the signpost fits its board', () =>
  expectNoFindings('signpost', () => signpost(() => {}), { sizes: [{ width: 300, height: 200 }] }));
