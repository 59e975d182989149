import type { PageDisplay } from '../../screen/page-display';
import { element } from './elements';
import { STYLE_SHEET } from './style-sheet';

const POINTER_EVENTS =
  'pointerdown pointermove pointerup pointercancel mousedown mousemove mouseup click auxclick dblclick contextmenu wheel touchstart touchmove touchend touchcancel';
const TEXT_EVENTS =
  'keypress beforeinput input change copy cut paste compositionstart compositionupdate compositionend';

/** The element that holds the inspector in a page. The page's styles do not get in, and the inspector's input does not get out. */
export class ShadowHost {
  readonly element: HTMLElement = element('div', { 'data-banneret-inspector': '' });
  readonly root: ShadowRoot = this.element.attachShadow({ mode: 'open' });
  readonly #display: PageDisplay;
  readonly #life = new AbortController();
  #focusBefore: Element | null;

  /** `onResize` is called when the viewport has changed. */
  constructor(display: PageDisplay, onResize: () => void) {
    const { target } = display;
    const { ownerDocument: page } = target;
    const { signal } = this.#life;
    const view = page.defaultView ?? window;
    this.#display = display;
    this.#focusBefore = page.activeElement;
    // Only what is within a modal dialog or a full-screen element can be used.
    const attach = (): unknown =>
      (target.closest('dialog') ?? page.fullscreenElement ?? page.body).appendChild(this.element);
    attach();
    page.addEventListener('fullscreenchange', attach, { signal });
    view.addEventListener('resize', onResize, { signal });
    // A page's content security policy allows this, where it may forbid a style element.
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STYLE_SHEET);
    this.root.adoptedStyleSheets = [sheet];
    this.element.addEventListener(
      'focusin',
      ({ relatedTarget }) => (this.#focusBefore = relatedTarget as Element | null),
    );
    display.tools.add(this.element);
    this.#keepInputIn(view);
  }

  dispose(): void {
    const hadFocus = this.root.activeElement !== null;
    this.#life.abort();
    this.#display.tools.delete(this.element);
    this.element.remove();
    const before = this.#focusBefore;
    const isUsable = before?.isConnected && before !== before.ownerDocument.body;
    if (hadFocus) (isUsable ? (before as HTMLElement) : this.#display.target).focus({ preventScroll: true });
  }

  /** The game still hears the rest of a drag that it began, and the release of a key that went down outside. */
  #keepInputIn(view: Window): void {
    const options = { capture: true, passive: true, signal: this.#life.signal };
    const keys = new Set<string>();
    let isGamesDrag = false;
    view.addEventListener(
      'pointerdown',
      (event) => (isGamesDrag = !event.composedPath().includes(this.element)),
      options,
    );
    view.addEventListener('pointermove', ({ buttons }) => (isGamesDrag &&= buttons > 0), options);
    const stop = (types: string, isOurs: (event: KeyboardEvent) => boolean): void => {
      const hear = (event: Event): unknown => isOurs(event as KeyboardEvent) && event.stopPropagation();
      for (const type of types.split(' ')) this.element.addEventListener(type, hear, { passive: true });
    };
    stop(POINTER_EVENTS, () => !isGamesDrag);
    stop(TEXT_EVENTS, () => true);
    stop('keydown', ({ code, repeat }) => repeat || keys.add(code).has(code));
    stop('keyup', ({ code }) => keys.delete(code));
  }
}
