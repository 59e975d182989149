import { setImmediate } from 'node:timers/promises';
import { Events, type Point } from 'banneret';
import { armyStrength } from '../../../rules/army';
import { isExplored } from '../../../rules/fog';
import { distance, positionOf, tilesAround } from '../../../rules/game-map';
import { type Hero, heroAt, heroesOf, townsOf } from '../../../rules/game-state';
import { findPath } from '../../../rules/pathfinder';
import { recruitsIn } from '../../../rules/town';
import type { Album } from './album';
import type { Errands } from './errands';

const PHONE = { width: 390, height: 720 };
const TOOLTIP_MS = 600;
/** How far from the hero the path for the picture may end, in tiles. */
const TOUR_RANGE = 16;

/** Shows the album those windows that play alone does not open, if it lacks them. It sends no request. */
export function tourWindows(errands: Errands, album: Album): void {
  const { state, content, colour } = errands.context;
  const [hero] = heroesOf(state, colour).sort((a, b) => armyStrength(content, b.army) - armyStrength(content, a.army));
  const stop = (scene: string, visit: () => void): void => {
    if (album.has(scene)) return;
    visit();
    album.see(scene);
    errands.backToMap();
  };
  if (hero) {
    errands.select(hero.id);
    if (!album.has('map')) tourMap(errands, album, hero);
    stop('hero', () => errands.hands.use('hero'));
    stop('spellbook', () => {
      errands.hands.use('spellbook');
      errands.pick('tab', 'All');
    });
  }
  const [town] = townsOf(state, colour);
  if (town) {
    stop('town', () => errands.openTown(town, 'Build'));
    stop('tavern', () => errands.openTown(town, 'Tavern'));
    const creature = content.creatures[recruitsIn(town)[0]?.creature ?? ''];
    if (creature) {
      stop('recruit', () => {
        errands.openTown(town, 'Recruit');
        errands.push(creature.name);
      });
    }
  }
  stop('settings', () => errands.hands.use('settings'));
  stop('key-bindings', () => {
    errands.hands.use('settings');
    errands.pick('tab', 'Keys');
  });
  if (!hero || !town || album.has('phone-map')) return;
  const { host } = errands.ui;
  const { width, height } = host;
  host.resize(PHONE.width, PHONE.height);
  errands.ui.advance(0);
  stop('phone-map', () => {
    errands.hands.use('zoomOut');
    errands.ui.click(errands.backToMap().minimap.pointOf(town.position));
  });
  stop('phone-town', () => errands.hands.use('town'));
  host.resize(width, height);
  errands.ui.advance(0);
  errands.hands.use('zoomIn');
}

/** Plots a path of several days, and asks about the nearest monster. */
function tourMap(errands: Errands, album: Album, hero: Hero): void {
  const { ui, hands, context } = errands;
  const { state, colour } = context;
  const adventure = errands.backToMap();
  const { map } = adventure;
  const known = Object.values(state.objects)
    .filter(({ position }) => position.z === hero.position.z && isExplored(state, colour, position))
    .sort((a, b) => distance(hero.position, a.position) - distance(hero.position, b.position));
  hands.use('zoomOut');
  ui.click(adventure.minimap.pointOf(hero.position));
  if (map.level !== hero.position.z) hands.use('level');
  const inView = (point: Point): boolean => ui.engine.events.receiverAt(point, Events.LCLICK) === map;
  let goal = { position: hero.position, steps: 0 };
  for (const position of tilesAround(state.map, hero.position, TOUR_RANGE).map((tile) => positionOf(state.map, tile))) {
    const steps =
      inView(map.pointOf(position)) && !heroAt(state, position) ? (findPath(state, hero, position)?.length ?? 0) : 0;
    if (steps > goal.steps) goal = { position, steps };
  }
  if (goal.steps > 0 && !context.local.goalOf(hero.id)) hands.chooseTile(adventure, goal.position);
  const between = (axis: 'x' | 'y'): number => (hero.position[axis] + goal.position[axis]) / 2;
  ui.click(adventure.minimap.pointOf({ ...hero.position, x: between('x'), y: between('y') }));
  album.see('map');

  const sight = known.find(({ kind, position }) => kind === 'monster' && inView(map.pointOf(position))) ?? hero;
  ui.pointerDown(map.pointOf(sight.position), { button: 'right' });
  album.see('popup');
  ui.pointerUp(map.pointOf(sight.position), { button: 'right' });
  ui.hover(ui.getByRole('button', { name: 'Spellbook' }));
  ui.advance(TOOLTIP_MS);
  album.see('tooltip');
  hands.use('zoomIn');
  ui.press('Escape');
  ui.press('Delete');

  const gate = Object.values(state.objects).find(
    ({ kind, position }) => kind === 'gate' && position.z > 0 && isExplored(state, colour, position),
  );
  if (!gate) return;
  if (map.level === 0) hands.use('level');
  ui.click(adventure.minimap.pointOf(gate.position));
  album.see('underground');
}

/** Types lines into the chat, each once the last has been answered. */
export async function chat(errands: Errands, lines: readonly string[], album: Album): Promise<void> {
  errands.hands.use('chat');
  for (const line of lines) {
    errands.ui.type(`${line}\n`);
    while (errands.context.waiting) await setImmediate();
  }
  if (errands.ui.queryByRole('button', { name: 'Vote yes' })) {
    album.see('chat');
    errands.push('Vote yes');
    while (errands.context.waiting) await setImmediate();
  }
  errands.backToMap();
}
