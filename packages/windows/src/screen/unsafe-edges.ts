import type { Rect, Size } from '@banneret/dispatch';
import { checkObject, clamp } from '@banneret/dispatch/internal';
import type { Insets, Padding } from '@banneret/widgets';
import { toInsets } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import type { Host } from '../engine/host';
import { contentBoxOf } from './content-box';
import { hostPages } from './host-pages';
import { displays } from './placement';
import { safeAreaInsetsOf } from './safe-area-insets';

const given: WeakMap<Host, Insets> = /* @__PURE__ */ new WeakMap();

/**
 * Says how far a notch or a system bar reaches in from each edge of the display, in the display's CSS pixels. It is for tests,
 * and for a shell that knows better than the browser. `undefined` leaves it to the browser again.
 */
export function setSafeAreaInsets(engine: Engine, insets: Padding | undefined): void {
  const host = checkObject('setSafeAreaInsets', "the engine's host", engine?.host);
  if (insets === undefined) given.delete(host);
  else given.set(host, toInsets('setSafeAreaInsets', insets ?? Number.NaN, 'an inset'));
}

/** How far the unsafe parts of the display reach into a host's screen, in the units of `stage`. */
export function unsafeEdgesOf(host: Host, stage: Size): Insets {
  const page = hostPages.get(host)?.page;
  const insets = given.get(host) ?? (page ? safeAreaInsetsOf(page) : toInsets(host, 0));
  const { size, screen } = page ? viewportOf(page.target) : (displays.get(host) ?? wholeOf(host));
  const edges = overlapOf(insets, size, screen);
  const [across, down] = [stage.width / screen.width, stage.height / screen.height];
  return {
    left: edges.left * across || 0,
    top: edges.top * down || 0,
    right: edges.right * across || 0,
    bottom: edges.bottom * down || 0,
  };
}

/** How far strips along the edges of `outer` reach into `box`. What hangs out of `outer` does not count. */
export function overlapOf({ left, top, right, bottom }: Insets, outer: Size, box: Rect): Insets {
  const reach = (strip: number, gap: number): number => clamp(strip - gap, 0, strip);
  return {
    left: reach(left, box.x),
    top: reach(top, box.y),
    right: reach(right, outer.width - box.x - box.width),
    bottom: reach(bottom, outer.height - box.y - box.height),
  };
}

function viewportOf(target: Element): { size: Size; screen: Rect } {
  const { innerWidth, innerHeight } = target.ownerDocument.defaultView ?? window;
  return { size: { width: innerWidth, height: innerHeight }, screen: contentBoxOf(target) };
}

function wholeOf({ width, height }: Host): { size: Size; screen: Rect } {
  return { size: { width, height }, screen: { x: 0, y: 0, width, height } };
}
