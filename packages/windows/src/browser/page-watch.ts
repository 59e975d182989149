import { sameFields } from '@banneret/widgets/internal';
import type { Page } from './page';

/** While an interface paints on every frame, all that the page could have changed is read on only one frame in this many. */
const THOROUGH_EVERY = 8;

/**
 * Says which frames must read the page. No event tells of a new padding, inset or font, and asking for all of those takes longer than
 * moving hundreds of widgets. So a busy interface looks only at its element's box on most frames, and reads the rest if that has changed.
 */
export class PageWatch {
  readonly #page: Page;
  /** How many frames in a row have painted. */
  #busyFrames = 0;
  #seen: readonly unknown[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  notePaint(painted: boolean): void {
    this.#busyFrames = painted ? this.#busyFrames + 1 : 0;
  }

  /** Looks at the element's box, and says whether this frame may go by what the last one read. */
  glance(): boolean {
    if (this.#busyFrames < THOROUGH_EVERY) return false;
    const { target, paused, fitted } = this.#page;
    const { x, y, width, height } = target.getBoundingClientRect();
    const before = this.#seen;
    this.#seen = [x, y, width, height, devicePixelRatio, paused, fitted];
    return this.#busyFrames % THOROUGH_EVERY > 0 && sameFields(this.#seen, before);
  }
}
