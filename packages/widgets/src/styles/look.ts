import type { Filter, Paint, Radius, Shadow } from '../css/values';
import type { CheckedTiming } from '../easing/timing';
import type { ContentStyle, Part } from './style';

/** The fields of a transform, as they are while no style gives them. */
export const UNMOVED = {
  offsetX: 0,
  offsetY: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  originX: 0.5,
  originY: 0.5,
  opacity: 1,
  zIndex: 0,
};

export type LookTransform = Readonly<typeof UNMOVED>;

/** How one box looks right now: all of its styles laid over each other, with every colour in CSS. */
export interface Look {
  readonly background: readonly Paint[];
  readonly borderColor: string;
  readonly borderWidth: number;
  readonly radius: Radius;
  readonly boxShadow: readonly Shadow[];
  readonly textShadow: readonly Shadow[];
  /** The colour of its text, if any style gives one. */
  readonly color: string | undefined;
  readonly filter: readonly Filter[];
  readonly tint: string | undefined;
  readonly mask: readonly Paint[];
  readonly backdropBlur: number;
  /** This is `UNMOVED` itself while no style gives any of it. */
  readonly transform: LookTransform;
  readonly transition: CheckedTiming | undefined;
  /** Whether that is its stock transition, which answers the pointer and the focus, and not what a program writes. */
  readonly easesForInputOnly?: boolean;
}

/** What the program's styles give a widget's text, which its inner parts take too. */
export interface TextLook {
  readonly look: Readonly<Record<string, unknown>>;
  readonly values?: ContentStyle;
  /** Whether its colour was given for a greyed widget. */
  readonly isForGreyed?: boolean;
}

/** All that styles give one widget. Widgets that are alike share one. */
export interface Looks {
  readonly box: Look;
  readonly parts: ReadonlyMap<Part, Look>;
  /** How far outside the widget its shadows reach. */
  readonly reach: number;
  /** Whether its own style or options draw a box. That is then painted first, even if the widget's paint code never calls `super`. */
  readonly hasOwnBox: boolean;
  /** Whether the program has given it its radius. The pointer follows that, and not the slight one of a stock look. */
  readonly hasOwnRadius: boolean;
  /** Whether the program has given it its border. */
  readonly hasOwnBorder: boolean;
  /** Whether a style of the program's asks for `:hover` or `:pressed`. */
  readonly followsPointer: boolean;
  /** What styles give for its other options. */
  readonly values: Readonly<Record<string, unknown>>;
  /** The bits of the conditions that hold. */
  readonly conditions: number;
  /** The bits of those that a style of the program's asks about. */
  readonly asked: number;
  readonly content: ContentStyle;
  readonly text?: TextLook | undefined;
  /** If it places its box: the looks of an inner widget that draws that. They have none of its transform, effects or options. */
  readonly inner?: Looks;
}

export const NO_LOOK: Look = {
  background: [],
  borderColor: 'transparent',
  borderWidth: 0,
  radius: 0,
  boxShadow: [],
  textShadow: [],
  color: undefined,
  filter: [],
  tint: undefined,
  mask: [],
  backdropBlur: 0,
  transform: UNMOVED,
  transition: undefined,
};

const NOTHING = {};

/** What a widget has from when it first needs a style until that has been worked out. */
export const UNRESOLVED: Looks = {
  box: NO_LOOK,
  parts: /* @__PURE__ */ new Map(),
  reach: 0,
  hasOwnBox: false,
  hasOwnRadius: false,
  hasOwnBorder: false,
  followsPointer: false,
  values: NOTHING,
  conditions: 0,
  asked: 0,
  content: NOTHING,
};

/** The ring around the focused widget. Without a `radius`, it takes the one that the widget asks for. */
export const FOCUS_RING_PART: Part = { name: 'focusRing', look: () => ({ borderColor: 'focusRing', borderWidth: 2 }) };

/** A blur is cut off at three standard deviations, where less than half a level of 255 is left of it. */
export const REACH_PER_BLUR = 1.5;

/** How far outside its box a look paints. */
export function reachOf({ boxShadow, textShadow, radius }: Look): number {
  // A share of the size may end within a pixel, and antialiasing then leaks outside the box.
  let reach = typeof radius !== 'number' && radius.some(([, share]) => share) ? 1 : 0;
  for (const { x, y, blur, spread, inset } of [...boxShadow, ...textShadow])
    if (!inset) reach = Math.max(reach, Math.max(Math.abs(x), Math.abs(y)) + spread + blur * REACH_PER_BLUR);
  return Math.ceil(reach);
}
