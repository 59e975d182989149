import type { OptionDescription } from '@banneret/widgets';
import { refuse } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';

/** Refuses what is no engine. A window's `engine` is `undefined` until it is pushed, which is the usual cause. */
export function checkEngine(owner: unknown, engine: unknown): Engine {
  if ((engine as Engine | undefined)?.windows) return engine as Engine;
  return refuse(owner, 'engine', engine, 'an Engine, which a window has once it is pushed');
}

/** The option of a widget that shows in the overlay of an engine. */
export const ENGINE_OPTION: OptionDescription = {
  kind: 'any',
  required: true,
  implied: 'engine',
  parse: (engine, owner) => checkEngine(owner, engine),
  fixed: 'it shows in the overlay of that engine',
};
