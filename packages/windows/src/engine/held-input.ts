import type { GamepadSide, KeyInput, KeyMap, Point } from '@banneret/dispatch';
import { refuse } from '@banneret/dispatch/internal';
import { checkEngine } from '../popups/engine-option';
import type { Engine } from './engine';

/**
 * Whether the player is holding a key or a gamepad button of a shortcut, for a game to ask on each frame. Only presses that the
 * interface left to the game count. A key that is not bound with its modifiers counts without them, so Shift does not stop W.
 *
 * @example
 * ```ts
 * import { type Engine, isHeld } from 'banneret';
 *
 * export const steering = (engine: Engine) => Number(isHeld(engine, 'steerRight')) - Number(isHeld(engine, 'steerLeft'));
 * ```
 */
export function isHeld(engine: Engine, shortcut: string): boolean {
  const { events } = checkEngine('isHeld', engine);
  if (typeof shortcut !== 'string') refuse('isHeld', 'shortcut', shortcut, 'a name in the key map');
  return events.router.keyboard.heldKeys.some(
    ({ event, unhandled }) => unhandled && shortcutsOf(events.keyMap, event).includes(shortcut),
  );
}

/**
 * How far a stick leans to the right and down, from -1 to 1, for a game to ask on each frame. It is at rest while the interface
 * has it, as under a modal dialog. Without `pad`, it is that of the gamepad on which it leans most.
 *
 * @example
 * ```ts
 * import { type Engine, stickOf, triggerOf } from 'banneret';
 *
 * export const driving = (engine: Engine) => ({ steer: stickOf(engine, 'left').x, gas: triggerOf(engine, 'right') });
 * ```
 */
export function stickOf(engine: Engine, side: GamepadSide, pad?: number): Point {
  return checkEngine('stickOf', engine).events.router.gameTilts.stick(side, pad);
}

/** How far a trigger is pulled, from 0 to 1, in the same way as {@link stickOf}. */
export function triggerOf(engine: Engine, side: GamepadSide, pad?: number): number {
  return checkEngine('triggerOf', engine).events.router.gameTilts.trigger(side, pad);
}

function shortcutsOf(keyMap: KeyMap, event: KeyInput): string[] {
  const exact = keyMap.shortcutsFor(event);
  return exact.length > 0
    ? exact
    : keyMap.shortcutsFor({ ...event, ctrl: false, alt: false, shift: false, meta: false });
}
