import type { HandlerResult, PointerInput, ShortcutInput, Size } from '@banneret/dispatch';
import { checkFunctions } from '@banneret/dispatch/internal';
import type { Brush } from '../../drawing/brush';
import type { TextMeasurer } from '../../drawing/text-measurer';
import { Control, type ControlOptions } from '../control';
import { measureMarked, paintMarkText } from './mark';

/** What a {@link Checkbox} and a {@link Switch} take. */
export interface ToggleOptions extends ControlOptions {
  /** What it says. */
  readonly text?: string;
  /** Whether it starts on. */
  readonly checked?: boolean;
  /** Called when the player turns it on or off. */
  readonly onChange?: (checked: boolean) => void;
}

/** What a {@link Checkbox} and a {@link Switch} share: a mark that is on or off, and text beside it. */
export abstract class Toggle extends Control {
  /** Called when the player turns it on or off. */
  onChange: ((checked: boolean) => void) | undefined;
  #text: string;
  #checked: boolean;

  constructor(options: ToggleOptions = {}) {
    checkFunctions(new.target.name, options, ['onChange']);
    super(options);
    this.onChange = options.onChange;
    this.#text = String(options.text ?? '');
    this.#checked = Boolean(options.checked);
  }

  /** What it says. */
  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text === this.#text) return;
    this.#text = String(text);
    this.invalidateLayout();
    this.redraw();
  }

  /** Whether it is on. */
  get checked(): boolean {
    return this.#checked;
  }

  set checked(checked: boolean) {
    if (Boolean(checked) === this.#checked) return;
    this.#checked = !this.#checked;
    this.redraw();
  }

  /** Does what a click by the player does, unless it is greyed out. */
  click(): void {
    if (!this.inputEnabled) return;
    this.checked = !this.#checked;
    this.onChange?.(this.#checked);
  }

  override get focusOnPress(): boolean {
    return false;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.click();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut !== 'accept' || !this.focused) return super.keyPressed(event);
    if (!event.repeat) this.click();
  }

  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    return measureMarked(this.theme, measurer, this.$markSize().width, this.#text);
  }

  override paintWith(brush: Brush): void {
    const mark = this.$markSize();
    const width = Math.min(mark.width, this.width);
    const height = Math.min(mark.height, this.height);
    this.$paintMark(brush, Math.floor((this.height - height) / 2), width, height);
    paintMarkText(brush, this, width, this.#text);
  }

  /**
   * How large the mark would like to be.
   * @internal
   */
  protected abstract $markSize(): Size;

  /**
   * Draws the mark at the left edge.
   * @internal
   */
  protected abstract $paintMark(brush: Brush, y: number, width: number, height: number): void;
}
