import type { Host } from '../engine/host';
import { hostPages } from '../screen/host-pages';
import type { HiddenField } from './hidden-field';
import type { Page } from './page';

/** Elements that stand in for the widgets, and take the page's focus for them. */
export interface StandIns {
  readonly root: HTMLElement;
  followFocus(): void;
  /** Whether one of them has the page's focus, and takes the text itself. */
  isTyping(): boolean;
}

/** What a host in a page shares with its screen reader mirror. Both move the page's focus, so each must see the other. */
export interface HostParts {
  readonly page: Page;
  readonly field: HiddenField;
  /** Set by the mirror, for as long as there is one. */
  mirrored?: StandIns | undefined;
}

/** The parts of every host that is in a page. They are kept beside the host, so that a subclass may use any name. */
export const hostParts: WeakMap<Host, HostParts> = hostPages as WeakMap<Host, HostParts>;
