import { boxOf, emptyBox, encloses } from '@banneret/dispatch/internal';
import { READERS } from '../css/values';
import type { Brush } from '../drawing/brush';
import { borderOnPixels, isRoundedOff, type RoundBox, spreadBox } from '../drawing/round-box';
import type { DrawingServices } from '../drawing/services';
import { CLIPS, FOCUS_RING, PAINTS_SCRIM } from '../node/flags';
import { nodeOf, type WidgetNode } from '../node/node';
import { schemaFor } from '../options/classes';
import { isGiven } from '../options/values';
import { CONDITIONS, OWN_POINTER, PLACES_BOX, RINGED, withConditions } from '../styles/conditions';
import { type Looks, UNRESOLVED } from '../styles/look';
import { emptySheet, readInto, readStyle } from '../styles/sheet';
import type { OwnStyle } from '../styles/stylist';

const LOOK_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(READERS);

// The bits of a node's `restyle`.
const BEFORE_PAINT = 1;
const BEFORE_INPUT = 2;
/** The change is not one that a `transition` eases. */
export const AT_ONCE = 4;

/**
 * Has the style pass look at `node`, whose state may have changed. A stock look only matters to the picture, so it waits for the
 * next paint. A program's styles may move things, and are applied before the next event.
 */
export function invalidateStyle(node: WidgetNode, how = 0): void {
  const { scene } = node;
  if (!node.looks || !scene) return;
  const urgency = node.extras?.ownStyle || node.theme.styles ? BEFORE_INPUT : BEFORE_PAINT;
  if (!(node.restyle & (urgency | BEFORE_INPUT)))
    (urgency === BEFORE_INPUT ? scene.restyles : scene.restylesForPaint).push(node);
  node.restyle |= urgency | how;
}

/** Notes that the `style` of `node`, or an option of its look, is new. */
export function invalidateOwnStyle(node: WidgetNode, how: number): void {
  node.needExtras().ownStyle = true;
  node.looks ??= UNRESOLVED;
  invalidateStyle(node, how);
}

/** Makes the conditions in `bits` hold for the styles of `node`. Its behaviour and its description stay as they are. */
export function forceConditions(node: WidgetNode, bits: number): void {
  if (bits === (node.extras?.forced ?? 0)) return;
  node.needExtras().forced = bits;
  invalidateStyle(node, AT_ONCE);
}

/** What styles give `node` in its present state, with any of the conditions in `more`. */
export function resolveLooks(node: WidgetNode, services: DrawingServices, more = 0): Looks {
  const { extras, receiver: widget, greyed } = node;
  if (extras?.ownStyle === true) extras.ownStyle = readOwnStyle(node, services);
  const description = widget.describeLook();
  const { box, conditions: own, placesBox } = description;
  const whole = description.whole
    ? looksToPaint(nodeOf(description.whole as Parameters<typeof nodeOf>[0]), services)
    : null;
  if (box && whole?.inner?.parts.has(box)) return whole.inner;
  const state = widget.controlState;
  const pointer =
    own?.hover === undefined ? more | (state === 'hover' || state === 'pressed' ? CONDITIONS[state] : 0) : OWN_POINTER;
  const known =
    pointer |
    (node.scene?.focus.current === node ? CONDITIONS.focused : 0) |
    (node.flags & FOCUS_RING ? RINGED : 0) |
    (placesBox ? PLACES_BOX : 0);
  const looksWith = (described: number): Looks => {
    const bits = withConditions(known | described, own);
    const real = greyed ? (bits & ~(CONDITIONS.hover | CONDITIONS.pressed)) | CONDITIONS.disabled : bits;
    const conditions = real | (extras?.forced ?? 0);
    return services.stylist.looksOf(node.theme, description, extras?.ownStyle as OwnStyle, conditions, whole?.text);
  };
  const plain = own && looksWith(0);
  if (plain && !(plain.asked & (CONDITIONS.checked | CONDITIONS.selected | CONDITIONS.invalid))) return plain;
  const { checked, pressed, selected, invalid } = widget.describe() ?? {};
  return looksWith(withConditions(0, { checked: checked || pressed, selected, invalid }));
}

