import type { RawInput, Rect, Size } from '@banneret/dispatch';
import type { Insets } from '@banneret/widgets';
import type { Display, Placement } from './display';

/** Only CSS knows the safe area, so it is read back from a custom property. */
const INSETS_PROPERTY = '--banneret-safe-area';
const INSETS_VALUE =
  'env(safe-area-inset-left) env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)';

/** Where an element's content is seen, in the viewport's pixels. */
export interface PageBox extends Rect {
  /** Its width as laid out, before any transform. */
  readonly layoutWidth: number;
  /** Its height as laid out. */
  readonly layoutHeight: number;
  /** The screen that it shows, if that is fitted. */
  readonly screen?: Placement;
}

/** What `fitScreen` does to a screen in a page. */
interface PageFit {
  /** The part of the element's box that shows the screen. */
  narrow(box: PageBox): PageBox;
  /** The event that the engine gets in place of `event`. */
  filter(event: RawInput): RawInput;
  end(): void;
}

/** The viewport of the page that a host's element is in. */
export class PageDisplay implements Display {
  /** The element that the player points at: the interface's canvas, or the game's. */
  readonly target: HTMLElement;
  fitted: PageFit | undefined;
  /** Sends other events, or none, in place of `event`, and says whether the interface took it. A screen on a mesh has one. */
  interceptor: ((event: RawInput, deliver: (event: RawInput) => boolean) => boolean) | undefined;
  /** The elements of open inspectors. A click on one leaves the interface's focus where it is. */
  readonly tools = new Set<EventTarget>();
  /** Whether the page is taken to be as the last frame found it. */
  isUnchanged = false;
  #insets: Insets | undefined;
  readonly #computed: CSSStyleDeclaration;

  constructor(target: HTMLElement) {
    this.target = target;
    this.#computed = getComputedStyle(target);
  }

  get size(): Size {
    const { innerWidth, innerHeight } = this.target.ownerDocument.defaultView ?? window;
    return { width: innerWidth, height: innerHeight };
  }

  get screen(): PageBox {
    const box = contentBoxOf(this.target);
    return this.fitted?.narrow(box) ?? box;
  }

  /** The part of the target that shows the screen, from 0 to 1. It is less than all if `fitScreen` has put bars around it. */
  get shareOfTarget(): Rect {
    const room = this.fitted && contentBoxOf(this.target);
    if (!room?.width || !room.height) return { x: 0, y: 0, width: 1, height: 1 };
    const { x, y, width, height } = this.screen;
    const [across, down] = [room.width, room.height];
    return { x: (x - room.x) / across, y: (y - room.y) / down, width: width / across, height: height / down };
  }

  get insets(): Insets | undefined {
    if (!this.isUnchanged) this.#insets = this.#readInsets();
    return this.#insets;
  }

  dispose(): void {
    this.target.style.removeProperty(INSETS_PROPERTY);
  }

  #readInsets(): Insets | undefined {
    const { style } = this.target;
    // The game may replace the whole style of its canvas at any time.
    if (!style.getPropertyValue(INSETS_PROPERTY)) style.setProperty(INSETS_PROPERTY, INSETS_VALUE);
    const lengths = this.#computed.getPropertyValue(INSETS_PROPERTY);
    if (!/[1-9]/.test(lengths)) return undefined;
    const [left = 0, top = 0, right = 0, bottom = 0] = lengths.match(/[\d.]+/g)?.map(Number) ?? [];
    return { left, top, right, bottom };
  }
}

/** The device pixel that a browser rounds an edge to. One on exactly half a pixel is reported a hair to either side. */
export function edgeAt(at: number): number {
  return Math.round(at * devicePixelRatio + 0.004);
}

/** The box inside an element's border and, unless `withPadding` (for a `border-box` element), inside its padding. It is empty if not shown. */
export function contentBoxOf(element: Element, withPadding = false): PageBox {
  const style = getComputedStyle(element);
  const seen = element.getBoundingClientRect();
  const px = (property: string): number => Number.parseFloat(style[property as 'width']) || 0;
  // This runs on many frames, and most elements have no edges to read one by one.
  const bare = style.padding + style.borderWidth === '0px0px';
  const edge = (side: string): number =>
    bare ? 0 : px(`border-${side}-width`) + (withPadding ? 0 : px(`padding-${side}`));
  const axis = (size: 'width' | 'height', start: 'left' | 'top', end: string): [number, number, number] => {
    const before = edge(start);
    const edges = before + edge(end);
    const layout = seen[size] && px(size) - (edges && style.boxSizing === 'border-box' ? edges : 0);
    const zoom = seen[size] / (layout + edges) || 0;
    return [seen[start] + before * zoom, layout * zoom, layout];
  };
  const [x, width, layoutWidth] = axis('width', 'left', 'right');
  const [y, height, layoutHeight] = axis('height', 'top', 'bottom');
  return { x, y, width, height, layoutWidth, layoutHeight };
}
