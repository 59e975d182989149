import type { RawInput, RawKey } from '@banneret/dispatch';
import { parseBinding, strengthOf } from '@banneret/dispatch/internal';
import { type FeedbackKind, OnScreenKeyboard, textEditorOf, Widget } from '@banneret/widgets';
import { graphemes } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';

const DOT = '•';
/** The keys that edit a field or leave it. Any other may be part of a character, as Shift and the dead keys are. */
const COMMAND_KEYS = /^(Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|ContextMenu|(Page|Arrow)\w+|F\d+)$/;

/** A password that is being typed with an on-screen keyboard. */
interface KeyboardTyping {
  readonly keyboard: OnScreenKeyboard;
  /** The length of the password, as far as it has been recorded. */
  length: number;
  /** Whether input was left out in this frame, so that it is the player who has closed the keyboard, if it has closed. */
  hadInput: boolean;
}

/**
 * Stands between an engine's input and a recording, and stores a dot for each character of a password. A replay then fills and
 * submits the field as the player did, with another text.
 */
export class PasswordFilter {
  readonly #engine: Engine;
  readonly #store: (event: RawInput) => void;
  /** A password stays one while a switch shows it. */
  readonly #passwords = new WeakSet<Widget>();
  /** Whether the press of each key or button that is down was stored. Its repeats and its release go the same way. */
  readonly #held = new Map<string, boolean>();
  #typing: KeyboardTyping | undefined;

  constructor(engine: Engine, store: (event: RawInput) => void) {
    this.#engine = engine;
    this.#store = store;
  }

  /** Stores an event that is about to be dispatched, something in its place, or nothing. */
  input(event: RawInput): void {
    // A field that has only just been opened takes the focus before this event reaches it.
    this.#engine.stage.settle();
    this.#followKeyboard();
    const inPassword = this.#isPassword(this.#engine.events.focused);
    // On an on-screen keyboard, the moves of a gamepad or a pointer spell the password too.
    let kept = !this.#typing && !(inPassword && 'key' in event && !isCommand(event));
    if (this.#typing) this.#typing.hadInput = true;
    const held = heldId(event);
    if (held !== undefined) {
      const isRelease = event.type.endsWith('up');
      if (isRelease) kept = this.#held.get(held) ?? (kept && !('key' in event && !isCommand(event) && this.#hidesKeys));
      else if ('repeat' in event && event.repeat) kept &&= this.#held.get(held) ?? true;
      if (isRelease) this.#held.delete(held);
      else this.#held.set(held, kept);
    }
    // A stick's return to rest tells nothing, and without it the replay would leave the stick leaning.
    if (!kept && !('tilt' in event && strengthOf(event) === 0)) return;
    if (inPassword && 'text' in event)
      this.#store({ type: event.type, text: DOT.repeat(graphemes(event.text).length) });
    else this.#store({ ...event });
  }

  /** Notices that the on-screen keyboard's Done has submitted a password. */
  feedback(kind: FeedbackKind, widget: Widget): void {
    if (kind !== 'click' || widget !== this.#typing?.keyboard.owner || !this.#typing.keyboard.disposed) return;
    this.#followKeyboard();
    this.#press('Enter');
  }

  endFrame(): void {
    this.#followKeyboard();
    if (this.#typing) this.#typing.hadInput = false;
  }

  /** Without a code, the release of `!` may come as `1`, and is then not known by its press. */
  get #hidesKeys(): boolean {
    return [...this.#held.values()].includes(false);
  }

  #isPassword(widget: unknown): boolean {
    if (!(widget instanceof Widget)) return false;
    if (widget.describeTextField()?.kind === 'password') this.#passwords.add(widget);
    return this.#passwords.has(widget);
  }

  /** Stores what an on-screen keyboard has done to a password, as a real keyboard would have done it. */
  #followKeyboard(): void {
    const typing = this.#typing;
    if (typing) {
      const length = lengthOf(typing.keyboard.owner);
      if (typing.hadInput && length > typing.length)
        this.#store({ type: 'text', text: DOT.repeat(length - typing.length) });
      for (let left = typing.length; typing.hadInput && left > length; left--) this.#press('Backspace');
      typing.length = length;
      if (!typing.keyboard.disposed) return;
      const [cancel] = this.#engine.events.keyMap.keysFor('cancel');
      if (typing.hadInput && cancel) this.#press(cancel);
    }
    const keyboard = this.#engine.stage.overlay.children.find(
      (child): child is OnScreenKeyboard => child instanceof OnScreenKeyboard && this.#isPassword(child.owner),
    );
    this.#typing = keyboard && { keyboard, length: lengthOf(keyboard.owner), hadInput: false };
  }

  /** A key whose name is a gamepad's button triggers the same shortcuts as that button. */
  #press(binding: string): void {
    for (const type of ['keydown', 'keyup'] as const) this.#store({ ...parseBinding(binding), type });
  }
}

function lengthOf(field: Widget): number {
  return graphemes(textEditorOf(field)?.text ?? '').length;
}

/** Windows reports AltGr as Ctrl with Alt, and that types characters. */
function isCommand({ key, ctrl, alt, meta }: RawKey): boolean {
  return COMMAND_KEYS.test(key) || (key.length === 1 && (meta === true || (ctrl === true && !alt)));
}

/** What pairs a press with its release. */
function heldId(event: RawInput): string | undefined {
  if ('key' in event) return event.code || event.key.toLowerCase();
  if (event.type === 'gamepaddown' || event.type === 'gamepadup') return `pad ${event.pad ?? 0} ${event.button}`;
  if (event.type === 'pointerdown' || event.type === 'pointerup')
    return `pointer ${event.id ?? 0} ${event.button ?? 'left'}`;
  return undefined;
}
