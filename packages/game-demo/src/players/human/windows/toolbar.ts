import { Button, type ButtonOptions, bind, Grid, Label } from 'banneret';
import { townsOf } from '../../../rules/game-state';
import { ICONS } from '../art/icons';
import { drawable } from '../art/pen';
import { SHORTCUTS, type Shortcut } from '../preferences';
import type { SeatContext } from '../seat-context';
import type { AdventureCommands } from './adventure-commands';
import { ChatDialog } from './chat';
import { addGlyph } from './pad-legend';
import { isTiny, shapeOf } from './screen-shape';
import { SettingsDialog } from './settings-dialog';

interface ToolOptions extends ButtonOptions {
  /** By default it always is. */
  usable?(): boolean;
  /** What its tooltip adds. */
  remark?(): string;
}

/** Constructs the buttons beside the map, one for each shortcut. */
export function showToolbar(context: SeatContext, commands: AdventureCommands, height: () => number): Grid {
  const { state, colour, local } = context;
  const { map, orders } = commands;
  const { stage } = context.engine;
  const upright = (): boolean => shapeOf(stage) === 'upright';
  const tool = (shortcut: Shortcut, icon: keyof typeof ICONS, onClick: () => void, more?: ToolOptions): Button =>
    createTool(context, shortcut, { icon: drawable(ICONS[icon]), onClick, ...more });
  const forHero = { usable: context.derived(() => context.hero !== undefined) };

  const grid = bind(new Grid({ columns: 5, gap: 4, padding: 4 }), {
    columns: () => (upright() ? 7 : 5),
    theme: () => (isTiny(stage) ? { spacing: 6, fontSize: 13 } : { spacing: 11 }),
  });
  using _ = grid.construction();
  tool('hero', 'helm', () => commands.openHero(), forHero);
  tool('town', 'castle', () => commands.openTown(), {
    usable: context.derived(() => townsOf(state, colour).length > 0),
  });
  tool('spellbook', 'book', () => commands.openSpellbook(), forHero);
  const sleep = tool('sleep', 'moon', () => commands.toggleSleep(), { ...forHero, toggle: true });
  bind(sleep, { checked: () => local.isSleeping(context.hero?.id ?? '') });
  tool('nextHero', 'next', () => commands.nextHero(), forHero);
  tool('level', 'stairs', () => commands.otherLevel(), { usable: () => state.map.levels.length > 1 });
  const unread = context.derived(() => context.unread('chat').length);
  const chat = tool('chat', 'speech', () => context.open(new ChatDialog(context)), {
    remark: () => (unread() > 0 ? `: ${unread()} unread` : ''),
  });
  const badge = new Label({ parent: chat, anchor: { right: 3, top: 0 }, fontSize: 11, bold: true, color: 'accent' });
  bind(badge, { text: () => String(unread()), visible: () => unread() > 0 });
  tool('zoomOut', 'minus', () => map.zoomBy(-1));
  tool('zoomIn', 'plus', () => map.zoomBy(1));
  tool('settings', 'gear', () => context.open(new SettingsDialog(context)));
  const move = tool('move', 'boot', () => orders.walk(), {
    text: 'Move',
    columnSpan: 2,
    usable: context.derived(() => context.acting && orders.pathOf(context.hero)[0]?.day === 0),
  });
  const end = createTool(context, 'endTurn', {
    text: 'End turn',
    variant: 'primary',
    usable: () => commands.canEndTurn,
    onClick: () => void commands.endTurn(),
  });
  const boot = move.icon;
  bind(move, { icon: () => (upright() && isTiny(stage) ? undefined : boot) });
  bind(end, { columnSpan: () => (upright() ? 2 : 3) });
  for (const button of grid.children) bind(button, { height });
  return grid;
}

function createTool(context: SeatContext, shortcut: Shortcut, { usable, remark, ...options }: ToolOptions): Button {
  const [name] = SHORTCUTS[shortcut];
  return bind(addGlyph(new Button({ ariaLabel: name, shortcut, ...options }), shortcut), {
    tooltip: () => `${name} (${context.screen.preferences.choices.keys[shortcut]})${remark?.() ?? ''}`,
    inputEnabled: usable,
  });
}
