import type { EventDispatcher } from '@banneret/dispatch';

/** For each engine with a `modalKeyGuard`: the keys that are down and kept from the game, by code or else by name in lower case. */
export const withheldKeys: WeakMap<EventDispatcher, ReadonlySet<string>> = /* @__PURE__ */ new WeakMap();
