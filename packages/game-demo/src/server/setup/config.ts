import * as z from 'zod';
import type { Content } from '../../rules/content';
import { MAX_MAP_SIDE } from '../../rules/game-map';
import { COLOURS } from '../../rules/game-state';
import { CHEATS, type CheatAliases, type Settings } from '../../rules/settings';
import { quoted, suggest } from '../input-error';
import { mistake, section, validate, whole } from './schema';

export interface Config {
  settings: Settings;
  cheats: CheatAliases;
  content: Content;
}

/** The format of `settings.json` and `cheats.json`. A file that names none is of the first. */
const CONFIG_FORMAT = 1;

export const MIN_GENERATED_SIDE = 36;

const percent = z.number().min(0).max(100);
const seconds = z.number().min(0).max(86_400);

const settingsSchema: z.ZodType<Settings> = section({
  cheatsAllowed: z.boolean(),
  creatures: section({
    monthDoubleProbability: percent,
    monthPlagueProbability: percent,
    weekBonusProbability: percent,
    weekBonusGrowth: whole(0, 1000),
    deityOfFireGrowth: whole(0, 1000),
    neutralGrowthPercent: percent,
  }),
  neutrals: section({
    defendersWithFortProbability: percent,
    defendersWithoutFortProbability: percent,
    monsterGrowthPercent: percent,
    monsterLimit: whole(1, 1_000_000),
    freeTilesPerMonster: whole(10, 1_000_000),
  }),
  simturns: section({
    requiredTurns: whole(0, 1_000_000),
    optionalTurns: whole(0, 1_000_000),
    allowHumanWithAI: z.boolean(),
    ignoreAlliedContacts: z.boolean(),
    countOwnedObjects: z.boolean(),
  }),
  timers: section({
    turnSeconds: seconds,
    reserveSeconds: seconds,
    reconnectGraceSeconds: seconds,
    aiTurnSeconds: seconds.min(1),
  }),
  map: section({
    size: whole(MIN_GENERATED_SIDE, MAX_MAP_SIDE).nullable(),
    teams: z.array(whole(1, COLOURS.length)).max(COLOURS.length),
  }),
});

const alias = z
  .string()
  .trim()
  .normalize()
  .max(40)
  .regex(/^[^\s!\p{Cc}][^\s\p{Cc}]*$/u, 'must be one word that does not start with "!"');

function categorySchema(cheats: readonly string[]): z.ZodType<Partial<Record<string, string[]>>> {
  const shape = Object.fromEntries(cheats.map((cheat) => [cheat, z.array(alias).max(100).optional()]));
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [key = ''] = issue.keys;
      const home = Object.entries(CHEATS).find(([, names]) => names.some((name) => name === key));
      return home
        ? `is in the wrong category; move it to "${home[0]}"`
        : `is not a known cheat; ${suggest(key, cheats)}`;
    },
  });
}

const cheatsSchema: z.ZodType<CheatAliases> = section({
  localCheats: categorySchema(CHEATS.localCheats),
  playerTargetedCheats: categorySchema(CHEATS.playerTargetedCheats),
  townTargetedCheats: categorySchema(CHEATS.townTargetedCheats),
  heroTargetedCheats: categorySchema(CHEATS.heroTargetedCheats),
});

/** Checks the data of a `settings.json`, laid over `base` if there is one. */
export function parseSettings(data: unknown, file: string, base?: Settings): Settings {
  const settings = validate(settingsSchema, overlay(base, withoutFormat(data, file)), file);
  const { monthDoubleProbability: double, monthPlagueProbability: plague } = settings.creatures;
  if (double + plague > 100) {
    const complaint = `(${double}) and "creatures.monthPlagueProbability" (${plague}) are shares of one roll; lower them to 100 or less in sum`;
    throw mistake(file, ['creatures', 'monthDoubleProbability'], complaint);
  }
  return settings;
}

/** Checks the data of a `cheats.json`, laid over `base` if there is one. */
export function parseCheats(data: unknown, file: string, base?: CheatAliases): CheatAliases {
  const cheats = validate(cheatsSchema, overlay(base, withoutFormat(data, file)), file);
  const owners = new Map<string, string>(
    Object.values(CHEATS).flatMap((names) => names.map((name) => [name.toLowerCase(), name])),
  );
  for (const [category, table] of Object.entries(cheats)) {
    for (const [cheat, aliases] of Object.entries<string[]>(table)) {
      for (const word of aliases) {
        const owner = owners.get(word.toLowerCase()) ?? cheat;
        if (owner !== cheat) {
          throw mistake(
            file,
            [category, cheat],
            `shares the alias ${quoted(word)} with "${owner}"; remove it from one of them`,
          );
        }
        owners.set(word.toLowerCase(), cheat);
      }
    }
  }
  return cheats;
}

function withoutFormat(data: unknown, file: string): unknown {
  if (!isTable(data) || !('format' in data)) return data;
  const { format, ...rest } = data;
  if (format === CONFIG_FORMAT) return rest;
  const complaint =
    typeof format === 'number' && format > CONFIG_FORMAT
      ? `is ${format}, and this version reads format ${CONFIG_FORMAT}; update the game`
      : `must be the number ${CONFIG_FORMAT}`;
  throw mistake(file, ['format'], complaint);
}

/** Objects merge key by key. Anything else, a list included, replaces what was there. */
function overlay(base: unknown, top: unknown): unknown {
  if (!isTable(base) || !isTable(top)) return top;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(top)) merged.set(key, overlay(merged.get(key), value));
  return Object.fromEntries(merged);
}

function isTable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
