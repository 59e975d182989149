import { type Engine, type GamepadButtonName, KeyMap } from 'banneret';
import { lookUp } from '../../rules/lookup';
import { fieldsOf, type KeyValueStorage, StoredRecord } from './storage';
import { THEMES, type ThemeName } from './themes';

const FORMAT = 1;
export const SCALES = [0.8, 1, 1.25, 1.5];

/** The game's shortcuts: what each is called, and its key until the player picks another. */
export const SHORTCUTS = {
  endTurn: ['End turn', 'E'],
  move: ['Move', 'M'],
  nextHero: ['Next hero', 'N'],
  sleep: ['Sleep', 'Z'],
  hero: ['Hero', 'H'],
  town: ['Town', 'T'],
  spellbook: ['Spellbook', 'B'],
  level: ['Other level', 'U'],
  zoomIn: ['Zoom in', '+'],
  zoomOut: ['Zoom out', '-'],
  chat: ['Chat', 'C'],
  settings: ['Settings', 'O'],
} as const;
export type Shortcut = keyof typeof SHORTCUTS;
export const SHORTCUT_NAMES = Object.keys(SHORTCUTS) as Shortcut[];

/** The gamepad's buttons on the map, beside those that work the controls. They cannot be changed. */
export const PAD_BUTTONS: Partial<Record<Shortcut | 'erasePath' | 'toTools', GamepadButtonName>> = {
  endTurn: 'Start',
  settings: 'Back',
  nextHero: 'RB',
  zoomOut: 'LT',
  zoomIn: 'RT',
  hero: 'LS',
  town: 'RS',
  erasePath: 'X',
  toTools: 'LB',
};

interface Choices {
  theme: ThemeName;
  scale: number;
  animate: boolean;
  /** Whether End Turn asks first while a hero who is awake has not moved. */
  remind: boolean;
  keys: Record<Shortcut, string>;
}

const DEFAULT_KEYS = Object.fromEntries(SHORTCUT_NAMES.map((name) => [name, SHORTCUTS[name][1]])) as Choices['keys'];

/** Whether a binding is well formed, and is none of the keys that work the controls. */
export function isFreeKey(binding: unknown): binding is string {
  if (typeof binding !== 'string') return false;
  const map = new KeyMap();
  const taken = Object.values(map.toJSON()).flat();
  try {
    map.bind('wanted', binding);
  } catch {
    return false;
  }
  return !map.keysFor('wanted').some((key) => taken.includes(key));
}

/** How one person likes the interface, in every game. Making it, or changing it, applies it to the engine. */
export class Preferences {
  readonly #engine: Engine;
  readonly #record: StoredRecord;
  #choices: Choices;

  constructor(engine: Engine, storage: KeyValueStorage) {
    this.#engine = engine;
    this.#record = new StoredRecord(storage, 'settings', FORMAT);
    const { theme, scale, animate, remind, keys } = this.#record.read();
    this.#choices = {
      theme: typeof theme === 'string' && Object.hasOwn(THEMES, theme) ? (theme as ThemeName) : 'Oak',
      scale: SCALES.find((each) => each === scale) ?? 1,
      animate: animate !== false,
      remind: remind !== false,
      keys: DEFAULT_KEYS,
    };
    for (const shortcut of SHORTCUT_NAMES) {
      const key = fieldsOf(keys)[shortcut];
      if (isFreeKey(key)) this.#choices.keys = this.#keysWith(shortcut, key);
    }
    this.#apply();
  }

  get choices(): Readonly<Choices> {
    return this.#choices;
  }

  set(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#record.write(this.#choices);
    this.#apply();
  }

  /** A shortcut that had the key gets this one's old key, so that each always has one of its own. */
  bind(shortcut: Shortcut, key: string): void {
    this.set({ keys: this.#keysWith(shortcut, key) });
  }

  resetKeys(): void {
    this.set({ keys: DEFAULT_KEYS });
  }

  #keysWith(shortcut: Shortcut, key: string): Choices['keys'] {
    const { keys } = this.#choices;
    const rival = SHORTCUT_NAMES.find((name) => keys[name] === key);
    return { ...keys, ...(rival && { [rival]: keys[shortcut] }), [shortcut]: key };
  }

  #apply(): void {
    const { theme, scale, animate, keys } = this.#choices;
    const engine = this.#engine;
    engine.theme = THEMES[theme];
    engine.background = THEMES[theme].background;
    engine.scale = scale;
    engine.reducedMotion = animate ? undefined : true;
    engine.events.keyMap.load(keys);
    for (const [shortcut, button] of Object.entries(PAD_BUTTONS))
      engine.events.keyMap.bind(shortcut, [lookUp(keys, shortcut) ?? [], `Gamepad${button}`].flat());
  }
}
