/** What `settings.json` holds. Probabilities and growth are percentages. */
export interface Settings {
  cheatsAllowed: boolean;
  creatures: {
    monthDoubleProbability: number;
    monthPlagueProbability: number;
    weekBonusProbability: number;
    weekBonusGrowth: number;
    deityOfFireGrowth: number;
    neutralGrowthPercent: number;
  };
  neutrals: {
    defendersWithFortProbability: number;
    defendersWithoutFortProbability: number;
    monsterGrowthPercent: number;
    monsterLimit: number;
    freeTilesPerMonster: number;
  };
  simturns: {
    requiredTurns: number;
    optionalTurns: number;
    allowHumanWithAI: boolean;
    ignoreAlliedContacts: boolean;
    countOwnedObjects: boolean;
  };
  /** There is no turn timer while `turnSeconds` and `reserveSeconds` are both 0. */
  timers: { turnSeconds: number; reserveSeconds: number; reconnectGraceSeconds: number; aiTurnSeconds: number };
  /** For generated maps. A null size suits the number of players; `teams` gives each seat's team, or is empty. */
  map: { size: number | null; teams: number[] };
}

/** Every cheat, by category. */
export const CHEATS = {
  localCheats: ['showGrid', 'showReach', 'grayscale'],
  playerTargetedCheats: ['revealMap', 'hideMap', 'giveResources', 'winGame', 'loseGame'],
  townTargetedCheats: ['buildAll', 'fillDwellings'],
  heroTargetedCheats: [
    'giveArmy',
    'levelUp',
    'giveExperience',
    'giveMovement',
    'giveMana',
    'giveSpells',
    'giveArtifacts',
    'teleport',
    'fly',
    'maxLuck',
    'maxMorale',
  ],
} as const;

export type CheatCategory = keyof typeof CHEATS;
export type CheatOf<C extends CheatCategory> = (typeof CHEATS)[C][number];
export type LocalCheat = CheatOf<'localCheats'>;

/** What `cheats.json` holds: each cheat's aliases. */
export type CheatAliases = { [C in CheatCategory]: Partial<Record<CheatOf<C>, string[]>> };
