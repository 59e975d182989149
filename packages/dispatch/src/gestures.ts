import { Events, motionInput, type PointerInput } from './events';
import { distance, type Point } from './geometry';
import type { Listener } from './listener';
import type { Lists } from './lists';
import type { PointerButton } from './raw-input';

/** One button or finger, from going down to coming up, with the receivers that hold it. */
export class Contact {
  readonly id: number;
  readonly button: PointerButton;
  readonly origin: PointerInput;
  at: PointerInput;
  /** Milliseconds since it went down. */
  age = 0;
  /** Nothing took the press, so all that follows is the game's. */
  unhandled = false;
  /** It has moved too far to be a tap or a long touch. */
  strayed = false;
  /** Where the walk of its press ended, even if that listener only blocks. */
  target: Listener | null = null;
  /** The world layer in which its press ended, unless something there would pan. */
  world: Listener | undefined;
  press: Listener | null = null;
  popup: Listener | null = null;
  drag: Listener | null = null;
  /** The receiver of its drag has been told of a move, and is owed the end. */
  dragging = false;
  /** The receiver whose drag a long touch has interrupted. The drag goes on if the finger moves. */
  pausedDrag: Listener | null = null;
  /** The receiver that a pan would be offered to first. */
  wouldPan: Listener | null = null;
  gesture: Listener | null = null;

  constructor(id: number, button: PointerButton, origin: PointerInput) {
    this.id = id;
    this.button = button;
    this.origin = origin;
    this.at = origin;
  }

  /** Fingers and pens scroll by dragging; a mouse does not. */
  get isTouch(): boolean {
    return this.origin.pointer !== 'mouse';
  }
}

const midway = (a: PointerInput, b: Point): PointerInput => ({ ...a, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns contacts into pans and pinches. A receiver has one gesture at a time, however many fingers are in it. */
export class Gestures {
  readonly #lists: Lists;
  readonly #contacts: readonly Contact[];

  constructor(lists: Lists, contacts: readonly Contact[]) {
    this.#lists = lists;
    this.#contacts = contacts;
  }

  /** Offers a gesture that began where `contact` went down, and says whether it was taken. */
  begin(contact: Contact): boolean {
    let taken = false;
    this.#lists.walk(contact.origin, Events.GESTURE, (listener) => {
      contact.gesture = listener;
      const motion = motionInput(contact.origin, contact.at);
      taken = this.#partner(contact) !== undefined || this.#lists.call(listener, 'gesture', true, motion);
      if (!taken) contact.gesture = null;
      return taken;
    });
    return taken;
  }

  /** Reports that `contact` has come from `from`. */
  move(contact: Contact, from: PointerInput): void {
    const { gesture, at } = contact;
    if (!gesture) return;
    const other = this.#partner(contact)?.at;
    if (!other) {
      this.#lists.call(gesture, 'gesturePanning', motionInput(from, at));
      return;
    }
    const centre = midway(at, other);
    this.#lists.call(gesture, 'gesturePanning', motionInput(midway(from, other), centre));
    const scale = Math.max(1, distance(at, other)) / Math.max(1, distance(from, other));
    if (contact.gesture) this.#lists.call(gesture, 'gesturePinch', { ...centre, scale });
  }

  /** Takes `contact` out of its gesture, which ends with its last finger. */
  end(contact: Contact): void {
    const { gesture, at } = contact;
    if (!gesture) return;
    const last = !this.#partner(contact);
    contact.gesture = null;
    if (last) this.#lists.owe(gesture, 'gesture', false, motionInput(at, at));
  }

  #partner(contact: Contact): Contact | undefined {
    return this.#contacts.find((other) => other !== contact && other.gesture === contact.gesture);
  }
}
