import type { LayoutHints } from '../node/hints';
import type { Theme } from '../theme/theme';
import type { Widget } from './widget';

/** What every widget takes. A width or height that is left out comes from the widget's content. */
export interface WidgetOptions extends LayoutHints {
  /** Distance from the parent's left edge, or from its right edge if the parent's `direction` is `'rtl'`. Default 0. */
  readonly x?: number;
  /** Distance from the parent's top edge. Default 0. */
  readonly y?: number;
  /** What error messages and the inspector call it. */
  readonly name?: string;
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
  /** How far outside `pos` it paints, for a shadow or a glow. */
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