/** The defaults of its class, then its `style`, then the options that it was given. */
function readOwnStyle(node: WidgetNode, { stylist }: DrawingServices): OwnStyle {
  const { options, receiver: widget } = node;
  // A class may have another use for one of these names, as a text field has for a function as its `filter`.
  const names = LOOK_NAMES.filter(
    (name) =>
      options[name] !== undefined &&
      schemaFor(widget).options.get(name)?.description.kind === 'look' &&
      !(name === 'filter' && typeof options[name] === 'function'),
  );
  const { style } = options;
  if (names.length === 0 && (!style || typeof style === 'string')) return (style as string) || undefined;
  const source: unknown[] = [style];
  for (const name of names) source.push(name, options[name], isGiven(node, name));
  return stylist.shareSheet(source, () => {
    const [defaults, given] = [emptySheet(), emptySheet()];
    for (const name of names) readInto(isGiven(node, name) ? given : defaults, widget, name, options[name]);
    given.bases.push(defaults, readStyle(widget, style));
    return given;
  });
}

/** The looks to paint `node` with. A program may paint a widget that no style pass has seen. */
export function looksToPaint(node: WidgetNode, services: DrawingServices): Looks | null {
  return node.looks === UNRESOLVED || (node.looks && !node.scene) ? resolveLooks(node, services) : node.looks;
}

/** Makes `brush` that of `node`. */
export function aimBrush(brush: Brush, node: WidgetNode): void {
  brush.ringed = node.flags & FOCUS_RING;
  brush.theme = node.theme;
  brush.looks = looksToPaint(node, brush.services);
}

/** Paints the box that the program has given `node`, and then, unless it paints with a context, calls its `paintWith`. */
export function paintWithBrush(brush: Brush, node: WidgetNode, boxOnly = false): void {
  if (brush.looks?.hasOwnBox) brush.paintLook(brush.looks.box, 0, 0, node.width, node.height);
  if (boxOnly) return;
  const { looks } = brush;
  if (looks && clipsOwnContent(node, looks))
    brush.withinLook(looks.box, node.width, node.height, () => node.receiver.paintWith(brush));
  else node.receiver.paintWith(brush);
}

/** Whether a round `clip` cuts what `node` paints itself, such as a portrait. It must not if that includes its box or a scrim. */
export function clipsOwnContent({ flags }: WidgetNode, { box, hasOwnBox }: Looks): boolean {
  if ((flags & (CLIPS | PAINTS_SCRIM)) !== CLIPS || !box.radius) return false;
  return hasOwnBox || box.background.length + box.boxShadow.length + box.borderWidth === 0;
}

/** What a widget that clips keeps its children within besides its viewport, in the coordinates of `pos`: the inside of a round border. */
export function roundClipOf(node: WidgetNode): RoundBox | undefined {
  const { box: look, inner, hasOwnRadius } = node.looks ?? UNRESOLVED;
  // The border of a box that the widget places may be drawn by a child, and its slight stock radius is not worth a curved clip.
  if (!look.radius || (inner && !hasOwnRadius)) return undefined;
  const box = node.shapeOnPixels();
  const inside = spreadBox(box, -borderOnPixels(box, inner ? 0 : look.borderWidth, node.scene?.damage.scale ?? 1));
  // A padding that keeps the children out of the corners saves the cost of a curved clip.
  const view = node.viewport(emptyBox());
  const reachesCorner = [view.left, view.right].some((x) =>
    [view.top, view.bottom].some((y) => isRoundedOff(inside, { x, y })),
  );
  return reachesCorner || !encloses(boxOf(inside), view) ? inside : undefined;
}
