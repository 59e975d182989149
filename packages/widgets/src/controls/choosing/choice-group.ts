import { type HandlerResult, PASS_THROUGH, type PointerInput, type ShortcutInput } from '@banneret/dispatch';
import type { Brush } from '../../drawing/brush';
import { Control, type ControlOptions } from '../control';
import { type Choice, checkChosen, findChoice, nextChoice } from './choices';

/** One radio button or tab. Its group has the focus and the keys. */
export class ChoiceItem extends Control {
  readonly text: string;
  readonly #choose: () => void;
  chosen = false;
  place = { posInSet: 1, setSize: 1 };

  constructor(choice: Choice<unknown>, choose: () => void) {
    super({ focusable: false, inputEnabled: choice.inputEnabled });
    this.text = choice.text;
    this.#choose = choose;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#choose();
  }
}

/** What a {@link RadioGroup} and the strip of {@link Tabs} share: a line of choices that is one stop for the focus. */
export abstract class ChoiceGroup<T> extends Control {
  /** Called when the player makes another choice. */
  onChange: ((value: T) => void) | undefined;
  readonly #horizontal: boolean;
  readonly #Item: typeof ChoiceItem;
  #choices: readonly Choice<T>[] = [];
  #items: ChoiceItem[] = [];
  #index = -1;
  /** The choice that has the focus ring. */
  #cursor = -1;

  /** @internal */
  constructor(options: ControlOptions, horizontal: boolean, Item: typeof ChoiceItem) {
    super({ ...options, clip: true });
    this.#horizontal = horizontal;
    this.#Item = Item;
  }

  /** The value of the choice that is made, if one is. A value that no choice has is refused. */
  get value(): T | undefined {
    return this.#choices[this.#index]?.value;
  }

  set value(value: T | undefined) {
    this.#show(checkChosen(this, this.#choices, value));
  }

  override get focusOnPress(): boolean {
    return false;
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    this.#resetCursor();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (!this.focused) return super.keyPressed(event);
    if (event.shortcut === 'accept') return this.$choose(this.#cursor);
    const target = this.#targetOf(event.shortcut);
    if (target === undefined) return super.keyPressed(event);
    if (target < 0) return event.repeat || PASS_THROUGH;
    this.#cursor = target;
    this.redraw();
    this.#items[target]?.scrollIntoView();
    if (this.$choosesOnMove(event)) this.$choose(target);
  }

  override paintFocus(brush: Brush): void {
    const item = this.#items[this.#cursor];
    if (!item) return super.paintFocus(brush);
    const { theme } = this;
    const width = Math.min(item.width, this.width - item.x);
    const height = Math.min(item.height, this.height - item.y);
    brush.box(item.x - 3, item.y - 1, width + 6, height + 2, theme.radius + 1, undefined, theme.focusRing, 2);
  }

  /**
   * Whether this arrow makes the choice that it moves to, or leaves that to `accept`.
   * @internal
   */
  protected $choosesOnMove(_event: ShortcutInput): boolean {
    return true;
  }

  /**
   * What there is to choose from.
   * @internal
   */
  protected get $choices(): readonly Choice<T>[] {
    return this.#choices;
  }

  /**
   * Replaces the choices. The value stays if one of them has it.
   * @internal
   */
  protected $setChoices(choices: readonly Choice<T>[]): void {
    const index = findChoice(choices, this.value);
    for (const item of this.#items) item.dispose();
    this.#choices = choices;
    this.build((): void => {
      this.#items = choices.map((choice: Choice<T>, at: number): ChoiceItem => {
        const item = new this.#Item(choice, (): void => this.$choose(at));
        item.place = { posInSet: at + 1, setSize: choices.length };
        return item;
      });
    });
    this.#show(index);
  }

  /**
   * Makes a choice for the player.
   * @internal
   */
  protected $choose(index: number): void {
    const choice = this.#choices[index];
    if (!choice || index === this.#index) return;
    this.#show(index);
    this.onChange?.(choice.value);
  }

  #show(index: number): void {
    this.#index = index;
    this.#items.forEach((item: ChoiceItem, at: number): void => {
      item.chosen = at === index;
    });
    this.#resetCursor();
    this.redraw();
  }

  #resetCursor(): void {
    this.#cursor = this.#index >= 0 ? this.#index : nextChoice(this.#choices, -1, 1);
  }

  #targetOf(shortcut: string): number | undefined {
    const choices = this.#choices;
    if (shortcut === (this.#horizontal ? 'right' : 'down')) return nextChoice(choices, this.#cursor, 1);
    if (shortcut === (this.#horizontal ? 'left' : 'up')) return nextChoice(choices, this.#cursor, -1);
    if (shortcut === 'home') return nextChoice(choices, -1, 1);
    return shortcut === 'end' ? nextChoice(choices, choices.length, -1) : undefined;
  }
}
