import { BanneretError } from '@banneret/dispatch';
import { ALL_EVENTS, checkChoice, checkMask, checkObject, refuse } from '@banneret/dispatch/internal';
import { checkSides, SIDES } from '../geometry/insets';
import { checkLength } from '../geometry/length';
import { CLIPS, FOCUSABLE, INPUT_OFF } from '../node/flags';
import { ALIGNMENTS, type Anchor, flexes, type LayoutOptions, type Margins } from '../node/hints';
import { nodeOf, type WidgetNode } from '../node/node';
import { schemaFor } from '../options/classes';
import type { OptionDescription, OptionTable } from '../options/description';
import { followUsedLists, setBlocksPointer, updateGreyed } from '../passes/activation';
import { changeAppearance, damageTree } from '../passes/damage';
import { invalidateLayout, notifyParent } from '../passes/layout/invalidation';
import { hintsOf, updateHints } from '../passes/layout/sizing';
import { checkParent, restyle, setClips } from '../passes/membership';
import { move, place } from '../passes/placement';
import { hide, unhide } from '../passes/visibility';
import type { LookOptions, StyleChoice } from '../styles/style';
import { checkTokens, type Theme } from '../theme/theme';
import { checkStyles, styleOptions, widgetIn } from './style-options';
import type { Widget } from './widget';

/** What every widget takes. A width or height that is left out comes from the widget's content. */
export interface WidgetOptions extends LayoutOptions, Omit<LookOptions, 'filter'> {
  /** CSS filters over it and its descendants as one picture, as in `'grayscale(1) blur(2px)'`. Only a `TextInput` takes a function. */
  readonly filter?: string | ((text: string) => string);
  /** The name of a style in the theme, a style, or a list of them in which the later wins. Its own options come before any. */
  readonly style?: StyleChoice;
  /** Distance from the parent's left edge, or from its right edge if the parent's `direction` is `'rtl'`. Default 0. */
  readonly x?: number;
  /** Distance from the parent's top edge. Default 0. */
  readonly y?: number;
  /** What error messages and the inspector call it. */
  readonly name?: string;
  /** `false` takes it out of the picture, the layout and the lists. Its `recActions` stay as they are. Default true. */
  readonly visible?: boolean;
  /** `false` greys it out with its descendants: they are drawn and swallow what hits them, but no handler is called. Default true. */
  readonly inputEnabled?: boolean;
  /** The lists that it joins when active: bits of `Events`. */
  readonly used?: number;
  /** Its parent, in place of the widget on top of the construction stack. `null` gives it none. */
  readonly parent?: Widget | null;
  /** Whether it keeps the pointer from what is behind it in the lists, and from the game. */
  readonly blocksPointer?: boolean;
  /** Whether it hides the parts of its children that lie outside it, from the eye and from the pointer. */
  readonly clip?: boolean;
  /** Whether Tab, the arrows and a press can give it the focus. */
  readonly focusable?: boolean;
  /** Whether a press focuses it, if it is focusable. Default true, but not for a button, so that a click leaves the keys to the game. */
  readonly focusOnPress?: boolean;
  /** How far outside `pos` it paints, in code of its own. The shadows of its look need none. */
  readonly paintMargin?: number;
  /** The CSS cursor while it is hovered. */
  readonly cursor?: string;
  /** Theme tokens for it and its descendants. */
  readonly theme?: Partial<Theme>;
  /** Called when the pointer comes onto it or its descendants, and when it leaves them. */
  readonly onHover?: (hovered: boolean) => void;
  /** Called when the focus comes to it or its descendants, and when it leaves them. */
  readonly onFocus?: (focused: boolean) => void;
}

