import * as z from 'zod';
import { WEEK_TYPES } from '../../rules/calendar';
import { ARTIFACT_SLOTS, BUILDING_KINDS, type Content, creaturesOf, PRIMARY_STATS, STATS } from '../../rules/content';
import { RESOURCES } from '../../rules/resources';
import { amounts, identifier, keyedBy, mistake, oneOf, prose, section, validate, whole } from './schema';

/** The terrains that the map generator paints with. */
const GENERATOR_TERRAINS = ['grass', 'road', 'sand', 'cave', 'forest', 'mountain', 'water', 'rock'];

const described = { name: prose(40), description: prose(300) };
const count = whole(0, 1_000_000);
const positive = whole(1, 10_000);
const names = z.array(prose(40)).min(1);
const bonus = z.partialRecord(z.enum(STATS), whole(0, 10_000));

function table<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Record<string, z.infer<z.ZodObject<Shape>>>> {
  return z
    .record(identifier, section(shape))
    .refine((entries) => Object.keys(entries).length > 0, 'is empty; add at least one entry');
}

/** Checks the content files, each by itself and against the others. `read` takes a file's name. */
export function parseContent(read: (name: string) => { file: string; data: unknown }): Content {
  const files = {
    creatures: read('creatures.json'),
    buildings: read('buildings.json'),
    heroes: read('heroes.json'),
    artifacts: read('artifacts.json'),
    spells: read('spells.json'),
    world: read('world.json'),
    messages: read('messages.json'),
  };
  const parse = <Shape extends z.ZodRawShape>(name: keyof typeof files, shape: Shape): z.infer<z.ZodObject<Shape>> =>
    validate(section(shape), files[name].data, files[name].file);
  // The files refer to each other in a ring, so ids are gathered before any file is checked.
  const idsIn = (name: keyof typeof files, key: string): string[] => Object.keys(Object(Object(files[name].data)[key]));
  const faction = oneOf('faction', idsIn('buildings', 'factions'));
  const building = oneOf('building', idsIn('buildings', 'buildings'));
  const creature = oneOf('creature', idsIn('creatures', 'creatures'));

  const content: Content = {
    ...parse('creatures', {
      creatures: table({
        ...described,
        faction,
        tier: positive,
        attack: count,
        defence: count,
        damage: z
          .tuple([positive, positive])
          .refine(([least, most]) => least <= most, 'must give the least damage first'),
        health: positive,
        speed: positive,
        ranged: z.boolean(),
        growth: positive,
        cost: amounts(0),
      }),
    }),
    ...parse('buildings', {
      factions: table({ ...described, terrain: oneOf('terrain', idsIn('world', 'terrains')), townNames: names }),
      buildings: table({
        ...described,
        kind: z.enum(BUILDING_KINDS),
        faction: faction.optional(),
        cost: amounts(0),
        requires: z.array(building),
        income: amounts(0).optional(),
        creature: creature.optional(),
        defence: count.optional(),
        spells: section({ level: positive, count: positive }).optional(),
        weekType: z.literal('deityOfFire').optional(),
      }),
    }),
    ...parse('heroes', {
      classes: table({
        ...described,
        faction,
        stats: z.record(z.enum(PRIMARY_STATS), count),
        skill: oneOf('skill', idsIn('heroes', 'skills')),
        spells: z.array(oneOf('spell', idsIn('spells', 'spells'))),
        tavernWeights: keyedBy('faction', idsIn('buildings', 'factions'), count),
      }),
      roster: table({ name: prose(40), class: oneOf('class', idsIn('heroes', 'classes')) }),
      spareNames: section({ given: names, epithets: names }),
      skills: table({ ...described, bonus }),
    }),
    ...parse('artifacts', { artifacts: table({ ...described, slot: z.enum(ARTIFACT_SLOTS), bonus }) }),
    ...parse('spells', {
      schools: table(described),
      spells: table({
        ...described,
        school: oneOf('school', idsIn('spells', 'schools')),
        level: positive,
        mana: count,
        effect: z.discriminatedUnion('kind', [
          section({ kind: z.literal('boon'), bonus }),
          section({ kind: z.literal('stride'), movement: positive }),
          section({ kind: z.literal('reveal'), radius: positive }),
          section({ kind: z.literal('conjure'), perPower: amounts(0) }),
          section({ kind: z.literal('summon'), creature, perPower: positive }),
          section({ kind: z.literal('blink'), range: positive }),
          section({ kind: z.literal('recall') }),
        ]),
      }),
    }),
    ...parse('world', {
      terrains: table({ name: prose(40), symbol: z.string().length(1), cost: whole(1, 1000).nullable() }),
      mines: z.record(z.enum(RESOURCES), section({ ...described, income: count })),
      sites: table({ ...described, stat: z.enum(PRIMARY_STATS).optional(), experience: count.optional() }),
      rules: section({
        hireCost: amounts(0),
        maxHeroes: whole(1, 32),
        maxSkills: positive,
        maxSkillRank: positive,
        heroMovement: positive,
        heroSight: whole(1, 50),
        townSight: whole(1, 50),
        manaPerKnowledge: count,
        experienceStep: positive,
        daysWithoutTown: positive,
        startingResources: z.record(z.enum(RESOURCES), count),
        startingBuildings: z.array(building),
      }),
    }),
    ...parse('messages', {
      weeks: z.record(z.enum(WEEK_TYPES), section(described)),
      rumours: z.array(prose(300)).min(1),
    }),
  };

  for (const id of Object.keys(content.factions)) {
    const classes = Object.values(content.classes).filter((heroClass) => heroClass.faction === id);
    if (classes.length < 2) throw mistake(files.heroes.file, ['classes'], `needs two classes of the faction "${id}"`);
    if (creaturesOf(content, id).length === 0) {
      throw mistake(files.creatures.file, ['creatures'], `needs a creature of the faction "${id}"`);
    }
  }
  const missing = GENERATOR_TERRAINS.find((id) => !content.terrains[id]);
  if (missing) throw mistake(files.world.file, ['terrains', missing], 'is missing; the map generator needs it');
  return content;
}
