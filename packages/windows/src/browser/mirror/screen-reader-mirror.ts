import { BanneretError, Events } from '@banneret/dispatch';
import { Widget } from '@banneret/widgets';
import type { Engine } from '../../engine/engine';
import { aimAt } from '../../inspector/aim';
import { whyUnreachable } from '../../inspector/explain-click';
import { type HostParts, hostParts } from '../host-parts';
import { contentBoxOf, cover, FLOATING, focusNear, keepBeside } from '../page-box';
import { setAttributes } from './aria';
import { MirrorTree, type StandIn } from './mirror-tree';

/** The elements follow a changing picture this often. A change of focus or of window is followed at once. */
const BUSY_MS = 100;
/** A description can change with no new picture, so they are checked this often anyway. */
const IDLE_MS = 1000;
const KEPT_ANNOUNCEMENTS = 5;
/** The roles that keep the focus themselves while one of their items is the current one. */
const COMPOSITES = /^(grid|listbox|menu|radiogroup|tablist|tree)$/;

/** What a {@link ScreenReaderMirror} takes. */
export interface ScreenReaderMirrorOptions {
  /** The name of the region that holds the elements. Default `'Game interface'`. */
  readonly ariaLabel?: string;
}

/**
 * Invisible elements in the page for the top window and the overlay, built from the widgets' descriptions. The focus is
 * kept in step both ways, activating an element operates its control, and announcements are spoken.
 *
 * @example
 * ```ts
 * import type { Engine } from 'banneret';
 * import { ScreenReaderMirror } from 'banneret/browser';
 *
 * export function makeAccessible(engine: Engine): ScreenReaderMirror {
 *   return new ScreenReaderMirror(engine, { ariaLabel: 'Town screen' });
 * }
 * ```
 */
export class ScreenReaderMirror {
  readonly #engine: Engine;
  readonly #host: HostParts;
  readonly #root: HTMLElement = document.createElement('div');
  readonly #polite: HTMLElement = liveRegion('polite');
  readonly #urgent: HTMLElement = liveRegion('assertive');
  readonly #tree: MirrorTree;
  readonly #stopObserving: () => void;
  #window: Widget | undefined;
  #focused: Widget | null = null;
  #due = 0;
  /** The player last used a real pointer, and so sees the widget's own caret. */
  #byPointer = false;

