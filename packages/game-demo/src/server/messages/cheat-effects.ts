import { slotFor, withStack } from '../../rules/army';
import { isOpenGround } from '../../rules/board';
import { type Bonus, buildingsOf, creaturesOf } from '../../rules/content';
import { type Position, positionOf, tileCount } from '../../rules/game-map';
import {
  areAllies,
  type Colour,
  type GameState,
  type Hero,
  playerOf,
  playersInGame,
  type Town,
} from '../../rules/game-state';
import { experienceForLevel, MAX_FORTUNE, MAX_LEVEL, MAX_MOVEMENT, withArtifacts } from '../../rules/hero';
import { entry } from '../../rules/lookup';
import type { HeroChanges } from '../../rules/packs';
import { type Refusal, refuse } from '../../rules/requests';
import type { CheatOf } from '../../rules/settings';
import type { GameContext } from '../game-context';
import type { Actions } from '../world/actions';
import type { Careers } from '../world/careers';
import type { Referee } from '../world/referee';
import { surveyRealm } from '../world/sight';
import type { Travel } from '../world/travel';

export interface CheatTools {
  game: GameContext;
  actions: Actions;
  careers: Careers;
  referee: Referee;
  travel: Travel;
}

/** Checks a cheat's words and subjects without changing anything, and returns what carries it out. */
export type Cheat<Subject> = (tools: CheatTools, subjects: Subject[], words: string[]) => (() => void) | Refusal;

const MAX_AMOUNT = 1_000_000;
const TAKES_NOTHING = refuse('BAD_ARGUMENT', 'That cheat takes nothing after it but a colour, "ai" or "all".');

function plain<Subject>(effect: (tools: CheatTools, subject: Subject) => void): Cheat<Subject> {
  return (tools, subjects, words) => {
    if (words.length > 0) return TAKES_NOTHING;
    return () => {
      for (const subject of subjects) effect(tools, subject);
    };
  };
}

function counting<Subject>(
  usual: number,
  effect: (tools: CheatTools, subject: Subject, amount: number) => void,
): Cheat<Subject> {
  return (tools, subjects, [word = String(usual), ...rest]) => {
    const amount = /^\d+$/.test(word) && rest.length === 0 ? Number(word) : 0;
    if (amount < 1 || amount > MAX_AMOUNT) {
      return refuse('BAD_ARGUMENT', `That cheat takes one whole number from 1 to ${MAX_AMOUNT}.`);
    }
    return plain<Subject>((_, subject) => effect(tools, subject, amount))(tools, subjects, []);
  };
}

function change({ game }: CheatTools, hero: Hero, changes: HeroChanges): void {
  game.sendAndApply({ type: 'SetHero', hero: hero.id, changes });
}

function gift(bonus: Bonus): Cheat<Hero> {
  return plain((tools, hero) => change(tools, hero, { gifts: { ...hero.gifts, ...bonus } }));
}

export const PLAYER_CHEATS: Record<CheatOf<'playerTargetedCheats'>, Cheat<Colour>> = {
  revealMap: plain(({ game }, player) => {
    game.sendAndApply({ type: 'SetFog', team: playerOf(game.state, player).team, explored: true });
  }),
  hideMap: plain(({ game }, player) => {
    game.sendAndApply({ type: 'SetFog', team: playerOf(game.state, player).team, explored: false });
    for (const { colour } of playersInGame(game.state)) {
      if (areAllies(game.state, player, colour)) surveyRealm(game, colour);
    }
  }),
  giveResources: counting(100, ({ game }, player, amount) => {
    game.sendAndApply({ type: 'ChangeResources', player, change: { gold: amount * 1000, wood: amount, ore: amount } });
  }),
  winGame: ({ referee }, players, words) => (words.length > 0 ? TAKES_NOTHING : () => referee.declareWinners(players)),
  loseGame: plain(({ referee }, player) => referee.eliminate(player, 'cheat')),
};

export const TOWN_CHEATS: Record<CheatOf<'townTargetedCheats'>, Cheat<Town>> = {
  buildAll: plain(({ game, actions }, town) => {
    for (const building of buildingsOf(game.state.content, town.faction)) {
      if (!town.buildings.includes(building)) actions.build(town, building);
    }
  }),
  fillDwellings: counting(100, ({ game }, town, amount) => {
    const stock = Object.fromEntries(Object.entries(town.stock).map(([creature, count]) => [creature, count + amount]));
    game.sendAndApply({ type: 'SetStock', town: town.id, stock });
  }),
};

