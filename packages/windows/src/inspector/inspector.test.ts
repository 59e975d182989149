import { Actions, Button, Events, explainClick, Inspector, Panel, Widget, WindowBase } from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

function scene(width = 400) {
  const { ui, window, made } = mount(
    () => new Widget({ name: 'bar', width: 100, height: 50, clip: true }).build(() => new Button({ text: 'Hire' })),
    { width },
  );
  return { ui, window, bar: made, button: made.children[0]! };
}

it.each<[string, (parts: ReturnType<typeof scene>) => unknown]>([
  ['gets the click.', () => {}],
  ['is masked: its ancestor Widget "bar" is disabled.', ({ bar }) => bar.disable()],
  [
    'is masked: it lacks ACTIVATE in its recActions.',
    ({ button }) => Object.assign(button, { recActions: Actions.SHOWALL }).deactivate(),
  ],
  ['is inactive: it was deactivated.', ({ button }) => button.deactivate()],
  [
    'is covered by Panel "veil", which is in front of it in the lists.',
    ({ window }) => new Panel({ parent: window, name: 'veil', anchor: 'fill' }),
  ],
  ['is clipped by Widget "bar"; scroll it into view.', ({ button }) => button.moveBy(0, 60)],
  [
    'is in WindowBase, which is below the window WindowBase "map".',
    ({ ui }) => ui.engine.windows.pushWindow(new WindowBase({ name: 'map' })),
  ],
  ['is greyed out by setInputEnabled(false), so it swallows the click.', ({ bar }) => bar.setInputEnabled(false)],
  ['is not on the LCLICK list; add Events.LCLICK to its used.', ({ button }) => button.removeUsedEvents(Events.LCLICK)],
  ['has no area: it is 0 × 9.', ({ button }) => button.resize(0, 9)],
  ['is in no engine: its window was not pushed, or was popped.', ({ window }) => window.close()],
  ['was disposed.', ({ bar }) => bar.dispose()],
])('explains that a button %s', (sentence, change) => {
  const parts = scene();
  change(parts);
  expect(explainClick(parts.button)).toBe(`Button "Hire" ${sentence}`);
});

it('shows the tree beside the lists, and explains the widget that is picked', () => {
  const { ui, button } = scene(800);
  new Inspector({ engine: ui.engine });
  button.disable();
  ui.advance(300);
  ui.click(ui.getByRole('option', { name: /Button "Hire" · inactive · mask 0/ }));
  expect(ui.queryByText('Button "Hire" is masked: it is disabled.')).toBeDefined();
  button.enable();
  ui.advance(300);
  const lists = ui.getAllByRole('option', { within: ui.getByRole('listbox', { name: /Lists/ }) });
  expect(lists.map((row) => row.describe()?.name.trim())).toEqual([
    'LCLICK (1)',
    'Button "Hire"',
    'HOVER (1)',
    'Button "Hire"',
  ]);
});

it('flashes damage for a moment, comes to rest, and leaves nothing behind', () => {
  const { ui, button } = scene(800);
  const inspector = new Inspector({ engine: ui.engine });
  ui.advance(1000);
  const resting = pixelAt(ui, 8, 8);
  button.redraw();
  ui.advance(32);
  expect(pixelAt(ui, 8, 8)).not.toEqual(resting);
  ui.advance(400);
  expect([pixelAt(ui, 8, 8), ui.engine.frame(16)]).toEqual([resting, false]);
  inspector.dispose();
  expect([ui.engine.windows.overlay.children, ui.engine.stage.timerCount]).toEqual([[], 0]);
  expectEqualsFullRepaint(ui);
});
