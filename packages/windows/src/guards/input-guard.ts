import type { Engine } from '../engine/engine';

/** A rule that keeps some input from the interface or the game, for an engine's `guards` option. */
export type InputGuard = (engine: Engine) => void;
