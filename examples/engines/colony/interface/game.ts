import type { Engine, ImageSource } from 'banneret';
import type { Camera } from '../scene/camera';
import type { Colony, Unit } from '../simulation/colony';

/** All that the interface is given. */
export interface Game {
  readonly engine: Engine;
  readonly colony: Colony;
  readonly camera: Camera;
  readonly portraitOf: (unit: Unit) => ImageSource | undefined;
  /** A browser may refuse even to hand this out. */
  readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>;
  selected: Unit;
}

const POWERS = { volley: ['1', 'GamepadX'], mend: ['2'], rally: ['3'], feast: ['4'], beacon: ['5'] };
const PANES = { bag: ['B'], colonist: ['C'], chat: ['T'], research: ['R'], work: ['J'], ledger: ['L'] };
const CAMERA = { north: ['W'], west: ['A'], south: ['S'], east: ['D'] };
const COLONISTS = { before: ['Q', 'GamepadLB'], after: ['E', 'GamepadRB'] };
export const KEYS = { ...POWERS, ...PANES, ...CAMERA, ...COLONISTS, pause: ['P', 'GamepadStart'] };

export function select(game: Game, unit: Unit | undefined): void {
  game.selected = unit ?? game.selected;
  game.camera.lookAt(game.selected);
}

/** What was stored under a name. It may be anything, and is `undefined` if it is missing or cannot be read. */
export function recall(game: Game, name: string): unknown {
  try {
    return JSON.parse(game.storage().getItem(`farthing-isle.1.${name}`) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(game: Game, name: string, value: unknown): void {
  try {
    game.storage().setItem(`farthing-isle.1.${name}`, JSON.stringify(value));
  } catch {
    // With a full or a blocked store, the game goes on and forgets.
  }
}
