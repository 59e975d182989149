import type { KeyMap } from 'banneret';

/** The game's own shortcuts: what each is called, and the keys that it starts with. */
export const SHORTCUTS = [
  { name: 'endTurn', text: 'End turn', keys: ['E', 'GamepadStart'] },
  { name: 'inventory', text: 'Inventory', keys: ['I', 'GamepadX'] },
  { name: 'quests', text: 'Quest log', keys: ['Q'] },
] as const;

/** Binds those that the key map does not know yet, so that the player's choices stay. */
export function addShortcuts(keyMap: KeyMap): void {
  const known = keyMap.toJSON();
  for (const { name, keys } of SHORTCUTS) if (!known[name]) keyMap.bind(name, keys);
}
