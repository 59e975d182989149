import { BanneretError } from '@banneret/dispatch';
import { type Description, Widget, wordsOf } from '@banneret/widgets';
import { nodeOf } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { RecentPresses } from '../../guards/double-click-guard';
import { cover, FLOATING, focusNear, isFullScreen, keepBeside } from '../dom';
import { type Page, pageOf } from '../page';
import { activate, openMenu } from './actions';
import { COMPOSITES, languageAttributes, setAttributes } from './aria';
import { MirrorTree, type StandIn } from './mirror-tree';

/** The elements follow a changing picture this often. A change of focus or of window is followed at once. */
const BUSY_MS = 100;
/** A description can change with no new picture, so they are checked this often anyway. */
const IDLE_MS = 1000;
const KEPT_ANNOUNCEMENTS = 5;
/** Events in the mirror's elements, which are the interface's and not the game's. */
const KEPT_EVENTS = `click contextmenu pointerdown pointerup mousedown mouseup keypress beforeinput input copy cut paste
  compositionstart compositionupdate compositionend`;

/** What a {@link ScreenReaderMirror} takes. */
export interface ScreenReaderMirrorOptions {
  /** The name of the region that holds the elements. Default `'Game interface'`. */
  readonly ariaLabel?: string;
}

/**
 * Invisible elements in the page for the top window and the overlay, built from the widgets' descriptions. The focus is
 * kept in step both ways, activating an element operates its control, and announcements are spoken.
 *
 * A text field is a native one, but the widget does the editing. Toasts, tooltips of widgets and `stage.announce` go to live
 * regions. The mirror does not follow a panel that is drawn on a mesh.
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
  readonly #page: Page;
  readonly #root: HTMLElement;
  readonly #tree: MirrorTree;
  readonly #stopObserving: () => void;
  #window: Widget | undefined;
  #focused: Widget | null = null;
  #due = 0;
  readonly #ariaLabel: string | undefined;

  constructor(engine: Engine, { ariaLabel }: ScreenReaderMirrorOptions = {}) {
    const page = pageOf(engine?.host);
    if (!page || page.mirror) {
      throw new BanneretError(
        'INVALID_OPTION',
        'ScreenReaderMirror needs an engine on a BrowserHost that has no mirror yet; give it one.',
      );
    }
    this.#engine = engine;
    this.#page = page;
    const { target, holder } = page;
    const create = (): HTMLElement => target.ownerDocument.createElement('div');
    const [root, widgets, end] = [create(), create(), create()];
    end.tabIndex = -1;
    this.#root = root;
    const polite = Object.assign(create(), { ariaLive: 'polite' });
    const assertive = Object.assign(create(), { ariaLive: 'assertive' });
    root.style.cssText = `${FLOATING}opacity:0;overflow:clip;container-type:size`;
    this.#ariaLabel = ariaLabel;
    this.#nameRoot();
    root.append(widgets, polite, assertive, end);
    this.#tree = new MirrorTree(widgets, page);

    root.addEventListener('click', (event) => this.#act(event, activate));
    root.addEventListener('contextmenu', (event) => this.#act(event, openMenu));
    root.addEventListener('focusin', (event) => this.#focusFromPage(this.#tree.at(event.target)));
    for (const type of KEPT_EVENTS.split(/\s+/)) root.addEventListener(type, (event) => event.stopPropagation());
    for (const parent of [holder, target]) parent.addEventListener('focusin', this.#takeOverTyping);

    page.mirror = {
      root,
      end,
      followFocus: () => this.#follow(false),
      isTyping: () => this.#tree.at(focusNear(root))?.field !== undefined,
    };
    this.#stopObserving = engine.observe({
      onFrame: (_ms, changed) => this.#afterFrame(changed),
      onAnnounce: (text, urgent) => say(urgent ? assertive : polite, text),
      onDispose: () => this.dispose(),
    });
    this.#place();
  }

  /** Removes its elements. The engine's `dispose` calls this. */
  dispose(): void {
    this.#stopObserving();
    this.#root.remove();
    const { target, holder } = this.#page;
    for (const parent of [holder, target]) parent.removeEventListener('focusin', this.#takeOverTyping);
    if (this.#page.mirror?.root === this.#root) this.#page.mirror = undefined;
  }

  #place(): void {
    const { target, paused, screen: box } = this.#page;
    const { parentNode } = this.#root;
    const active = focusNear(this.#root);
    if (!isFullScreen(target)) keepBeside(this.#root, target);
    else if (parentNode !== target) target.append(this.#root);
    // An element that is moved loses the focus.
    if (this.#root.parentNode !== parentNode) this.#tree.at(active)?.element.focus({ preventScroll: true });
    this.#root.style.visibility = box.width && !paused ? '' : 'hidden';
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
    const lit = nodeOf(windows.overlay).scene?.spotlit?.receiver as Widget | undefined;
    const window = lit ? (windows.overlay.contains(lit) ? undefined : lit) : windows.topWindow();
    const focused = events.focused instanceof Widget ? events.focused : null;
    const moved = focused !== this.#focused || window !== this.#window;
    this.#window = window;
    this.#focused = focused;
    if (moved || due) {
      const hadFocus = this.#root.contains(focusNear(this.#root));
      this.#due = performance.now() + (moved ? BUSY_MS : IDLE_MS);
      this.#nameRoot();
      const before = this.#tree.nearest(focused);
      this.#tree.update(window, windows.overlay);
      // A widget that fades in has the focus before it has an element.
      if (moved || hadFocus || before !== this.#tree.nearest(focused)) this.#focusInPage(hadFocus);
      this.#markCurrentItem();
    }
    const standIn = this.#tree.nearest(focused);
    if (standIn?.field) {
      standIn.field.sync();
      this.#tree.place(standIn);
    }
    const { element } = this.#page.field;
    if (element)
      setAttributes(element, {
        'aria-label': focused?.describe()?.name || wordsOf((focused ?? this.#engine).theme).textField,
      });
  }

  /** The host gives the focus to its hidden field, but a screen reader must find the text in the field that has it. */
  readonly #takeOverTyping = ({ target }: Event): void => {
    if (target !== this.#page.field.element) return;
    this.#follow(false);
    this.#tree.nearest(this.#focused)?.field?.focus();
  };

  /** Gives the page's focus to the focused widget's element, unless the player is elsewhere in the page. */
  #focusInPage(hadFocus: boolean): void {
    const { target } = this.#page;
    const hidden = this.#page.field.element;
    const active = focusNear(target);
    if (!hadFocus && active !== target && active !== hidden && !isFocusFree(target.ownerDocument)) return;
    const standIn = this.#tree.nearest(this.#focused);
    if (standIn?.field) standIn.field.focus();
    else if (standIn && !this.#focused?.describeTextField()) {
      if (!standIn.element.hasAttribute('tabindex')) standIn.element.tabIndex = -1;
      standIn.element.focus({ preventScroll: true });
    } else if (hadFocus && (standIn || !this.#root.contains(active) || this.#tree.at(active)?.field)) {
      (hidden ?? target).focus({ preventScroll: true });
    }
  }

  #markCurrentItem(): void {
    const element = this.#tree.nearest(this.#focused)?.element;
    if (!element) return;
    const listId = element.getAttribute('aria-controls');
    const items = listId ? this.#root.querySelector(`#${listId}`) : COMPOSITES.test(element.role ?? '') && element;
    const all = items ? [...items.querySelectorAll('[role]')] : [];
    const first = (test: (item: Description) => boolean | undefined): Element | undefined =>
      all.find((item) => {
        const description = this.#tree.at(item)?.description;
        return description && test(description);
      });
    // Among several selected items, none stands for a current one that has scrolled out of view.
    const isChosen = ({ role, selected, checked }: Description): boolean | undefined =>
      !element.ariaMultiSelectable && (selected || (role === 'radio' && checked));
    const current = first(({ current }) => current) ?? first(isChosen);
    setAttributes(element, { 'aria-activedescendant': current?.id });
  }

  #focusFromPage(standIn: StandIn | undefined): void {
    if (!standIn || standIn === this.#tree.nearest(this.#focused)) return;
    // The focus of an open combobox belongs in its list.
    const { role, expanded } = standIn.widget.describe() ?? {};
    if (standIn.widget.focusable && !(role === 'combobox' && expanded)) standIn.widget.focus();
    this.#follow(role === 'combobox');
  }

  #act(event: Event, action: typeof activate): void {
    const standIn = this.#tree.at(event.target);
    if (!standIn) return;
    if (standIn.widget.focusable) standIn.element.focus({ preventScroll: true });
    // A screen reader's action names its widget, so it cannot be a stray press.
    this.#engine.stage.service(RecentPresses).trust(() => {
      if (action(standIn.widget, this.#engine, this.#page)) event.preventDefault();
    });
    this.#follow(true);
  }

  #nameRoot(): void {
    const name = this.#ariaLabel ?? wordsOf(this.#engine.theme).gameInterface;
    setAttributes(this.#root, { role: 'region', 'aria-label': name, ...languageAttributes(this.#engine.theme) });
  }
}

/** Whether nothing has the focus, in this document or in one that frames it. */
function isFocusFree(page: Document): boolean {
  return page.activeElement === page.body && (page.hasFocus() || page.defaultView?.parent === page.defaultView);
}

/** Each announcement is a new element, so that the same words are spoken again. */
function say(region: HTMLElement, text: string): void {
  region.append(Object.assign(region.ownerDocument.createElement('div'), { textContent: text }));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstChild?.remove();
}
