import type { RawInput, Rect, Size } from '@banneret/dispatch';
import type { TextFieldState } from '@banneret/widgets';
import type { Host, HostLink } from '../engine/host';
import { DISPLAY } from '../screen/display';
import { PageDisplay } from '../screen/page-display';
import { cover, FLOATING, keepBeside, originOf } from './dom';
import { HiddenField } from './hidden-field';

/** Elements that stand in for the widgets, and take the page's focus for them. */
interface StandIns {
  readonly root: HTMLElement;
  /** An element after all the others, from which Tab leads on into the page. */
  readonly end: HTMLElement;
  /** Brings them up to date if the interface's focus has moved. */
  followFocus(): void;
  /** Whether one of them has the page's focus, and takes the text itself. */
  isTyping(): boolean;
}

export type Interceptor = NonNullable<PageDisplay['interceptor']>;

/** What the parts of a browser host share with one another, and with its screen reader mirror. */
export class Page extends PageDisplay {
  /** The size of the screen, in the host's units. */
  readonly host: Size;
  /** The host's own element beside the target. It holds the hidden field. */
  readonly holder: HTMLElement = document.createElement('div');
  readonly field: HiddenField;
  /** It aborts when the host is disposed. */
  readonly signal: AbortSignal;
  link: HostLink | undefined;
  /** Set by the mirror, for as long as there is one. Both move the page's focus, so each must see the other. */
  mirror: StandIns | undefined;
  /** While this is set, the interface is not shown and hears nothing. */
  paused = false;
  /** The engine's `scale`. */
  scale = 1;

  constructor(host: Size, target: HTMLElement, signal: AbortSignal) {
    super(target);
    this.host = host;
    this.signal = signal;
    this.holder.style.cssText = `${FLOATING}width:0;height:0`;
    this.field = new HiddenField(this);
  }

  /** Listens on the window in the capture phase, ahead of the game, until the host is disposed. */
  on<E extends Event>(types: string, listener: (event: E) => void): void {
    const { target, signal } = this;
    const listen = (source: EventTarget, type: string, once?: boolean): void =>
      source.addEventListener(type, hear, { capture: true, passive: false, signal, once });
    const hear = (event: Event): void => {
      // From outside a closed shadow tree, an event seems aimed at the tree's host. It is heard again when it gets inside.
      for (let root = target.getRootNode() as ShadowRoot; root.mode; root = root.host.getRootNode() as ShadowRoot)
        if (root.mode === 'closed' && root.host === originOf(event)) return listen(root, event.type, true);
      listener(event as E);
    };
    for (const type of types.split(' ')) listen(target.ownerDocument.defaultView ?? window, type);
  }

  /** Dispatches an event, and says whether the interface took it. */
  deliver(event: RawInput): boolean {
    if (this.paused && event.type !== 'blur') return false;
    const deliver = (mapped: RawInput): boolean => this.#dispatch(this.fitted?.filter(mapped) ?? mapped);
    return this.interceptor ? this.interceptor(event, deliver) : deliver(event);
  }

  /** The hidden field takes the page's focus when typing begins, or if `insist`, but never from a stand-in. */
  followField(textField: TextFieldState | undefined, insist = false): void {
    const { field, paused } = this;
    if (!(textField || field.element) || this.signal.aborted) return;
    const begun = field.follow(paused ? undefined : textField);
    if (!textField || !field.element) return;
    keepBeside(this.holder, this.target);
    cover(field.element, this.#toViewport(textField.caret));
    if ((begun || insist) && !this.mirror?.isTyping()) field.element.focus({ preventScroll: true });
  }

  #dispatch(event: RawInput): boolean {
    try {
      return !!this.link?.deliver(event);
    } catch (error) {
      // A handler threw, so the event was the interface's, and must still be kept from the game.
      reportError(error);
      return true;
    }
  }

  #toViewport({ x, y, width, height }: Rect): Rect {
    const box = this.screen;
    const across = (this.scale * box.width) / this.host.width;
    const down = (this.scale * box.height) / this.host.height;
    return { x: box.x + x * across, y: box.y + y * down, width: width * across, height: height * down };
  }
}

/** The page of `host`, if it is in one. */
export function pageOf(host: Host | undefined): Page | undefined {
  const display = host?.[DISPLAY];
  return display instanceof Page ? display : undefined;
}
