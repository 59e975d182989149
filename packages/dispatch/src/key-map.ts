import { BanneretError } from './errors/banneret-error';
import { quote } from './errors/checks';
import { nearestName } from './errors/nearest-name';
import type { KeyInput } from './events';
import { keyNamed, usualNames } from './key-names';

/**
 * Shortcut names, each with the keys that trigger it, such as `{ endTurn: ['e', 'Ctrl+Enter', 'GamepadStart'] }`.
 *
 * A binding is a key or a gamepad's button, after any of `Ctrl+`, `Alt+`, `Shift+` and `Meta+`. Letter case does not count.
 *
 * - A key is its `KeyboardEvent.key`, such as `A`, `ArrowLeft` or `Shift`, or else `Space`, `Numpad1` and their like. Other common
 *   names, such as `Esc`, `KeyA` and `Cmd+S`, work too.
 * - A button is `Gamepad` and one of {@link GAMEPAD_BUTTONS}.
 * - Modifiers must match, apart from Shift on digits and symbols, which need it on some keyboards. `Shift+1` goes by the digit's
 *   place.
 * - Latin layouts such as AZERTY go by the letter. On other layouts, a letter that is not bound counts as the US one in its place.
 * - A name that is no key is refused with the nearest one, except in a stored map, which always loads. A `shortcut` that the map
 *   does not know is no error, and waits to be bound.
 */
export type KeyBindings = Readonly<Record<string, string | readonly string[]>>;

const DEFAULT_BINDINGS: KeyBindings = {
  accept: ['Enter', 'Space', 'GamepadA'],
  cancel: ['Escape', 'GamepadB'],
  up: ['ArrowUp', 'GamepadUp'],
  down: ['ArrowDown', 'GamepadDown'],
  left: ['ArrowLeft', 'GamepadLeft'],
  right: ['ArrowRight', 'GamepadRight'],
  next: 'Tab',
  previous: 'Shift+Tab',
  pageUp: ['PageUp', 'GamepadLT'],
  pageDown: ['PageDown', 'GamepadRT'],
  home: 'Home',
  end: 'End',
  // Browsers keep Ctrl with these keys for their own tabs, so a page needs the ones with Alt.
  nextTab: ['Ctrl+PageDown', 'GamepadRB', 'Alt+PageDown'],
  previousTab: ['Ctrl+PageUp', 'GamepadLB', 'Alt+PageUp'],
  menu: ['ContextMenu', 'Shift+F10', 'GamepadY'],
};

const MODIFIERS = ['Ctrl', 'Alt', 'Shift', 'Meta'];
/** What each of those may be called in a binding. */
const MODIFIER_NAMES = [/ctrl|control/i, /alt|option/i, /shift/i, /meta|cmd|command/i];

/**
 * Reads a binding such as `'Ctrl+Shift+Z'`, `'Space'` or `'+'`. Modifiers may be in any order and letter case. A key that does not
 * exist is refused, unless the binding was `stored`: a player's file must open, so there it is mended if it can be, and kept.
 */
export function parseBinding(binding: string, stored = false): KeyInput {
  const match =
    typeof binding === 'string' &&
    /^((?:(?:ctrl|control|alt|option|shift|meta|cmd|command)\+){0,4})(\w{1,32}|.)$/isu.exec(binding);
  if (!match) refuseBinding(`${quote(binding)} is not a key binding; write it like "e" or "Ctrl+Shift+Z".`);
  const [, prefix = '', name = ''] = match;
  const key = keyNamed(name) ?? (stored ? (nearestName(name, usualNames()) ?? name) : refuseKey(name));
  const [ctrl = false, alt = false, shift = false, meta = false] = MODIFIER_NAMES.map((names) => names.test(prefix));
  if (prefix && key.startsWith('Gamepad') && !stored)
    refuseBinding(`${quote(binding)} would never match, since a gamepad has no modifiers; write ${key} alone.`);
  return { key: /^space$/i.test(key) ? ' ' : key, code: '', repeat: false, ctrl, alt, shift, meta };
}

function refuseKey(name: string): never {
  const meant = nearestName(name, usualNames());
  const fix = meant ? `did you mean ${meant}?` : 'name it as KeyboardEvent.key does, or as GamepadA.';
  refuseBinding(`There is no key ${quote(name)}; ${fix}`);
}

function refuseBinding(message: string): never {
  throw new BanneretError('BAD_KEY_BINDING', message);
}

/** The binding that a key event matches, such as `'Ctrl+Z'`: what a screen for rebinding keys stores. */
export function formatBinding(event: KeyInput): string {
  // The number pad's characters are those of other keys, so only their place tells them apart.
  return bindingOf(event, isOnNumberPad(event) && event.key.length === 1 ? event.code : event.key);
}