/** The options of `Widget` itself. Their changes work out for themselves what must be laid out or painted again. */
export function widgetOptions(): OptionTable<Widget> {
  const hint = { affects: 'none', changed: hintsChanged } as const;
  const amount = { ...hint, kind: 'number', min: 0 } as const;
  const length = { ...amount, kind: 'length' } as const;
  const position = { kind: 'number', default: 0, affects: 'none', changed: positionChanged } as const;
  const flag = (
    initial: boolean,
    apply: (widget: Widget, on: boolean) => void,
    name: string,
  ): OptionDescription<Widget> => ({
    kind: 'boolean',
    default: initial,
    affects: 'none',
    changed: (widget) => apply(widget, nodeOf(widget).options[name] === true),
  });
  return {
    parent: {
      kind: 'widget',
      affects: 'none',
      get: (widget) => widget.parent,
      check: checkNewParent,
      changed: parentChanged,
    },
    name: { kind: 'text', affects: 'none' },
    width: { ...length, get: (widget) => nodeOf(widget).width },
    height: { ...length, get: (widget) => nodeOf(widget).height },
    minWidth: { ...length, check: checkLimits },
    maxWidth: { ...length, check: checkLimits },
    minHeight: { ...length, check: checkLimits },
    maxHeight: { ...length, check: checkLimits },
    aspectRatio: { ...amount, parse: parseRatio },
    margin: { ...hint, kind: 'insets', parse: parseMargin },
    grow: amount,
    shrink: { ...amount, check: checkLimits },
    basis: { ...length, check: checkLimits },
    alignSelf: { ...hint, kind: 'choice', choices: ALIGNMENTS },
    columnSpan: amount,
    anchor: { kind: 'record', affects: 'none', parse: parseAnchor, changed: positionChanged },
    x: { ...position, get: (widget) => nodeOf(widget).x },
    y: { ...position, get: (widget) => nodeOf(widget).y },
    used: {
      kind: 'number',
      default: 0,
      affects: 'none',
      parse: (mask, owner) => checkMask(owner, 'used', mask as number, ALL_EVENTS),
      get: (widget) => nodeOf(widget).used,
      changed: listsChanged,
    },
    blocksPointer: flag(false, (widget, on) => setBlocksPointer(nodeOf(widget), on), 'blocksPointer'),
    clip: flag(false, clipChanged, 'clip'),
    focusable: flag(false, setFocusable, 'focusable'),
    focusOnPress: { kind: 'boolean', default: true, affects: 'none' },
    paintMargin: { kind: 'number', min: 0, default: 0, affects: 'none', changed: marginChanged },
    ...styleOptions(),
    cursor: { kind: 'string', affects: 'none' },
    theme: {
      kind: 'record',
      affects: 'none',
      parse: parseTheme,
      changed: themeChanged,
    },
    onHover: { kind: 'callback', changed: listsChanged },
    onFocus: { kind: 'callback' },
    inputEnabled: { ...flag(true, setInputEnabled, 'inputEnabled'), get: (widget) => !nodeOf(widget).greyed },
    visible: flag(true, (widget, on) => (on ? unhide : hide)(nodeOf(widget)), 'visible'),
  };
}

function parseTheme(given: unknown, owner: unknown, name: string): Partial<Theme> {
  const tokens = checkTokens(owner, checkObject(owner, name, given as Partial<Theme>));
  const widget = widgetIn(owner);
  if (widget) checkStyles(owner, schemaFor(nodeOf(widget).base), tokens);
  return tokens;
}

function parseAnchor(anchor: unknown, owner: unknown): Anchor {
  if (typeof anchor !== 'object') return checkChoice(owner, 'anchor', anchor, ['fill', 'center']) as Anchor;
  for (const [edge, distance] of Object.entries(anchor ?? {}))
    checkLength(owner, checkChoice(owner, 'anchor', edge, [...SIDES, 'centerX', 'centerY']), distance ?? 0);
  return { ...anchor };
}

function parseRatio(ratio: unknown, owner: unknown, name: string): number {
  const fits = Number.isFinite(ratio) && (ratio as number) > 0;
  return fits ? (ratio as number) : refuse(owner, name, ratio, 'a number above 0, such as 16 / 9', 'INVALID_NUMBER');
}

function parseMargin(margin: unknown, owner: unknown, name: string): Margins {
  const sides = typeof margin === 'object' ? (margin as Record<string, unknown>) : undefined;
  checkSides(owner, name, sides);
  const read = (side: string): number | 'auto' => {
    const value = sides ? (sides[side] ?? 0) : margin;
    if (value === 'auto' || Number.isFinite(value)) return value as number | 'auto';
    return refuse(owner, sides ? `${name}.${side}` : name, value, "a finite number or 'auto'", 'INVALID_NUMBER');
  };
  return { left: read('left'), top: read('top'), right: read('right'), bottom: read('bottom') };
}

