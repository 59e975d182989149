import {
  Events,
  type HandlerResult,
  type MotionInput,
  PASS_THROUGH,
  type PointerInput,
  type Rect,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import type { TextMeasurer } from '../drawing/text-measurer';
import type { FieldMetrics, FieldView } from '../text/editing/field-view';
import { WrappedView } from '../text/editing/wrapped-view';
import { lineHeightOf } from '../text/font';
import { outlineIn } from '../theme/colors';
import { TextInput, type TextInputOptions } from './text-input';

const THUMB_WIDTH = 4;
const SHORTEST_THUMB = 20;

/** What a {@link TextArea} takes. Its `onSubmit` is called for Ctrl+Enter, since Enter makes a new line. */
export interface TextAreaOptions extends Omit<TextInputOptions, 'password'> {
  /** How many lines high it is, if it is given no height. Default 4. */
  readonly lines?: number;
}

/**
 * A field for several lines of text, which wrap and scroll. An edit costs what the lines in view cost, however long the text.
 *
 * @example
 * ```ts
 * import { TextArea } from 'banneret';
 *
 * new TextArea({ width: 320, lines: 6, placeholder: 'Notes', onChange: (notes) => console.log(notes.length) });
 * ```
 */
export class TextArea extends TextInput {
  readonly #lines: number;
  #view: WrappedView | undefined;
  /** How far below the top of the scroll bar's thumb the pointer holds it. */
  #grip: number | undefined;

  constructor(options: TextAreaOptions = {}) {
    const lines = checkNumber(new.target.name, 'lines', options.lines ?? 4, 1);
    super({ ...options, password: false });
    this.#lines = lines;
    this.addUsedEvents(Events.WHEEL);
  }

  /** How far its text is scrolled. It is 0 until it has been laid out. */
  get scrollY(): number {
    return this.#view?.scroll ?? 0;
  }

  set scrollY(scrollY: number) {
    this.#scrollBy(checkNumber(this, 'scrollY', scrollY) - this.scrollY);
  }

  override wheelScrolled(event: MotionInput): HandlerResult {
    return this.#scrollBy(event.dy) ? undefined : PASS_THROUGH;
  }

  /** The gamepad's triggers turn pages. The keys of the same shortcuts move the caret, and never get here. */
  override keyPressed(event: ShortcutInput): HandlerResult {
    const pages = event.shortcut === 'pageUp' ? -1 : event.shortcut === 'pageDown' ? 1 : 0;
    return this.focused && pages && this.#scrollBy(pages * this.$textRoom().height)
      ? undefined
      : super.keyPressed(event);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    this.#grip = undefined;
    const thumb = this.#thumb();
    if (!thumb || !this.#onBar(event)) return super.clickPressed(event);
    const grip = event.y - this.pos.y - thumb.y;
    this.#grip = grip >= 0 && grip < thumb.height ? grip : thumb.height / 2;
    this.#dragThumb(event, this.#grip);
  }

  override clickDouble(event: PointerInput): HandlerResult {
    return this.#thumb() && this.#onBar(event) ? this.clickPressed(event) : super.clickDouble(event);
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    return this.#grip === undefined ? super.mouseDragged(event) : this.#dragThumb(event, this.#grip);
  }

  override measureContent(maxWidth: number, _measurer: TextMeasurer): Size {
    const { theme } = this;
    return {
      width: Math.min(maxWidth, theme.fontSize * 20),
      height: this.#lines * lineHeightOf(theme) + 2 * this.$textRoom().y,
    };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const thumb = this.#thumb();
    if (!thumb) return;
    const { x, y, width, height } = thumb;
    if (!brush.skin(this.theme, 'scrollThumb', this.inputEnabled ? 'normal' : 'disabled', x, y, width, height))
      brush.box(x, y, width, height, width / 2, outlineIn(this.theme, this.inputEnabled ? 'normal' : 'disabled'));
  }

  /** @internal */
  protected override get $multiline(): boolean {
    return true;
  }

  /** @internal */
  protected override $textRoom(): Rect {
    const y = Math.round(this.theme.spacing * 0.75);
    return { ...super.$textRoom(), y, height: Math.max(0, this.height - 2 * y) };
  }

  /** @internal */
  protected override $createView(metrics: FieldMetrics): FieldView {
    this.#view = new WrappedView(metrics, this.scrollY);
    return this.#view;
  }

  #scrollBy(distance: number): boolean {
    const moved = this.#view?.scrollBy(distance) === true;
    this.redraw();
    return moved;
  }

  #onBar(event: PointerInput): boolean {
    const { x, width } = this.$textRoom();
    return event.pointer !== 'touch' && event.x - this.pos.x >= x + width;
  }

  #thumb(): Rect | undefined {
    const view = this.#view;
    const room = this.$textRoom();
    if (!view || view.contentHeight <= room.height || room.width === 0) return undefined;
    const height = Math.min(room.height, Math.max(SHORTEST_THUMB, room.height ** 2 / view.contentHeight));
    const y = room.y + ((room.height - height) * view.scroll) / (view.contentHeight - room.height);
    return { x: this.width - 2 * THUMB_WIDTH, y, width: THUMB_WIDTH, height };
  }

  #dragThumb(event: PointerInput, grip: number): void {
    const thumb = this.#thumb();
    const room = this.$textRoom();
    if (!thumb || !this.#view || thumb.height >= room.height) return;
    const share = (event.y - this.pos.y - grip - room.y) / (room.height - thumb.height);
    this.scrollY = share * (this.#view.contentHeight - room.height);
  }
}
