import { BanneretError } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';
import { type Cancel, screenBounds, Widget } from '@banneret/widgets';
import { checkOptions } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';
import { contentBoxOf } from '../screen/page-display';
import { type Page, pageOf } from './page';

/** Less than this, in CSS pixels, is a scroll bar. */
const MIN_KEYBOARD = 30;

/** What {@link avoidKeyboard} takes. */
export interface AvoidKeyboardOptions {
  /** The room between the field and the keyboard, in CSS pixels. Default 8. */
  readonly margin?: number;
}

/**
 * Slides the canvas up while an on-screen keyboard would cover the focused field, and back afterwards. With `over`, the game's
 * canvas slides too. Returns the function that ends this, as disposing of the engine does.
 */
export function avoidKeyboard(engine: Engine, options: AvoidKeyboardOptions = {}): Cancel {
  const page = pageOf(engine?.host);
  if (!page) throw new BanneretError('INVALID_OPTION', 'avoidKeyboard needs an engine in a page; use a BrowserHost.');
  const { target } = page;
  const table = { margin: { kind: 'number', min: 0, default: 8 } } as const;
  const { margin } = checkOptions<{ margin: number }>('avoidKeyboard', table, options);
  let lift = 0;
  let slide: Animation | undefined;
  let stageHeight = engine.stage.height;

  const liftTo = (wanted: number): void => {
    if (Math.abs(wanted - lift) < 0.5) return;
    lift = Math.round(wanted * devicePixelRatio) / devicePixelRatio;
    slide?.cancel();
    // An animation adds to the page's own styles, and leaves nothing behind.
    const translate = `0 ${-lift / zoomAround(target)}px`;
    slide = wanted ? target.animate({ translate }, { fill: 'forwards', composite: 'add' }) : undefined;
  };
  const onFrame = (): void => {
    const { focused } = engine.events;
    const field = focused instanceof Widget && focused.describeTextField() ? focused : undefined;
    // Some browsers make the page shorter instead, which may leave the field outside the view that it scrolls in.
    if (engine.stage.height < stageHeight) field?.scrollIntoView();
    stageHeight = engine.stage.height;
    liftTo(field ? liftFor(field, page, lift, margin) : 0);
  };
  const end = (): void => {
    unobserve();
    slide?.cancel();
  };
  const unobserve = engine.observe({ onFrame, onDispose: end });
  return end;
}

/** How far the target must be above its own place, given that it is `lift` above it now. */
function liftFor(field: Widget, display: Page, lift: number, margin: number): number {
  const { view, top, zoom } = placeInPage(display.target.ownerDocument.defaultView ?? window);
  const seen = view.visualViewport;
  if (!seen || !field.stage) return 0;
  // Pinching shrinks the visual viewport too, but by its scale. `innerHeight` may shrink with it.
  const page = Math.max(view.innerHeight, view.document.documentElement.clientHeight);
  const keyboard = page - seen.height * seen.scale;
  if (keyboard < MIN_KEYBOARD) return 0;
  const box = display.screen;
  const down = box.height / field.stage.height;
  const whole = screenBounds(field);
  const fits = whole.height * down * zoom + margin <= seen.height;
  const { y, height } = fits ? whole : screenBounds(field, field.describeTextField()?.caret);
  const bottom = top + (box.y + lift + (y + height) * down) * zoom;
  return clamp(bottom + margin - (seen.offsetTop + seen.height), 0, keyboard + margin) / zoom;
}

/** Only the outermost window hears of the keyboard. This finds it, as far as origins allow, and where `view` lies in it. */
function placeInPage(view: Window): { view: Window; top: number; zoom: number } {
  const frame = view.frameElement as HTMLElement | null;
  if (!frame) return { view, top: 0, zoom: 1 };
  const outer = placeInPage(view.parent);
  const { y, height, layoutHeight } = contentBoxOf(frame);
  return { view: outer.view, top: outer.top + y * outer.zoom, zoom: outer.zoom * (height / layoutHeight || 1) };
}

/** How much the ancestors of an element enlarge it. */
function zoomAround({ parentElement: parent }: Element): number {
  return (parent?.offsetWidth && parent.getBoundingClientRect().width / parent.offsetWidth) || 1;
}
