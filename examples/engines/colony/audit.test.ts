import { SCREEN_SIZES, type ScreenOpener } from 'banneret/testing';
import { it } from 'vitest';
import { expectNoFindings } from '../../../test/test-support/audit';
import { isPhone } from './interface/layout';
import { OPTIONS, startGame } from './test-support/island';

const PANES = { Bag: 'b', Colonist: 'c', Chat: 't', Research: 'r', Work: 'j', Ledger: 'l' };

const walk: ScreenOpener = async (ui, { look }) => {
  const { colony } = startGame(ui);
  Object.assign(colony.stock, { food: 9999, wood: 9999, stone: 9999, lore: 9999 });
  ui.press('2');
  look('hud');
  for (const [step, key] of Object.entries({ ...PANES, Menu: 'p' })) {
    ui.press(key);
    look(step);
    if (step !== 'Menu') ui.press(key);
  }
  ui.engine.frame(600);
  ui.click(ui.getByText('Tutorial'));
  look('tutorial');
};

const options = { ...OPTIONS, languages: { en: {} } };
// What stands in the world passes under the HUD and off the screen.
const WORLD = [
  { name: /^(plates|numbers|markers)$/, kind: 'covered' },
  { name: /^(plates|numbers)$/, kind: 'off-screen' },
] as const;

it('has nothing to stumble on from a tablet to a wide monitor, where no pane covers the HUD', () =>
  expectNoFindings('colony', walk, { ...options, sizes: SCREEN_SIZES.filter((size) => !isPhone(size)), allow: WORLD }));

it('has nothing to stumble on in a phone, where a pane may lie over the bar of goods', () =>
  expectNoFindings('colony-phone', walk, {
    ...options,
    sizes: SCREEN_SIZES.filter(isPhone),
    allow: [...WORLD, ...Object.keys(PANES).map((by) => ({ name: 'goods', kind: 'covered', by }) as const)],
  }));
