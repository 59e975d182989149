import type { Rect } from '@banneret/dispatch';
import type { Placement } from '../screen/placement';

/** Where an element's content is seen, in the viewport's pixels. */
export interface PageBox extends Rect {
  /** Its width as laid out, before any transform. */
  readonly layoutWidth: number;
  /** Its height as laid out. */
  readonly layoutHeight: number;
  /** The screen that it shows, if that is fitted. */
  readonly screen?: Placement;
}

/** For each element whose screen is fitted: what narrows its box to that screen. */
export const fittings: WeakMap<Element, (box: PageBox) => PageBox> = /* @__PURE__ */ new WeakMap();

/** The device pixel that a browser rounds an edge to. One on exactly half a pixel is reported a hair to either side. */
export function edgeAt(at: number): number {
  return Math.round(at * devicePixelRatio + 0.004);
}

/** The box inside an element's border and padding, or the part of it that a fitted screen takes. It is empty if not shown. */
export function contentBoxOf(element: Element): PageBox {
  const style = getComputedStyle(element);
  const seen = element.getBoundingClientRect();
  const px = (property: string): number => Number.parseFloat(style[property as 'width']) || 0;
  const axis = (size: 'width' | 'height', start: 'left' | 'top', end: string): [number, number, number] => {
    const before = px(`border-${start}-width`) + px(`padding-${start}`);
    const edges = before + px(`border-${end}-width`) + px(`padding-${end}`);
    const layout = seen[size] && px(size) - (style.boxSizing === 'border-box' ? edges : 0);
    const zoom = seen[size] / (layout + edges) || 0;
    return [seen[start] + before * zoom, layout * zoom, layout];
  };
  const [x, width, layoutWidth] = axis('width', 'left', 'right');
  const [y, height, layoutHeight] = axis('height', 'top', 'bottom');
  const box = { x, y, width, height, layoutWidth, layoutHeight };
  return fittings.get(element)?.(box) ?? box;
}

/** The style of an element that {@link cover} places. It undoes what a page's own rules are likely to set. */
export const FLOATING =
  'position:absolute;left:0;top:0;width:64px;height:64px;min-width:0;min-height:0;max-width:none;max-height:none;' +
  'margin:0;border:0;padding:0;outline:0;background:none;box-shadow:none;transform:none;transition:none;pointer-events:none;';

/** Moves a floating element by how far it is from `box`, which is right whatever its ancestors do to it. */
export function cover(element: HTMLElement, box: Rect): void {
  const { style } = element;
  const seen = element.getBoundingClientRect();
  const axis = (size: 'width' | 'height', start: 'left' | 'top', at: number): void => {
    const zoom = seen[size] / Number.parseFloat(style[size]);
    const wanted = Math.max(1, box[size]);
    if (!zoom || Math.abs(at - seen[start]) + Math.abs(wanted - seen[size]) < 0.1) return;
    style[start] = `${Number.parseFloat(style[start]) + (at - seen[start]) / zoom}px`;
    style[size] = `${wanted / zoom}px`;
  };
  axis('width', 'left', box.x);
  axis('height', 'top', box.y);
}

/** Keeps a floating element right after `target` in the page, so that it is stacked, scrolled and hidden with it. */
export function keepBeside(element: HTMLElement, target: Element): void {
  if (element.parentNode !== target.parentNode) target.after(element);
  const { position, zIndex } = getComputedStyle(target);
  element.style.position = position === 'fixed' ? position : 'absolute';
  element.style.zIndex = zIndex;
}

/** The focused element of the document or shadow tree that `element` is in. */
export function focusNear(element: Element): Element | null {
  return (element.getRootNode() as Document).activeElement;
}
