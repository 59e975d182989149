import { nodeOf, WidgetNode } from '../node/node';
import { Widget } from '../widget/widget';

/** A store that is further behind than this many edits is taken at its word. */
const REMEMBERED = 256;

/** What the player has typed into a field and the game's state has yet to hand back. An echo may come many frames late. */
export class Echoes {
  readonly #field: Widget & { readonly value?: unknown };
  readonly #awaited: unknown[] = [];
  #shown: unknown;

  constructor(field: Widget) {
    this.#field = field;
    this.#shown = this.#field.value;
  }

  /** Notes what the field holds, if the player has changed that. */
  listen(): void {
    const { value } = this.#field;
    if (!this.#isTypedIn()) this.#awaited.length = 0;
    else if (value !== this.#shown && this.#awaited.push(value) > REMEMBERED) this.#awaited.shift();
    this.#shown = value;
  }

  /** Whether `value` is one that the player typed. Those before it are then awaited no longer. */
  isEcho(value: unknown): boolean {
    const at = this.#awaited.indexOf(value);
    this.#awaited.splice(0, at < 0 ? this.#awaited.length : at + 1);
    return at >= 0;
  }

  /** Notes a value that the program has set. */
  accept(): void {
    this.#shown = this.#field.value;
  }

  #isTypedIn(): boolean {
    const node = nodeOf(this.#field);
    const focused = node.scene?.focus.current;
    return (
      focused instanceof WidgetNode &&
      focused.isWithin(node) &&
      (focused.receiver as Widget).describeTextField() !== undefined
    );
  }
}

/** Whether it, or a part of it, is a field. */
export function takesText(widget: Widget): boolean {
  return widget.describeTextField !== Widget.prototype.describeTextField || widget.children.some(takesText);
}
