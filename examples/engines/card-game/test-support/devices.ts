import { screenBounds, toScreen, type Widget } from 'banneret';
import type { Table } from './table';

/** What a player can do with one device, and no other. */
export interface Device {
  press(widget: Widget): void;
  /** Types "ada" into a field. */
  write(field: Widget): void;
  play(card: Widget, target: Widget): void;
  /** Opens a widget's tooltip, and then that of its first keyword. */
  inquire(widget: Widget): Promise<void>;
  /** Leaves the tooltips. */
  back(): void;
  /** Chooses the second option of the radio group. */
  chooseSecond(): void;
}

/** A point on a card of the fan that its neighbour leaves free. */
const edgeOf = (card: Widget) => toScreen(card, { x: card.pos.x + 24, y: card.pos.y + 50 });
const firstLink = ({ ui }: Table) => ui.getAllByRole('link')[0]!;

function mouse(table: Table): Device {
  const { ui, wait } = table;
  return {
    press: (widget) => ui.click(widget),
    write: (field) => {
      ui.click(field);
      ui.type('ada');
    },
    play: (card, target) => ui.drag(edgeOf(card), target),
    inquire: async (widget) => {
      ui.hover(widget);
      await wait();
      ui.hover(firstLink(table));
      await wait();
    },
    back: () => ui.hover({ x: 1, y: 100 }),
    chooseSecond: () => ui.click(ui.getAllByRole('radio')[1]!),
  };
}

function touch(table: Table): Device {
  const { ui, wait } = table;
  let plays = 0;
  return {
    press: (widget) => ui.tap(widget),
    write: (field) => {
      ui.tap(field);
      ui.send({ type: 'text', text: 'ada' });
    },
    play: (card, target) => {
      if (plays++ % 2) return ui.drag(edgeOf(card), target, { pointer: 'touch' });
      ui.tap(edgeOf(card));
      ui.tap(target);
    },
    inquire: async (widget) => {
      ui.longPress(widget);
      await wait();
      ui.tap(firstLink(table));
    },
    back: () => ui.tap({ x: 1, y: 100 }),
    chooseSecond: () => ui.tap(ui.getAllByRole('radio')[1]!),
  };
}

/** The keyboard and the gamepad differ in their buttons, in how they get about, and in how they type. */
function buttons(
  { ui, wait }: Table,
  push: (name: 'accept' | 'cancel' | 'menu') => void,
  step: (goal: Widget, tries: number) => void,
) {
  const reach = (goal: Widget) => {
    for (let tries = 0; !goal.focused; tries++) {
      if (tries === 40) throw new Error(`The focus cannot reach ${goal}:\n${ui.outline()}`);
      step(goal, tries);
    }
  };
  const press = (widget: Widget) => {
    reach(widget);
    push('accept');
  };
  return {
    reach,
    press,
    play: (card: Widget, target: Widget) => [card, target].forEach(press),
    inquire: async (widget: Widget) => {
      reach(widget);
      await wait();
      push('menu');
      await wait();
    },
    back: () => push('cancel'),
  };
}

function keyboard(table: Table): Device {
  const { ui } = table;
  const keys = { accept: 'Enter', cancel: 'Escape', menu: 'Shift+F10' };
  const device = buttons(
    table,
    (name) => ui.press(keys[name]),
    () => ui.press('Tab'),
  );
  return {
    ...device,
    write: (field) => {
      device.reach(field);
      ui.type('ada');
    },
    chooseSecond: () => ui.press('ArrowRight'),
  };
}

function gamepad(table: Table): Device {
  const { ui, button } = table;
  const middle = (widget: Widget) => {
    const { x, y, width, height } = screenBounds(widget);
    return { x: x + width / 2, y: y + height / 2 };
  };
  // It pushes towards the goal, and now and then along the shorter axis, as a player would who is stuck.
  const step = (goal: Widget, tries: number) => {
    const [from, to] = [middle((ui.engine.events.focused as Widget) ?? goal), middle(goal)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const across = Math.abs(dy) < 12 || (Math.abs(dx) >= 12 && Math.abs(dx) > Math.abs(dy) === tries % 3 < 2);
    ui.gamepad(across ? (dx < 0 ? 'Left' : 'Right') : dy < 0 ? 'Up' : 'Down');
  };
  const device = buttons(table, (name) => ui.gamepad(({ accept: 'A', cancel: 'B', menu: 'Y' } as const)[name]), step);
  return {
    ...device,
    write: (field) => {
      device.press(field);
      for (const letter of 'ada') device.press(button(letter));
      ui.gamepad('B');
    },
    chooseSecond: () => {
      ui.gamepad('Right');
      ui.gamepad('A');
    },
  };
}

export const DEVICES = { mouse, touch, keyboard, gamepad };