function isOnNumberPad({ code }: KeyInput): boolean {
  return code?.startsWith('Numpad');
}

/** What the key map keeps of a binding. A digit keeps its Shift, which then goes by the digit's place on the keyboard. */
function tidy(binding: string, stored: boolean): string {
  const input = parseBinding(binding, stored);
  return bindingOf(input, input.key, /^\d$/.test(input.key));
}

function bindingOf({ ctrl, alt, shift, meta }: KeyInput, key: string, countsShift = false): string {
  const single = key.length === 1 && key !== ' ';
  // Whether "?" or "+" needs Shift depends on the keyboard's layout, so Shift does not count for such keys.
  const symbol = single && key.toLowerCase() === key.toUpperCase();
  const held = [ctrl, alt, shift && (countsShift || !symbol), meta];
  const name = key === ' ' ? 'Space' : single && key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  // A browser counts a modifier as held in its own event.
  const own = key.toLowerCase().replace('control', 'ctrl');
  return [...MODIFIERS.filter((modifier, at) => held[at] === true && modifier.toLowerCase() !== own), name].join('+');
}

/**
 * The `key` of an event, or what a US keyboard has in its place. That is for a letter or digit of another script than Latin, and for
 * what a Mac's Option key makes of one, such as `å` or `∂`.
 */
export function latinKey({ key, code, alt, ctrl }: KeyInput): string {
  const isForeign = /^(?![\d\p{sc=Latn}])[\p{L}\p{M}\p{Nd}]/u.test(key);
  // Windows reports AltGr as Ctrl with Alt.
  const isOptioned = alt && !ctrl && /^(Dead$|\P{ASCII})/u.test(key);
  return ((isForeign || isOptioned) && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
}

/** Whether these are what `toJSON` gave, and not what a programmer wrote. */
function isWholeMap(bindings: KeyBindings): boolean {
  return Object.keys(DEFAULT_BINDINGS).every((name) => Array.isArray(bindings?.[name]));
}

/**
 * Gives keys and gamepad buttons the names that `keyPressed` receives. It starts with the names that the controls use:
 * `accept`, `cancel`, `up`, `down`, `left`, `right`, `next`, `previous`, `pageUp`, `pageDown`, `home`, `end`, `nextTab`,
 * `previousTab` and `menu`.
 */
export class KeyMap {
  readonly #bindings = new Map<string, readonly string[]>();

  constructor(bindings: KeyBindings = {}) {
    this.#set(DEFAULT_BINDINGS, false);
    this.#set(bindings, isWholeMap(bindings));
  }

  /** Replaces the keys of one shortcut. An empty list unbinds it. */
  bind(shortcut: string, keys: string | readonly string[]): void {
    this.#set({ [shortcut]: keys }, false);
  }

  /** Replaces the keys of every shortcut in `bindings`, as they were stored. If one binding is malformed, nothing changes. */
  load(bindings: KeyBindings): void {
    this.#set(bindings, true);
  }

  #set(bindings: KeyBindings, stored: boolean): void {
    if (typeof bindings !== 'object' || !bindings || Array.isArray(bindings))
      refuseBinding(`KeyMap got ${quote(bindings)}; give an object of names and their keys.`);
    const parsed = Object.entries(bindings).map(([shortcut, keys]): [string, string[]] => [
      shortcut,
      [keys].flat().map((binding) => tidy(binding, stored)),
    ]);
    for (const [shortcut, keys] of parsed) this.#bindings.set(shortcut, keys);
  }

  /** The keys of one shortcut. */
  keysFor(shortcut: string): readonly string[] {
    return this.#bindings.get(shortcut) ?? [];
  }

  /**
   * The shortcuts that a key triggers, in the order in which they were first bound. A key of the number pad that is not bound counts as
   * its twin, and a letter of another script as the Latin one in its place.
   */
  shortcutsFor(event: KeyInput): string[] {
    const keys = [isOnNumberPad(event) ? event.code : event.key, event.key, latinKey(event)];
    const digit = event.shift && /^\d$/.exec(event.code ? event.code.replace('Digit', '') : event.key)?.[0];
    const candidates = [...(digit ? [bindingOf(event, digit, true)] : []), ...keys.map((key) => bindingOf(event, key))];
    for (const candidate of new Set(candidates)) {
      const wanted = candidate.toLowerCase();
      const found: string[] = [];
      for (const [shortcut, keys] of this.#bindings)
        if (keys.some((binding) => binding.toLowerCase() === wanted)) found.push(shortcut);
      if (found.length > 0) return found;
    }
    return [];
  }

  /** Every binding as plain data, for {@link KeyMap.load}. */
  toJSON(): Record<string, readonly string[]> {
    return Object.fromEntries(this.#bindings);
  }
}
