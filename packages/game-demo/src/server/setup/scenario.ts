import * as z from 'zod';
import { ARMY_SLOTS } from '../../rules/army';
import { buildingsOf, type Content } from '../../rules/content';
import { MAX_MAP_SIDE, type Position, samePosition } from '../../rules/game-map';
import { COLOURS, type Colour, type Stack } from '../../rules/game-state';
import { MAX_LEVEL, MAX_MOVEMENT } from '../../rules/hero';
import { type Amounts, RESOURCES, type Resource } from '../../rules/resources';
import { quoted, suggest } from '../input-error';
import type { TimedEvent } from '../saved-game';
import { amounts, identifier, keyedBy, mistake, oneOf, prose, section, validate, whole } from './schema';

export const SCENARIO_FORMAT = 1;

export interface ScenarioTown {
  id: string;
  name?: string;
  at: Position;
  faction: string;
  owner?: Colour;
  buildings?: string[];
  garrison?: Stack[];
}

export interface ScenarioHero {
  /** An id from the roster brings its name and class. */
  id?: string;
  name?: string;
  class?: string;
  owner: Colour;
  at: Position;
  army: Stack[];
  level?: number;
  movement?: number;
  mana?: number;
  skills?: Record<string, number>;
  spells?: string[];
  artifacts?: string[];
}

export type ScenarioObject = { at: Position } & (
  | { kind: 'mine'; resource: Resource; owner?: Colour }
  | { kind: 'pile'; resource: Resource; amount: number }
  | { kind: 'chest'; gold: number; experience: number }
  | { kind: 'artifact'; artifact: string }
  | { kind: 'site'; site: string }
  | { kind: 'monster'; creature: string; count: number }
  /** Stands for both ends. */
  | { kind: 'gate'; exit: Position }
);

/** How a game starts. It comes from a file or from the map generator. */
export interface Scenario {
  format: typeof SCENARIO_FORMAT;
  name: string;
  description?: string;
  map: { surface: string[]; underground?: string[] };
  /** In seat order, so the first is red. */
  players: { faction: string; team?: number; resources?: Amounts }[];
  towns: ScenarioTown[];
  heroes: ScenarioHero[];
  objects: ScenarioObject[];
  events: TimedEvent[];
}

type Complain = (path: (string | number)[], complaint: string) => never;

/** Checks the data of a scenario file: its shape, and then that it makes a game. */
export function parseScenario(data: unknown, file: string, content: Content): Scenario {
  const complain: Complain = (path, complaint) => {
    throw mistake(file, path, complaint);
  };
  const { format } = Object(data);
  if (typeof format === 'number' && format > SCENARIO_FORMAT) {
    complain(['format'], `is ${format}, and this version reads format ${SCENARIO_FORMAT}; update the game`);
  }
  const scenario = validate(scenarioSchema(content), data, file);
  checkMap(scenario, content, complain);
  checkPlaces(scenario, content, complain);
  checkReferences(scenario, content, complain);
  return scenario;
}

function scenarioSchema(content: Content): z.ZodType<Scenario> {
  const idOf = (noun: string, table: object): z.ZodType<string> => oneOf(noun, Object.keys(table));
  const at = z
    .array(whole(0, MAX_MAP_SIDE))
    .min(2)
    .max(3)
    .transform(([x = 0, y = 0, z = 0]): Position => ({ x, y, z }));
  const owner = z.enum(COLOURS);
  const count = whole(1, 1_000_000);
  const faction = idOf('faction', content.factions);
  const creature = idOf('creature', content.creatures);
  const artifact = idOf('artifact', content.artifacts);
  const resource = z.enum(RESOURCES);
  const army = z.array(section({ creature, count })).max(ARMY_SLOTS);
  const rows = z.array(z.string().min(1).max(MAX_MAP_SIDE)).min(1).max(MAX_MAP_SIDE);

  const town = section({
    id: identifier,
    name: prose(40).optional(),
    at,
    faction,
    owner: owner.optional(),
    buildings: z.array(idOf('building', content.buildings)).max(100).optional(),
    garrison: army.optional(),
  });
  const hero = section({
    id: identifier.optional(),
    name: prose(40).optional(),
    class: idOf('class', content.classes).optional(),
    owner,
    at,
    army: army.min(1),
    level: whole(1, MAX_LEVEL).optional(),
    movement: whole(0, MAX_MOVEMENT).optional(),
    mana: whole(0, 1_000_000).optional(),
    skills: keyedBy('skill', Object.keys(content.skills), whole(1, content.rules.maxSkillRank)).optional(),
    spells: z.array(idOf('spell', content.spells)).max(100).optional(),
    artifacts: z.array(artifact).max(64).optional(),
  });
  const object = z.discriminatedUnion('kind', [
    section({ kind: z.literal('mine'), at, resource, owner: owner.optional() }),
    section({ kind: z.literal('pile'), at, resource, amount: count }),
    section({ kind: z.literal('chest'), at, gold: count, experience: count }),
    section({ kind: z.literal('artifact'), at, artifact }),
    section({ kind: z.literal('site'), at, site: idOf('site', content.sites) }),
    section({ kind: z.literal('monster'), at, creature, count }),
    section({ kind: z.literal('gate'), at, exit: at }),
  ]);
  const event = section({
    day: count,
    every: count.optional(),
    players: z.array(owner).max(COLOURS.length).optional(),
    town: z.string().optional(),
    title: prose(60),
    text: prose(600),
    resources: amounts(-1_000_000_000).optional(),
    creatures: keyedBy('creature', Object.keys(content.creatures), count).optional(),
  });
  const player = section({ faction, team: whole(1, COLOURS.length).optional(), resources: amounts(0).optional() });
  return section({
    format: z.literal(SCENARIO_FORMAT, `must be the number ${SCENARIO_FORMAT}`),
    name: prose(60),
    description: prose(600).optional(),
    map: section({ surface: rows, underground: rows.optional() }),
    players: z.array(player).min(1).max(COLOURS.length),
    towns: z.array(town).max(128).default([]),
    heroes: z.array(hero).max(256).default([]),
    objects: z.array(object).max(10_000).default([]),
    events: z.array(event).max(256).default([]),
  });
}

