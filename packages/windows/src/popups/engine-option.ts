import { BanneretError } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';
import type { Engine } from '../engine/engine';

/** Refuses what is no engine. A window's `engine` is `undefined` until it is pushed, which is the usual cause. */
export function checkEngine(owner: string, engine: Engine): void {
  if (engine?.windows) return;
  throw new BanneretError(
    'INVALID_OPTION',
    `${owner} got ${quote(engine)} for engine; give an Engine, which a window has once it is pushed.`,
  );
}
