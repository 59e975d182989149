import type { RawInput } from '@banneret/dispatch';
import type { Host } from '../engine/host';

/** A host's place in a page. */
export interface HostPage {
  /** The element that the player points at: the interface's canvas, or the game's. */
  readonly target: HTMLElement;
  /** The host's own element beside the target. It holds the hidden field. */
  readonly holder: HTMLElement;
  /** Dispatches an event, and says whether the interface took it. */
  deliver(event: RawInput): boolean;
}

/** Every host that is in a page. The browser's hosts fill it, so that screens need not import them. */
export const hostPages: WeakMap<Host, { readonly page: HostPage }> = /* @__PURE__ */ new WeakMap();
