import {
  type ClassOptions,
  Container,
  childrenInFlow,
  clampSize,
  type Description,
  type Insets,
  isFluid,
  isLimited,
  type OptionProperties,
  optionValues,
  type Padding,
  resolvePercentages,
  type Size,
  setDefaults,
  spaceAround,
  type Widget,
  wantedSize,
} from '../../core';
import { Control, type Orientation } from '../control';
import { holdsFocusable } from '../tree-queries';
import { Scroller, type ScrollerOptions } from './scroller';

/** What a {@link ScrollView} takes. */
export interface ScrollViewOptions extends ScrollerOptions {
  /** Default `'both'`: whichever way the content is too large. Under `'horizontal'`, nothing wraps at the view's width. */
  readonly orientation?: Orientation | 'both';
  /** The room around the content, which scrolls with it. Default 0. */
  readonly padding?: Padding;
}

export interface ScrollView
  extends OptionProperties<Omit<ScrollViewOptions, 'padding'>, ScrollerOptions, 'orientation'> {
  /** The room around the content, which scrolls with it. */
  get padding(): Insets;
  set padding(padding: Padding);
}

/**
 * Shows a part of its children, and scrolls to the rest. They stand at their own `x` and `y`. A layout or a label with no
 * width fills the view's width.
 *
 * Anchored children do not count towards the size of the content. A view that overflows and holds nothing focusable is itself a stop
 * for the focus, and scrolls by the arrows.
 *
 * @example
 * ```ts
 * import { Column, Label, ScrollView } from 'banneret';
 *
 * new ScrollView({ width: 240, height: 120, stickToEnd: true }).build(() => {
 *   new Column({ gap: 4 }).build(() => {
 *     for (let day = 1; day <= 28; day++) new Label({ text: `Day ${day} dawns.`, wrap: true });
 *   });
 * });
 * ```
 */
export class ScrollView extends Scroller<ScrollViewOptions> {
  static override options: ClassOptions<ScrollView> = {
    focusable: { default: false },
    orientation: { kind: 'choice', choices: ['both', 'vertical', 'horizontal'], default: 'both' },
    padding: { kind: 'insets', default: { left: 0, top: 0, right: 0, bottom: 0 }, changed: (view) => view.#scrolled() },
  };

  readonly #options = optionValues<ScrollView>(this);

  constructor(options: ScrollViewOptions = {}) {
    super(options, { measure: (viewWidth) => this.#measure(viewWidth), scrolled: () => this.#scrolled() });
    this.#scrolled();
  }

  override measureContent(maxWidth: number): Size {
    const { height: own, maxHeight = Infinity } = this.layoutHints;
    const { barSize } = this;
    let content = this.#layOut(maxWidth, own, false);
    const bar = this.#options.orientation !== 'horizontal' && content.height > (own ?? maxHeight) ? barSize : 0;
    if (bar > 0) content = this.#layOut(Math.max(0, maxWidth - bar), own, false);
    const tooWide = this.#options.orientation !== 'vertical' && content.width + bar > maxWidth;
    return { width: Math.min(maxWidth, content.width + bar), height: content.height + (tooWide ? barSize : 0) };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    const { width, height } = this.viewport;
    this.setContentInsets({ left: 0, top: 0, right: this.width - width, bottom: this.height - height });
    this.#layOut(width, this.#settledHeight, true);
    // Where the content has stops of its own, moving among them scrolls; a stop around them would be in a gamepad's way.
    setDefaults(this, { focusable: this.maxScrollX + this.maxScrollY > 0 && !holdsFocusable(this) });
  }

  override describe(): Description {
    return this.describeAs({ role: this.stickToEnd ? 'log' : this.ariaLabel ? 'region' : 'group', name: '' });
  }

  /** The height that percentages refer to. One that comes from the content is none. */
  get #settledHeight(): number | undefined {
    const { width, height } = this;
    const fromContent =
      isFluid(this) && this.layoutHints.height === undefined && height === this.preferredHeight(width);
    return fromContent ? undefined : height;
  }

  /** The size to scroll over, which is nothing in a direction that it does not scroll in. */
  #measure(viewWidth: number): Size {
    const { width, height } = this.#layOut(viewWidth, this.#settledHeight, false);
    return {
      width: this.#options.orientation === 'vertical' ? 0 : width,
      height: this.#options.orientation === 'horizontal' ? 0 : height,
    };
  }

  #scrolled(): void {
    const { left, top } = this.#options.padding;
    this.setContentScroll(Math.round(this.scrollX) - left, Math.round(this.scrollY) - top);
  }

  /** The size of the content in a viewport of this width, and a view of this height. With `place`, the children are given their boxes too. */
  #layOut(viewWidth: number, height: number | undefined, place: boolean): Size {
    const mayLoseHeight = height !== undefined && isFluid(this) && this.#options.orientation !== 'vertical';
    const overBar = mayLoseHeight && this.#layOutIn(viewWidth, height, false).width > viewWidth;
    return this.#layOutIn(viewWidth, overBar ? height - this.barSize : height, place);
  }

  #layOutIn(viewWidth: number, viewHeight: number | undefined, place: boolean): Size {
    const { orientation, padding } = this.#options;
    const inner = {
      width: isLimited(viewWidth) ? Math.max(0, viewWidth - padding.left - padding.right) : undefined,
      height: viewHeight && Math.max(0, viewHeight - padding.top - padding.bottom),
    };
    let width = 0;
    let height = 0;
    for (const child of childrenInFlow(this)) {
      resolvePercentages(child, inner);
      const { left, top, right, bottom } = spaceAround(child);
      const room = Math.max(0, viewWidth - padding.left - padding.right - left - right);
      const size = wantedSize(child, orientation === 'horizontal' ? Infinity : room);
      const filled = fillsWidth(child) ? clampSize(child, { width: room, height: 0 }).width : 0;
      const wide = orientation === 'vertical' && filled > 0 ? filled : Math.max(size.width, filled);
      const refits = isFluid(child) || (filled > size.width && child instanceof Container);
      const high = refits && isLimited(room) ? child.preferredHeight(wide) : size.height;
      width = Math.max(width, left + size.width + right);
      height = Math.max(height, top + high + bottom);
      if (!place) continue;
      const at = spaceAround(child, { width: room - wide, height: (inner.height ?? 0) - top - high - bottom });
      child.setBounds(at.left, at.top, wide, high);
    }
    return { width: padding.left + width + padding.right, height: padding.top + height + padding.bottom };
  }
}

/** A button or a slider keeps the width of its content. What holds text or other widgets fills the view. */
function fillsWidth(child: Widget): boolean {
  const { width, height, aspectRatio, alignSelf } = child.layoutHints;
  if (width !== undefined || (aspectRatio && height !== undefined)) return false;
  return alignSelf ? alignSelf === 'stretch' : child instanceof Scroller || !(child instanceof Control);
}
