import {
  alert,
  Button,
  Column,
  ContextMenu,
  confirm,
  Dialog,
  HoldPopup,
  Inspector,
  Label,
  Menu,
  Popup,
  prompt,
  type Rect,
  Select,
  screenBounds,
  Toast,
  Tooltip,
  transformOf,
  type Widget,
} from 'banneret';
import type { Driver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { seeded } from '../test-support/random';
import { mount } from '../test-support/screen';

const SCREENS = [
  [844, 390, 1],
  [360, 800, 1],
  [390, 720, 1.25],
  [1280, 720, 2],
] as const;
const CORNERS = [
  { left: 0, top: 0 },
  { right: 0, top: 0 },
  { left: 0, bottom: 0 },
  { right: 0, bottom: 0 },
  'center',
] as const;

const words = (count: number) => 'The ferryman waits. '.repeat(count);
const names = (count: number) => Array.from({ length: count }, (_, at) => `Choice ${at}`);
const buttons = (count: number, width?: number) =>
  new Column({ gap: 4, width }).build(() => names(count).map((text) => new Button({ text })));
const overlayTop = (ui: Driver) => ui.engine.windows.overlay.children.at(-1)!;
const topWindow = (ui: Driver) => ui.engine.windows.topWindow()!;
const byEscape = (ui: Driver) => ui.press('Escape');
const byButton = (name: string) => (ui: Driver) => ui.click(ui.getByRole('button', { name }));

interface Kind {
  /** `size` runs from 1 to 30. */
  open(ui: Driver, owner: Select, size: number): unknown;
  find(ui: Driver): Widget;
  close(ui: Driver): unknown;
  /** Whether it opens beside its owner, and whether it can shrink to stay clear of it. */
  beside?: 'always' | 'if there is room';
}

const dialog = (options: object, content: (size: number) => unknown): Kind => ({
  open: (ui, _, size) =>
    ui.engine.windows.pushWindow(new Dialog({ title: 'Tavern', ...options }).build(() => content(size))),
  find: topWindow,
  close: byButton('Close'),
});

const KINDS: Record<string, Kind> = {
  alert: { open: (ui, _, size) => alert(ui.engine, words(size * 5)), find: topWindow, close: byButton('OK') },
  confirm: {
    open: (ui, _, size) =>
      confirm(ui.engine, {
        title: 'Sure?',
        text: words(size),
        cancelText: 'No, keep all of them here',
        okText: 'Yes, send them all home',
      }),
    find: topWindow,
    close: byButton('Yes, send them all home'),
  },
  prompt: { open: (ui, _, size) => prompt(ui.engine, words(size)), find: topWindow, close: byButton('Cancel') },
  'a large dialog': dialog({ width: 620, height: 500 }, (size) => buttons(Math.min(size, 11), 580)),
  'a long dialog': dialog({}, buttons),
  'a placed dialog': dialog({ x: 500, y: 300, minWidth: 400 }, (size) => new Label({ text: words(size), wrap: true })),
  'a list': { open: (_, owner) => owner.open(), find: overlayTop, close: byEscape, beside: 'always' },
  'a menu': {
    open: (_, owner, size) => new Menu({ owner, items: names(size).map((text) => ({ text })) }),
    find: overlayTop,
    close: byEscape,
    beside: 'always',
  },
  'a nested menu': {
    open: (ui, owner, size) => {
      const above = new Menu({ owner, items: [{ text: 'More', items: names(size).map((text) => ({ text })) }] });
      ui.click(ui.getByRole('menuitem', { within: above }));
    },
    find: overlayTop,
    close: (ui) => {
      ui.press('Escape');
      ui.press('Escape');
    },
  },
  'a context menu': {
    open: (ui, parent, size) => {
      new ContextMenu({ parent, items: names(size).map((text) => ({ text: text + words(size % 4) })) });
      ui.click(parent, { button: 'right' });
    },
    find: overlayTop,
    close: byEscape,
  },
  'a popup': {
    open: (_, owner, size) => new Popup({ owner, padding: 8 }).build(() => buttons(size, size * 20 + 90)),
    find: overlayTop,
    close: byEscape,
    beside: 'if there is room',
  },
  'a held popup': {
    open: (ui, parent, size) => {
      new HoldPopup({ parent, content: () => new Label({ text: words(size), wrap: true }) });
      ui.pointerDown(parent, { button: 'right' });
    },
    find: overlayTop,
    close: (ui) => ui.pointerUp({ x: 1, y: 1 }, { button: 'right' }),
  },
  'a tooltip': {
    open: (ui, owner, size) => {
      owner.tooltip = words(size);
      ui.press('Tab');
      ui.advance(520);
    },
    find: overlayTop,
    close: (ui) => (ui.engine.events.focused as Widget).blur(),
    beside: 'if there is room',
  },
  'a tooltip of widgets': {
    open: (ui, parent, size) => {
      new Tooltip({ parent, content: () => buttons(size, size * 20 + 90) });
      ui.press('Tab');
      ui.advance(520);
      ui.press('ContextMenu');
    },
    find: overlayTop,
    close: (ui) => ui.press('ContextMenu'),
    beside: 'if there is room',
  },
  toasts: {
    open: (ui, _, size) => names(4).map(() => new Toast({ engine: ui.engine, text: words(size), duration: 30 })),
    find: overlayTop,
    close: (ui) => ui.advance(32),
  },
  'the inspector': {
    open: (ui) => new Inspector({ engine: ui.engine, flashDamage: false }),
    find: overlayTop,
    close: byButton('Close inspector'),
  },
};

const overlap = (a: Rect, b: Rect) =>
  Math.min(
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  );
const below = (widget: Widget): Widget[] => widget.children.flatMap((child) => [child, ...below(child)]);

it.each(Object.entries(KINDS))('keeps %s on the screen, and lets it be closed', (_name, kind) => {
  const { int, chance } = seeded(1);
  for (const [width, height, scale] of SCREENS) {
    const { ui, window } = mount(() => {}, { width, height, scale });
    const { stage } = ui.engine;
    for (const anchor of CORNERS) {
      const size = int(1, 30);
      const owner = new Select({ parent: window, anchor, options: names(size), ariaLabel: 'Owner' });
      if (chance(0.3)) transformOf(owner).scale = 0.8;
      ui.advance(0);
      kind.open(ui, owner, size);
      ui.advance(0);
      const top = kind.find(ui);
      const check = () => {
        const where = `size ${size} from ${JSON.stringify(anchor)} on ${stage.width} × ${stage.height}`;
        const expectOnScreen = (widget: Widget) => {
          const { x, y, width, height } = widget.pos;
          expect(
            Math.max(-x, -y, x + width - stage.width, y + height - stage.height),
            `${widget}, ${where}`,
          ).toBeLessThan(0.01);
        };
        expect(top.disposed, where).toBe(false);
        expectOnScreen(top);
        for (const part of below(top)) {
          if (part instanceof Label && part.parent === top)
            expect(part.pos.x + part.width, where).toBeLessThanOrEqual(stage.width);
          if (!(part instanceof Button) || !part.focusable) continue;
          part.scrollIntoView();
          if (part.width < stage.width - 50) expectOnScreen(part);
          else expect(overlap(part.pos, top.pos), where).toBeGreaterThan(part.height - 0.01);
        }
        if (!kind.beside) return;
        const own = screenBounds(owner);
        const room =
          Math.max(own.y, stage.height - own.y - own.height) >= top.height + 6 ||
          Math.max(own.x, stage.width - own.x - own.width) >= top.width + 6;
        if (room || kind.beside === 'always') expect(overlap(own, top.pos), where).toBeLessThanOrEqual(0);
        expect(overlap(own, top.pos), where).toBeGreaterThan(-6.01);
      };
      check();
      ui.host.resize(ui.host.height, ui.host.width);
      ui.engine.frame(0);
      check();
      kind.close(ui);
      ui.advance(0);
      expect(top.disposed).toBe(true);
      owner.dispose();
      ui.host.resize(width, height);
    }
  }
});