  constructor(engine: Engine, { ariaLabel = 'Game interface' }: ScreenReaderMirrorOptions = {}) {
    const host = hostParts.get(engine?.host);
    if (!host || host.standIns) {
      throw new BanneretError(
        'INVALID_OPTION',
        'ScreenReaderMirror needs an engine on a BrowserHost that has no mirror yet; give it one.',
      );
    }
    this.#engine = engine;
    this.#host = host;
    const root = this.#root;
    const widgets = document.createElement('div');
    root.style.cssText = `${FLOATING}opacity:0;overflow:clip;container-type:size`;
    setAttributes(root, { role: 'region', 'aria-label': ariaLabel });
    root.append(widgets, this.#polite, this.#urgent);
    this.#tree = new MirrorTree(widgets, host.page);

    root.addEventListener('click', (event) => this.#activate(this.#tree.at(event.target)));
    root.addEventListener('focusin', (event) => this.#focusFromPage(this.#tree.at(event.target)));
    for (const type of ['click', 'pointerdown', 'pointerup', 'mousedown', 'mouseup', 'keypress', 'paste'])
      root.addEventListener(type, (event) => event.stopPropagation());

    host.standIns = {
      root,
      followFocus: () => this.#follow(false),
      isTyping: () => this.#tree.at(focusNear(root))?.field !== undefined,
    };
    this.#stopObserving = engine.observe({
      onInput: ({ type }) => {
        if (type.endsWith('down')) this.#byPointer = type === 'pointerdown';
      },
      onFrame: (_ms, changed) => this.#afterFrame(changed),
      onAnnounce: (text, urgent) => say(urgent ? this.#urgent : this.#polite, text),
      onDispose: () => this.dispose(),
    });
    this.#place();
  }

  /** Removes its elements. The engine's `dispose` calls this. */
  dispose(): void {
    this.#stopObserving();
    this.#root.remove();
    if (this.#host.standIns?.root === this.#root) this.#host.standIns = undefined;
  }

  #place(): void {
    const { target } = this.#host.page;
    const box = contentBoxOf(target);
    keepBeside(this.#root, target);
    this.#root.style.visibility = box.width ? '' : 'hidden';
    cover(this.#root, box);
  }

  #afterFrame(changed: boolean): void {
    const now = performance.now();
    if (changed) this.#due = Math.min(this.#due, now + BUSY_MS);
    this.#place();
    this.#follow(now >= this.#due);
  }

  /** Updates the elements if that is due, or if the focus or the top window has changed. */
  #follow(due: boolean): void {
    const { windows, events } = this.#engine;
    const window = windows.topWindow();
    const focused = events.focused instanceof Widget ? events.focused : null;
    const moved = focused !== this.#focused || window !== this.#window;
    this.#window = window;
    this.#focused = focused;
    if (moved || due) {
      const hadFocus = this.#root.contains(focusNear(this.#root));
      this.#due = performance.now() + (moved ? BUSY_MS : IDLE_MS);
      this.#tree.update(window, windows.overlay);
      if (moved || hadFocus) this.#focusInPage(hadFocus);
      this.#markCurrentItem();
    }
    this.#tree.nearest(focused)?.field?.sync();
    const { element } = this.#host.field;
    if (element) setAttributes(element, { 'aria-label': focused?.describe()?.name || 'Text' });
  }

  /** Gives the page's focus to the focused widget's element, unless the player is elsewhere in the page. */
  #focusInPage(hadFocus: boolean): void {
    const { target, holder } = this.#host.page;
    const active = focusNear(target);
    if (!hadFocus && document.activeElement !== document.body && active !== target && !holder.contains(active)) return;
    const standIn = this.#tree.nearest(this.#focused);
    const typesHidden = this.#focused?.describeTextField() && (!standIn?.field || (this.#byPointer && !hadFocus));
    if (standIn && !typesHidden) {
      if (!standIn.element.hasAttribute('tabindex')) standIn.element.tabIndex = -1;
      standIn.element.focus({ preventScroll: true });
    } else if (hadFocus && (!this.#root.contains(active) || this.#tree.at(active)?.field)) {
      (this.#host.field.element ?? target).focus({ preventScroll: true });
    }
  }

  #markCurrentItem(): void {
    const element = this.#tree.nearest(this.#focused)?.element;
    if (!element) return;
    const listId = element.getAttribute('aria-controls');
    const items = listId ? this.#root.querySelector(`#${listId}`) : COMPOSITES.test(element.role ?? '') && element;
    const current = items ? items.querySelector('[aria-selected=true],[role=radio][aria-checked=true]') : null;
    setAttributes(element, { 'aria-activedescendant': current?.id });
  }

  #focusFromPage(standIn: StandIn | undefined): void {
    if (!standIn || standIn === this.#tree.nearest(this.#focused)) return;
    this.#byPointer = false;
    if (standIn.widget.focusable) standIn.widget.focus();
    this.#follow(false);
  }

  /** Clicks the widget as a pointer would, which works for every control, and for none that is covered or greyed out. */
  #activate(standIn: StandIn | undefined): void {
    if (!standIn) return;
    const { widget, element, field } = standIn;
    if (widget.focusable) element.focus({ preventScroll: true });
    // A click in the middle of these would move the caret or the value, or pick whatever item is there.
    if (field || element.role === 'slider' || COMPOSITES.test(element.role ?? '')) return;
    widget.scrollIntoView();
    const point = whyUnreachable(widget) ? undefined : aimAt(widget);
    if (!point || !isClickable(widget)) return;
    const { scale } = this.#engine;
    const { deliver } = this.#host.page;
    for (const type of ['pointerdown', 'pointerup'] as const) deliver({ type, x: point.x * scale, y: point.y * scale });
    deliver({ type: 'pointerleave' });
    this.#byPointer = false;
    this.#follow(true);
  }
}

/** A click on anything else would fall through to the game. */
function isClickable(widget: Widget | null): boolean {
  return widget !== null && ((widget.used & Events.LCLICK) !== 0 || isClickable(widget.parent));
}

function liveRegion(politeness: string): HTMLElement {
  const region = document.createElement('div');
  region.ariaLive = politeness;
  return region;
}

/** Each announcement is a new element, so that the same words are spoken again. */
function say(region: HTMLElement, text: string): void {
  region.append(Object.assign(document.createElement('div'), { textContent: text }));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstChild?.remove();
}
