import { screenBounds, type Widget } from 'banneret';
import type { Driver } from 'banneret/testing';

/** What a player can do with one device, and no other. */
export interface Device {
  press(widget: Widget): void;
  carry(from: Widget, to: Widget): void;
  /** Says "aa" in a field. */
  say(field: Widget): void;
  /** Moves a pane, or with `corner` resizes it, to the left. */
  nudge(pane: Widget, corner: boolean): void;
  /** Closes the pane that is open. */
  dismiss(): void;
  zoomOut(view: Widget): void;
  /** Moves the camera east. */
  roam(): void;
}

function pointing(ui: Driver, pointer: 'mouse' | 'touch'): Device {
  const press = (widget: Widget) => ui.click(widget, { pointer });
  const dragLeft = (x: number, y: number) => ui.drag({ x, y }, { x: x - 32, y }, { pointer });
  return {
    press,
    carry: (from, to) => (pointer === 'touch' ? [from, to].forEach(press) : ui.drag(from, to)),
    say: (field) => {
      press(field);
      ui.type('aa');
      ui.press('Enter');
    },
    nudge: ({ pos: { x, y, width, height } }, corner) =>
      corner ? dragLeft(x + width - 3, y + height - 3) : dragLeft(x + 120, y + 20),
    dismiss: () => press(ui.getByRole('button', { name: 'Close' })),
    zoomOut: (view) => (pointer === 'touch' ? ui.pinch(view, 0.7) : ui.wheel(view, 100)),
    roam: () => dragLeft(800, 110),
  };
}

/** `step` makes one move of the focus towards a widget. */
function focusing(ui: Driver, step: (goal: Widget) => void, push: (name: 'accept' | 'left') => void) {
  const reach = (goal: Widget) => {
    for (let moves = 0; !goal.focused; moves++) {
      if (moves === 60) throw new Error(`The focus stops at ${ui.engine.events.focused}, short of ${goal}.`);
      step(goal);
    }
  };
  const press = (widget: Widget) => {
    reach(widget);
    push('accept');
  };
  return {
    reach,
    press,
    carry: (from: Widget, to: Widget) => [from, to].forEach(press),
    nudge: (pane: Widget, corner: boolean) => {
      press(ui.getByRole('button', { name: `${corner ? 'Resize' : 'Move'} ${pane.describe()?.name}` }));
      for (const name of ['left', 'left', 'accept'] as const) push(name);
    },
  };
}

function keyboard(ui: Driver): Device {
  const keys = { accept: 'Enter', left: 'ArrowLeft' };
  const device = focusing(
    ui,
    () => ui.press('Tab'),
    (name) => ui.press(keys[name]),
  );
  return {
    ...device,
    say: (field) => {
      device.reach(field);
      ui.type('aa');
      ui.press('Enter');
    },
    dismiss: () => ui.press('Escape'),
    zoomOut: () => ui.press('-'),
    roam: () => {
      ui.keyDown('d');
      ui.advance(50);
      ui.keyUp('d');
    },
  };
}

function gamepad(ui: Driver): Device {
  // It takes the most direct way to the goal that it has tried least often from where it is.
  const tried = new Map<Widget | null, number>();
  let lastGoal: Widget | undefined;
  const step = (goal: Widget) => {
    if (goal !== lastGoal) tried.clear();
    lastGoal = goal;
    const here = ui.engine.events.focused as Widget | null;
    const [from, to] = [screenBounds(here ?? goal), screenBounds(goal)];
    const gains = { Right: to.x - from.x, Left: from.x - to.x, Down: to.y - from.y, Up: from.y - to.y };
    const ways = (['Right', 'Left', 'Down', 'Up'] as const).toSorted((a, b) => gains[b] - gains[a]);
    const visits = tried.get(here) ?? 0;
    tried.set(here, visits + 1);
    ui.gamepad(ways[visits % 4]!);
  };
  const device = focusing(ui, step, (name) => ui.gamepad(name === 'accept' ? 'A' : 'Left'));
  return {
    ...device,
    say: (field) => {
      device.press(field);
      for (const name of ['a', 'a', 'Done']) device.press(ui.getByRole('button', { name }));
    },
    dismiss: () => ui.gamepad('B'),
    zoomOut: () => ui.gamepad('LT'),
    roam: () => {
      ui.stick('right', 1, 0);
      ui.advance(50);
      ui.stick('right', 0, 0);
    },
  };
}

export const DEVICES = {
  mouse: (ui: Driver) => pointing(ui, 'mouse'),
  touch: (ui: Driver) => pointing(ui, 'touch'),
  keyboard,
  gamepad,
};
