import { type Pane, screenBounds, type WorldLayer, type ZoomView } from 'banneret';
import { createDriver } from 'banneret/testing';
import { expect, it } from 'vitest';
import type { Game } from './interface/game';
import { NAMES, TECHS } from './simulation/catalogue';
import { Colony, type Unit } from './simulation/colony';
import { DEVICES } from './test-support/devices';
import { OPTIONS, startGame, TAUGHT } from './test-support/island';

function start(stored: Record<string, string> = { ...TAUGHT }, more?: Partial<Game>, size = [1024, 640]) {
  const ui = createDriver({ ...OPTIONS, width: size[0], height: size[1], reducedMotion: true });
  const game = startGame(ui, stored, more);
  const button = (name: string) => ui.getByRole('button', { name });
  const pane = (name: string) => ui.getByRole<Pane>('dialog', { name });
  return { ui, game, colony: game.colony, button, pane };
}

it.each(Object.entries(DEVICES))('is played by %s alone', async (_, deviceOf) => {
  const stored: Record<string, string> = {};
  const { ui, game, colony, button, pane } = start(stored);
  const device = deviceOf(ui);
  const settle = async () => {
    await new Promise(setImmediate);
    ui.engine.frame(700);
  };
  const press = async (name: string) => {
    device.press(button(name));
    await settle();
  };

  await settle();
  ui.getByText(/^Raiders come by sea/);
  const [wood, [raider]] = [colony.stock.wood, colony.raiders];
  const health = raider!.health;
  device.press(button('Volley'));
  expect([colony.stock.wood, button('Volley').inputEnabled]).toEqual([wood - 40, false]);
  expect(ui.getByName('numbers').children.map((number) => number.describe()?.name)).toContain(
    `${raider!.health - health}`,
  );
  await settle();
  await press('Bag');
  expect(stored).toEqual(TAUGHT);

  device.carry(button('Bag 1'), button('Gear 1'));
  expect([game.selected.gear[0]?.name, colony.bag[0]]).toEqual(['Last Ember', undefined]);
  const { x, y, width, height } = pane('Bag').pos;
  device.nudge(pane('Bag'), false);
  device.nudge(pane('Bag'), true);
  expect(JSON.parse(stored['farthing-isle.1.bag']!)).toEqual({ x: x - 32, y, width: width - 32, height });
  device.dismiss();
  await settle();

  await press('Research');
  const lore = colony.stock.lore;
  await press('Oak Mills');
  expect([colony.study?.tech.name, colony.stock.lore]).toEqual(['Oak Mills', lore - 90]);
  const tree = ui.getByRole<ZoomView>('region', { name: 'Technologies' });
  device.zoomOut(tree);
  expect(tree.zoom).toBeLessThan(0.9);
  device.dismiss();
  await settle();

  await press('Chat');
  device.say(ui.getByRole('textbox', { name: 'Message' }));
  ui.getByText(/^You +aa$/);
  device.dismiss();
  await settle();

  await press('Next');
  expect(game.selected).toBe(colony.people[1]);
  device.roam();
  expect(game.camera.x).toBeGreaterThan(game.selected.x);

  const plates = ui.getByName('plates');
  await press('Menu');
  device.press(ui.getByRole('switch', { name: 'Nameplates' }));
  await press('Resume');
  expect([ui.queryByRole('dialog'), plates.visible]).toEqual([undefined, false]);
});

it('chooses a colonist by a nameplate, and follows the game under the menu', () => {
  const { ui, game, colony } = start();
  const scholar = Object.assign(colony.people[5]!, { x: 26, z: 3, goal: { x: 36, z: 3 } });
  ui.advance(100);
  const plate = ui.getByName<WorldLayer<Unit>>('plates').widgetOf(scholar)!;
  ui.click(plate);
  expect(game.selected).toBe(scholar);
  const { x } = screenBounds(plate);
  ui.press('p');
  for (let step = 0; step < 8; step++) colony.step(250);
  ui.advance(16);
  expect(screenBounds(plate).x).toBeGreaterThan(x + 15);
});

it('gives a colonist another job in the table of work, which also follows their gear', () => {
  const { ui, colony, button } = start();
  ui.press('j');
  ui.click(ui.getByRole('combobox', { name: 'Job of Belda' }));
  ui.engine.frame(600);
  ui.click(ui.getByRole('option', { name: 'Mason' }));
  expect(colony.people[1]).toMatchObject({ name: 'Belda', job: 'Mason' });
  for (const key of 'jb') ui.press(key);
  ui.drag(button('Bag 1'), button('Gear 1'));
  ui.press('j');
  ui.getByRole('row', { name: `Ara Guard ${colony.people[0]!.talent + 9}` });
});

it('says why a study cannot start, and takes no lore for it', () => {
  const { ui, colony, button } = start();
  colony.stock.lore = 89;
  ui.press('r');
  ui.click(button('Oak Mills'));
  ui.getByText('Oak Mills needs 90 lore.');
  expect([colony.study, colony.stock.lore]).toEqual([undefined, 89]);
});

it('shows what a player types as it was typed', () => {
  const { ui } = start();
  ui.press('t');
  ui.click(ui.getByRole('textbox'));
  ui.type('[/b][link=x]1');
  ui.press('Enter');
  ui.getByText(/^You +\[\/b\]\[link=x\]1$/);
});

it('opens a pane where it was left, within a screen that has become smaller', () => {
  const stored = { ...TAUGHT, 'farthing-isle.1.chat': '{"x":500,"y":90,"width":300,"height":200}' };
  for (const [size, x] of [
    [[1024, 640], 500],
    [[320, 568], 20],
  ] as [number[], number][]) {
    const { ui, pane } = start(stored, {}, size);
    ui.press('t');
    expect({ ...pane('Chat').pos }).toEqual({ x, y: 90, width: 300, height: 200 });
  }
});

it('ignores stored values that are damaged, and a store that is blocked', () => {
  const damaged = {
    bag: '{"x":1',
    colonist: 'null',
    chat: '{"x":"5","y":5,"width":300,"height":200}',
    research: '{"x":5,"y":5,"width":-1,"height":1e999}',
    work: '[]',
    ledger: '{"x":5,"parent":7}',
  };
  const stored = Object.entries(damaged).map(([name, value]) => [`farthing-isle.1.${name}`, value]);
  const blocked = () => {
    throw new Error('Access is denied.');
  };
  const places = [start({}, { storage: blocked }), start({ ...TAUGHT, ...Object.fromEntries(stored) })].map(
    ({ ui, pane }) => {
      for (const key of 'bctrjl') ui.press(key);
      DEVICES.mouse(ui).nudge(pane('Ledger'), false);
      return ui.getAllByRole('dialog').map(({ pos }) => ({ ...pos }));
    },
  );
  expect(places[0]).toHaveLength(6);
  expect(places[1]).toEqual(places[0]);
});

it('tells one story for one seed, in which the raids are beaten and nobody is lost', () => {
  const [first, second] = [new Colony(3), new Colony(3)].map((colony) => {
    while (colony.time < 200) colony.step(250);
    return colony;
  });
  expect(first!.people).toEqual(second!.people);
  expect([first!.people.length, new Set(NAMES).size, TECHS.length]).toEqual([200, 200, 150]);
  expect(first!.raiders.length).toBeLessThanOrEqual(9);
});