export const HERO_CHEATS: Record<CheatOf<'heroTargetedCheats'>, Cheat<Hero>> = {
  giveArmy,
  levelUp: counting(1, ({ game, careers }, hero, levels) => {
    const needed = experienceForLevel(game.state.content, Math.min(MAX_LEVEL, hero.level + levels));
    careers.setExperience(hero, Math.max(hero.experience, needed));
  }),
  giveExperience: counting(10_000, ({ careers }, hero, amount) =>
    careers.setExperience(hero, hero.experience + amount),
  ),
  giveMovement: counting(10_000, (tools, hero, amount) => {
    change(tools, hero, { movement: Math.min(MAX_MOVEMENT, hero.movement + amount) });
  }),
  giveMana: counting(500, (tools, hero, amount) => change(tools, hero, { mana: hero.mana + amount })),
  giveSpells: plain((tools, hero) => change(tools, hero, { spells: Object.keys(tools.game.state.content.spells) })),
  giveArtifacts: plain((tools, hero) => {
    const { content } = tools.game.state;
    const owned = [...Object.values(hero.equipped), ...hero.backpack];
    const missing = Object.keys(content.artifacts).filter((artifact) => !owned.includes(artifact));
    change(tools, hero, withArtifacts(content, hero, missing));
  }),
  teleport,
  fly: gift({ flight: 1 }),
  maxLuck: gift({ luck: MAX_FORTUNE }),
  maxMorale: gift({ morale: MAX_FORTUNE }),
};

/** `giveArmy [creature] [count]`. The creature is by default the greatest of the hero's own faction. */
function giveArmy(tools: CheatTools, heroes: Hero[], words: string[]): (() => void) | Refusal {
  const { content } = tools.game.state;
  const named = Object.keys(content.creatures).find((id) => id.toLowerCase() === words[0]);
  if (!named && /^\D/.test(words[0] ?? '')) {
    return refuse('BAD_ARGUMENT', `The creatures are ${Object.keys(content.creatures).join(', ')}.`);
  }
  const creatureFor = (hero: Hero): string =>
    named ?? creaturesOf(content, entry(content.classes, hero.class).faction).at(-1) ?? '';
  const full = heroes.find((hero) => slotFor(hero.army, creatureFor(hero)) < 0);
  if (full) return refuse('NO_ROOM', `${full.name}'s army is full.`);
  return counting<Hero>(50, ({ game }, hero, count) => {
    game.sendAndApply({
      type: 'SetArmy',
      holder: hero.id,
      army: withStack(hero.army, { creature: creatureFor(hero), count }),
    });
  })(tools, heroes, words.slice(named ? 1 : 0));
}

/** `teleport [x y [level]]`, to the open ground nearest that place, which is by default the middle of the map. */
function teleport({ game, travel }: CheatTools, heroes: Hero[], words: string[]): (() => void) | Refusal {
  const { width, height, levels } = game.state.map;
  const [x = width >> 1, y = height >> 1, z = 0] = words.map((word) =>
    /^\d+$/.test(word) ? Number(word) : Number.NaN,
  );
  if (words.length === 1 || words.length > 3 || !(x < width && y < height && z < levels.length)) {
    return refuse(
      'BAD_ARGUMENT',
      `That cheat takes x and y below ${width} and ${height}, and a level below ${levels.length}.`,
    );
  }
  if (!nearestOpenGround(game.state, { x, y, z })) return refuse('BAD_TARGET', 'That level has no open ground.');
  return () => {
    for (const hero of heroes) {
      const to = nearestOpenGround(game.state, { x, y, z });
      if (to) travel.teleport(hero, to);
    }
  };
}

function nearestOpenGround(state: GameState, goal: Position): Position | undefined {
  let best: Position | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let tile = tileCount(state.map) - 1; tile >= 0; tile--) {
    const position = positionOf(state.map, tile);
    const gap = (position.x - goal.x) ** 2 + (position.y - goal.y) ** 2;
    if (position.z !== goal.z || gap > least || !isOpenGround(state, position)) continue;
    best = position;
    least = gap;
  }
  return best;
}