function checkMap({ map }: Scenario, content: Content, complain: Complain): void {
  const symbols = Object.values(content.terrains).map(({ symbol }) => symbol);
  const width = map.surface[0]?.length;
  for (const [level, rows] of Object.entries(map)) {
    if (rows.length !== map.surface.length)
      complain(['map', level], `must have ${map.surface.length} rows, as the surface has`);
    for (const [y, row] of rows.entries()) {
      const stray = [...row].find((symbol) => !symbols.includes(symbol));
      if (stray)
        complain(['map', level, y], `holds ${quoted(stray)}, which is no terrain; use one of ${symbols.join(' ')}`);
      if (row.length !== width)
        complain(['map', level, y], `has ${row.length} tiles; give it ${width}, as the first row has`);
    }
  }
}

function checkPlaces({ map, towns, heroes, objects }: Scenario, content: Content, complain: Complain): void {
  const taken = new Map<string, string>();
  const occupy = ({ x, y, z }: Position, list: string, index: number, key: string): void => {
    const symbol = [map.surface, map.underground][z]?.[y]?.[x];
    const terrain = Object.values(content.terrains).find((each) => each.symbol === symbol);
    const path = [list, index, key];
    if (!terrain) complain(path, 'is off the map; x, y and the level all count from 0');
    if (terrain.cost === null) complain(path, `is on ${terrain.name.toLowerCase()}; move it to where heroes can walk`);
    const other = taken.get(`${x},${y},${z}`);
    if (other) complain(path, `is on the same tile as ${other}; move one of them`);
    taken.set(`${x},${y},${z}`, `${list}[${index}]`);
  };
  for (const [index, { at }] of towns.entries()) occupy(at, 'towns', index, 'at');
  for (const [index, object] of objects.entries()) {
    occupy(object.at, 'objects', index, 'at');
    if (object.kind === 'gate') occupy(object.exit, 'objects', index, 'exit');
  }
  for (const [index, { at, owner }] of heroes.entries()) {
    const tile = `${at.x},${at.y},${at.z}`;
    const home = towns.findIndex((town) => town.owner === owner && samePosition(town.at, at));
    if (taken.get(tile) === `towns[${home}]`) taken.delete(tile);
    occupy(at, 'heroes', index, 'at');
  }
}

function checkReferences(scenario: Scenario, content: Content, complain: Complain): void {
  const { players, towns, heroes, objects, events } = scenario;
  const colours = COLOURS.slice(0, players.length);
  const checkColour = (colour: Colour | undefined, path: (string | number)[]): void => {
    if (colour && !colours.includes(colour))
      complain(path, `is "${colour}", who is not playing; use one of ${colours.join(', ')}`);
  };
  const ids = new Set<string>();
  for (const [list, items] of Object.entries({ towns, heroes, objects })) {
    for (const [index, item] of items.entries()) {
      if ('owner' in item) checkColour(item.owner, [list, index, 'owner']);
      if (!('id' in item) || item.id === undefined) continue;
      const clash = ids.has(item.id) || (list === 'towns' && Object.hasOwn(content.roster, item.id));
      if (clash) complain([list, index, 'id'], `is ${quoted(item.id)}, which another hero or town has; choose another`);
      ids.add(item.id);
    }
  }
  for (const [index, { faction, buildings = [] }] of towns.entries()) {
    const foreign = buildings.find((id) => !buildingsOf(content, faction).includes(id));
    if (foreign)
      complain(['towns', index, 'buildings'], `holds "${foreign}", which a ${faction} town cannot have; remove it`);
  }
  const townIds = towns.map(({ id }) => id);
  for (const [index, event] of events.entries()) {
    for (const colour of event.players ?? []) checkColour(colour, ['events', index, 'players']);
    if (event.town !== undefined && !townIds.includes(event.town)) {
      complain(['events', index, 'town'], `names no town; ${suggest(event.town, townIds)}`);
    }
    if (event.creatures && !event.town) complain(['events', index, 'creatures'], 'needs a town to go to; add "town"');
  }
  for (const [index, colour] of colours.entries()) {
    const led = heroes.filter(({ owner }) => owner === colour).length;
    if (led > content.rules.maxHeroes)
      complain(['heroes'], `gives ${colour} more than ${content.rules.maxHeroes}; remove some`);
    if (led === 0 && !towns.some(({ owner }) => owner === colour)) {
      complain(['players', index], `is ${colour}, who owns no town and no hero; give them one`);
    }
  }
}
