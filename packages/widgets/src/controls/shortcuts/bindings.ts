import { BanneretError } from '@banneret/dispatch';
import { checkChoice, quote } from '@banneret/dispatch/internal';
import type { Widget } from '../../widget/widget';

const WORDS = {
  /** What keys and buttons are called, where that is not their name in a binding. */
  keys: {
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
    Escape: 'Esc',
    Control: 'Ctrl',
    Delete: 'Del',
    Insert: 'Ins',
    PageUp: 'PgUp',
    PageDown: 'PgDn',
    ContextMenu: 'Menu',
  } as Readonly<Record<string, string>>,
  /** Spoken before a gamepad's button. */
  pad: 'Pad',
};

/** The keys, or the buttons of a gamepad. */
export type ShortcutDevice = 'keyboard' | 'gamepad';

export function isPadBinding(binding: string): boolean {
  return /^gamepad/i.test(binding);
}

/** What a shortcut is bound to in the engine of `widget`: on one device, or on both. */
export function bindingsOn(widget: Widget, shortcut: string, device: ShortcutDevice | undefined): readonly string[] {
  const all = widget.stage?.events.keyMap.keysFor(shortcut) ?? [];
  return device ? all.filter((binding) => isPadBinding(binding) === (device === 'gamepad')) : all;
}

/** What is written on the keys of a binding, or on its button. A modifier that is bound alone is named once. */
export function labelsOf(binding: string): string[] {
  if (isPadBinding(binding)) return [binding.slice('Gamepad'.length)];
  const keys = binding.split(/\+(?=.)/su);
  return [...new Set(keys.map((key) => (Object.hasOwn(WORDS.keys, key) && WORDS.keys[key]) || key))];
}

export function spokenName(binding: string): string {
  const name = labelsOf(binding).join('+');
  return isPadBinding(binding) ? `${WORDS.pad} ${name}` : name;
}

export function checkShortcut(owner: unknown, shortcut: string, what = 'shortcut'): string {
  if (typeof shortcut === 'string') return shortcut;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(shortcut)} for ${what}; give a name in the key map.`);
}

export function checkDevice(owner: unknown, device: ShortcutDevice | undefined): ShortcutDevice | undefined {
  return device === undefined ? device : checkChoice(owner, 'device', device, ['keyboard', 'gamepad'] as const);
}