/** Limits that cross are a slip, unless one is a percentage or the widget is sized as in CSS. There the least size wins. */
function checkLimits(hints: LayoutOptions, owner: unknown): void {
  if (flexes(hints)) return;
  for (const [min, max] of [
    ['minWidth', 'maxWidth'],
    ['minHeight', 'maxHeight'],
  ] as const) {
    if (!(Number(hints[min]) > Number(hints[max]))) continue;
    throw new BanneretError(
      'INVALID_OPTION',
      `${owner} has ${min} ${hints[min]} above ${max} ${hints[max]}; swap them or drop one.`,
    );
  }
}

function checkNewParent({ parent }: WidgetOptions, owner: unknown): void {
  if (parent) checkParent(nodeOf(parent), nodeOf(owner as Widget), 0);
}

function parentChanged(widget: Widget): void {
  const parent = nodeOf(widget).options.parent as WidgetOptions['parent'];
  if (parent === null) widget.parent?.removeChild(widget);
  else if (parent && nodeOf(widget).parent !== nodeOf(parent).holder) parent.addChild(widget);
}

function hintsChanged(widget: Widget): void {
  updateHints(nodeOf(widget));
}

/** An anchor or a margin overwrites the `x` and `y` in effect, so both start again from the options whenever it changes. */
function positionChanged(widget: Widget, before: WidgetOptions): void {
  const node = nodeOf(widget);
  const { options } = node;
  const anchored =
    (node.layout?.hints.anchor ?? options.margin) !== undefined ||
    'anchor' in before ||
    options.x === undefined ||
    options.y === undefined;
  const [x, y] = [
    anchored || 'x' in before ? (options.x ?? 0) : node.x,
    anchored || 'y' in before ? (options.y ?? 0) : node.y,
  ];
  if (!anchored) return widget.moveTo(x, y);
  if ('anchor' in before || before.x !== options.x || before.y !== options.y) {
    updateHints(node);
    const { anchor, width = 0, height = 0 } = hintsOf(node);
    if ('anchor' in before && before.anchor) place(node, node.x, node.y, width, height);
    const tied = typeof anchor === 'string' ? { left: 0, top: 0 } : (anchor ?? {});
    const freeX = (tied.left ?? tied.right ?? tied.centerX) === undefined;
    const freeY = (tied.top ?? tied.bottom ?? tied.centerY) === undefined;
    move(node, freeX ? x : node.x, freeY ? y : node.y);
    if (options.margin) layOutAgain(node);
  }
}

function layOutAgain(node: WidgetNode): void {
  invalidateLayout(node);
  notifyParent(node);
}

function clipChanged(widget: Widget, clips: boolean): void {
  const node = nodeOf(widget);
  if (clips !== ((node.flags & CLIPS) !== 0)) setClips(node, clips);
  // What clips has no automatic minimum.
  if (flexes(node.options)) layOutAgain(node);
}

function listsChanged(widget: Widget): void {
  followUsedLists(nodeOf(widget));
}

function setFocusable(widget: Widget, focusable: boolean): void {
  if (!focusable) widget.blur();
  nodeOf(widget).setFlag(FOCUSABLE, focusable);
}

function setInputEnabled(widget: Widget, enabled: boolean): void {
  const node = nodeOf(widget);
  if (enabled === !(node.flags & INPUT_OFF)) return;
  node.setFlag(INPUT_OFF, !enabled);
  node.eachInTree(updateGreyed);
  damageTree(node);
}

function marginChanged(widget: Widget): void {
  const node = nodeOf(widget);
  changeAppearance(node, () => {
    node.needExtras().margin = node.options.paintMargin as number;
  });
}

function themeChanged(widget: Widget): void {
  const node = nodeOf(widget);
  damageTree(node);
  restyle(node, false);
  damageTree(node);
}
