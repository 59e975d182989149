import {
  Button,
  bind,
  Column,
  enableGamepadTyping,
  type Pane,
  RadialProgress,
  Row,
  SafeArea,
  ShortcutGlyph,
  startTimer,
  Tooltip,
  WindowBase,
} from 'banneret';
import { ABILITIES, type Ability } from '../simulation/catalogue';
import { type Colony, RAID_SECONDS, skillOf } from '../simulation/colony';
import { GOODS } from '../simulation/island';
import { type Game, recall, select } from './game';
import { ICONS } from './icons';
import { isPhone } from './layout';
import { openMenu, teach } from './menu';
import { Minimap } from './minimap';
import { buildPanes } from './panes';
import { capital, icon, label, meter, portrait } from './pieces';
import { buildWorld } from './world';

function topBar(colony: Colony): void {
  using _ = new Row({ name: 'goods', style: 'topBar', align: 'center', blocksPointer: true }).construction();
  new Row({ style: 'crest' }).build(() => {
    icon('beacon', 'accent', { width: 32, height: 32 });
    new Column({ gap: 0 }).build(() => {
      label('title', 'Farthing Isle');
      label('note', () => `Day ${colony.day} · ${colony.people.length} colonists`);
    });
  });
  for (const good of GOODS)
    new Row({ gap: 6, align: 'center' }).build(() => {
      new Tooltip({ text: capital(good) });
      icon(good, good, 'good');
      new Column({ style: 'amount' }).build(() => {
        label('strong', () => Math.floor(colony.stock[good]).toLocaleString('en'));
        label(['note', 'roomy'], () => `+${colony.history.at(-1)?.[good]}/min`);
      });
    });
}

function agenda(colony: Colony): void {
  using _ = new Column({ style: 'agenda', blocksPointer: true }).construction();
  label('caps', () => (colony.raiders.length ? 'UNDER ATTACK' : 'ON WATCH'));
  label('body', () => (colony.raiders.length ? `Raiders ashore: ${colony.raiders.length}` : 'A longship is coming'));
  meter('Next raid', 'danger', () => 1 - Math.ceil(colony.ship.due) / RAID_SECONDS);
  label(['caps', { margin: { top: 6 } }], 'RESEARCH');
  label('body', () => colony.study?.tech.name ?? 'The scholars are idle');
  meter('Study', 'lore', () => colony.study?.done ?? 0);
}

function card(game: Game): void {
  const { colony } = game;
  portrait(game);
  using _ = new Column({ grow: 1, basis: 0, gap: 3 }).construction();
  new Row({ gap: 0, align: 'center' }).build(() => {
    label(['title', { grow: 1 }], () => game.selected.name);
    const step = (by: number) => () => select(game, colony.people.at((game.selected.id + by) % colony.people.length));
    new Button({ style: 'step', icon: ICONS.before, tooltip: 'Previous', shortcut: 'before', onClick: step(-1) });
    new Button({ style: 'step', icon: ICONS.after, tooltip: 'Next', shortcut: 'after', onClick: step(1) });
  });
  label(['note', 'roomy'], () => `${game.selected.job} · Skill ${skillOf(game.selected)}`);
  meter('Health', 'success', () => Math.round(game.selected.health) / 100);
}

function abilityButton(colony: Colony, ability: Ability): void {
  const { id, name, about, cost, good, cooldown } = ability;
  const button = new Button({ style: [id, 'ability'], icon: ICONS[id], ariaLabel: name, shortcut: id });
  button.onClick = () => colony.use(ability);
  using _ = bind(button, { inputEnabled: () => colony.canUse(ability) }).construction();
  bind(new RadialProgress({ style: 'cooldown', variant: 'sweep', max: cooldown, color: '#0008' }), {
    visible: () => colony.waitFor(ability) > 0,
    value: () => cooldown - colony.waitFor(ability),
    text: () => `${Math.ceil(colony.waitFor(ability))}`,
  });
  new ShortcutGlyph({ style: 'hint', shortcut: id });
  const content = () =>
    new Column({ gap: 3, padding: 4 }).build(() => {
      label('strong', name);
      label('body', about);
      label(['caps', { color: good }], `${cost} ${good.toUpperCase()} · EVERY ${cooldown} S`);
    });
  new Tooltip({ text: about, content });
}

export function openHud(game: Game): void {
  const { engine, colony } = game;
  const hud = new WindowBase().build((window) => {
    const plates = buildWorld(game);
    using _ = new SafeArea().construction();
    topBar(colony);
    agenda(colony);
    // On a phone, an open pane takes the place of these two.
    const panes: Pane[] = [];
    const visible = (): boolean => !(isPhone(engine.stage) && panes.some((pane) => pane.isOpen));
    bind(new Minimap(game), { visible, time: () => colony.time });
    bind(new Row({ style: 'card', align: 'center', blocksPointer: true }), { visible }).build(() => card(game));
    const abilities = new Row({ style: 'abilities', blocksPointer: true });
    for (const ability of ABILITIES) abilities.build(() => abilityButton(colony, ability));
    const dock = new Row({ style: 'dock', blocksPointer: true });
    panes.push(...buildPanes(game, dock));
    const tutorial = () => teach(game, abilities, dock);
    const onClick = (): void => openMenu(game, plates, tutorial);
    new Button({ parent: dock, style: 'tool', icon: ICONS.pause, tooltip: 'Menu', shortcut: 'pause', onClick });
    if (recall(game, 'taught') !== true) startTimer(window, 600, tutorial);
  });
  engine.windows.pushWindow(hud);
  enableGamepadTyping(engine);
}
