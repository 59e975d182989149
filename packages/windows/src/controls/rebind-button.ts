import {
  formatBinding,
  type HandlerResult,
  type KeyInput,
  KeyMap,
  type PointerInput,
  type RawInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import {
  type Brush,
  type Cancel,
  type ClassOptions,
  Control,
  type ControlOptions,
  type Description,
  type LookDescription,
  type OptionProperties,
  type Part,
  type ShortcutDevice,
  sendFeedback,
  startTimer,
  type TextMeasurer,
  type Words,
  wordsOf,
} from '@banneret/widgets';
import {
  BUTTON,
  bindingOptions,
  clickOnAccept,
  controlHeightIn,
  deviceOf,
  fontIn,
  GLYPH_PARTS,
  glyphHeight,
  glyphWidth,
  isGamepad,
  PRIMARY_BUTTON,
  paintGlyph,
  paintLine,
  pressedKey,
  reportChange,
  spokenBinding,
} from '@banneret/widgets/controls';
import { afterLayout, latinKey, mirrorRect, optionValues, refuse, visibleBounds } from '@banneret/widgets/kit';

const LISTEN_MS = 10_000;
/** A second click within this time is half of a double click, and does not stop the listening. */
const DOUBLE_CLICK_MS = 500;
/** A shortcut that shared their keys would keep the player from ever moving the focus again. */
const MOVES_FOCUS: readonly string[] = ['next', 'previous'];
const PROMPTS = { keyboard: 'pressKey', gamepad: 'pressButton', either: 'pressKeyOrButton' } as const;
const MODIFIER = /^(Shift|Control|Alt|Meta)$/;
/** The keys that a binding can name. */
const BINDABLE = /^(?!Dead$|Process$|Unidentified$|AltGraph$)(\w{1,32}|.)$/su;

const RESTING: Part = { name: 'rebindButton', base: BUTTON };
const LISTENING: Part = { name: 'rebindButton', state: 'active', base: PRIMARY_BUTTON };

/** What a {@link RebindButton} takes. */
export interface RebindButtonOptions extends ControlOptions {
  /** The name of the shortcut in the key map. */
  readonly shortcut: string;
  /** The only device that it shows and listens to. Default: both. */
  readonly device?: ShortcutDevice;
  /** The shortcuts that cannot share a key with it. One that loses its only key gets this one's old key. Default: the game's other
   * shortcuts, or for one of the toolkit's own, such as `accept`, the toolkit's others. */
  readonly rivals?: readonly string[];
  /** The shortcuts whose keys are refused. Default `['cancel']`, whose keys stop the listening. The keys that move the focus are always refused. */
  readonly reserved?: readonly string[];
  /** Called after the player has rebound it, with the new binding and the shortcuts that it was taken from. */
  readonly onChange?: (binding: string, takenFrom: readonly string[]) => void;
}

export interface RebindButton extends OptionProperties<RebindButtonOptions, ControlOptions, 'reserved'> {}

/**
 * Shows what a shortcut is bound to. After a click it listens for ten seconds, and the next key or gamepad button replaces
 * the bindings on that device in the engine's key map. Its part is `'rebindButton'`, with the state `active` while it listens.
 *
 * For a first and a second key, use two shortcuts. A modifier is bound alone if it comes up before another key goes down.
 *
 * @example
 * ```ts
 * import { RebindButton } from 'banneret';
 *
 * new RebindButton({ shortcut: 'jump', ariaLabel: 'Jump', onChange: (binding) => console.log(binding) });
 * ```
 */
export class RebindButton extends Control<RebindButtonOptions> {
  static override options: ClassOptions<RebindButton> = () => ({
    ...bindingOptions((button: RebindButton) => button.#update()),
    rivals: { kind: 'list', affects: 'none', parse: parseNames },
    reserved: { kind: 'list', affects: 'none', parse: parseNames, default: ['cancel'] },
    onChange: { kind: 'callback' },
  });

  readonly #options = optionValues<RebindButton>(this);
  /** What it says while it listens. */
  #prompt: Prompt | undefined;
  #listensSince = 0;
  #stops: (Cancel | undefined)[] = [];
  /** A modifier that is down. It is the answer if it comes up before another key goes down. */
  #modifier: KeyInput | undefined;
  #shown: readonly string[] = [];

  constructor(options: RebindButtonOptions) {
    super(options);
    // The key map tells nobody of a change, and another button may take this one's key.
    afterLayout(this, () => this.#update());
  }

  /** Whether it is waiting for a key or a button. */
  get awaitingKey(): boolean {
    return this.#prompt !== undefined;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    if (!this.awaitingKey) this.#listen();
    else if ((this.stage?.time ?? 0) - this.#listensSince > DOUBLE_CLICK_MS) this.#stop();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    return clickOnAccept(this, event, () => this.#listen());
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (!focused) this.#stop();
  }

  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    const { theme } = this;
    // It keeps one size, whatever it says.
    const texts = [this.#words[PROMPTS[this.#options.device ?? 'either']], this.#words.reservedKey].map(
      (text) => measurer.measure(text, fontIn(this)).width,
    );
    const widest = Math.max(...texts, this.#glyphsWidth(measurer));
    return { width: Math.ceil(widest + 2 * theme.spacing), height: controlHeightIn(this) };
  }

  override describeLook(): LookDescription {
    return { box: this.awaitingKey ? LISTENING : RESTING, parts: GLYPH_PARTS, conditions: {} };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { theme, width, height } = this;

    const text = this.#prompt ? this.#words[this.#prompt] : this.#shown.length === 0 && this.#words.unbound;
    if (text) return paintLine(brush, this, text, { align: 'center' });
    const size = glyphHeight(this);
    let x = Math.max(0, Math.floor((width - this.#glyphsWidth(brush.measurer)) / 2));
    brush.withClip(0, 0, width, height, () => {
      for (const binding of this.#shown) {
        const y = Math.floor((height - size) / 2);
        const box = mirrorRect(this, { x, y, width: glyphWidth(brush.measurer, theme, binding, size), height: size });
        paintGlyph(brush, this, binding, box.x, y, size);
        x += box.width + theme.spacing;
      }
    });
  }

  override describe(): Description {
    const keys = this.#bindings.map((binding) => spokenBinding(binding, this.theme));
    const words = this.#words;
    const said = this.#prompt ? words[this.#prompt] : keys.length > 0 ? words.anyKeyOf(keys) : words.unbound;
    const own = this.describeAs({ role: 'button', name: this.#options.shortcut });
    return { ...own, name: words.actionKeys(own.name, said) };
  }

  get #bindings(): readonly string[] {
    const { shortcut, device } = this.#options;
    return (
      this.stage?.events.keyMap.keysFor(shortcut).filter((binding) => !device || deviceOf(binding) === device) ?? []
    );
  }

  #glyphsWidth(measurer: TextMeasurer): number {
    const { theme } = this;
    const widths = this.#shown.map((binding) => glyphWidth(measurer, theme, binding, glyphHeight(this)));
    return widths.reduce((sum, width) => sum + width + theme.spacing, -theme.spacing);
  }

  #update(): void {
    const bindings = this.#bindings;
    if (bindings.length === this.#shown.length && bindings.every((one, at) => one === this.#shown[at])) return;
    this.#shown = bindings;
    this.invalidateLayout();
    this.redraw();
  }

  #listen(): void {
    this.focus();
    this.#listensSince = this.stage?.time ?? 0;
    this.#say(PROMPTS[this.#options.device ?? 'either']);
    // The lists hear a gamepad only through the key map, so a button that is not bound yet would never come to them.
    const stopHearing = this.stage?.events.intercept((event, next) => (this.#hear(event) ? 'interface' : next(event)));
    this.#stops = [stopHearing, startTimer(this, LISTEN_MS, () => this.#stop())];
  }

  /** Says whether the event was a press, which must not also act as what it is bound to. */
  #hear(event: RawInput): boolean {
    if (!visibleBounds(this)) {
      this.#stop();
      return false;
    }
    if (event.type === 'keyup' && this.#modifier?.key === event.key) this.#answer(formatBinding(this.#modifier));
    const key = pressedKey(event);
    if (!key || key.repeat) return key !== undefined;
    this.#modifier = MODIFIER.test(key.key) ? key : undefined;
    if (!this.#modifier && BINDABLE.test(key.key)) this.#answer(isGamepad(key) ? key.key : this.#bindingFor(key));
    return true;
  }

  /** A key may trigger a shortcut under another name, as the Russian З does P. A binding of its own would take it away unsaid. */
  #bindingFor(key: KeyInput): string {
    const keyMap = this.stage?.events.keyMap;
    const own = formatBinding(key);
    const latin = formatBinding({ ...key, key: latinKey(key) });
    return keyMap && holdersOf(keyMap, own).length === 0 && holdersOf(keyMap, latin).length > 0 ? latin : own;
  }

  #stop(): void {
    for (const stop of this.#stops.splice(0)) stop?.();
    this.#prompt = this.#modifier = undefined;
    this.redraw();
  }

  #say(prompt: Prompt): void {
    this.#prompt = prompt;
    this.stage?.announce(this.#words[prompt]);
    this.redraw();
  }

  #answer(binding: string): void {
    const keyMap = this.stage?.events.keyMap;
    if (!keyMap) return;
    const { shortcut, device, reserved, rivals } = this.#options;
    const holders = holdersOf(keyMap, binding).filter((name) => name !== shortcut);
    const heard = (device ?? deviceOf(binding)) === deviceOf(binding);
    if (holders.includes('cancel') && (!heard || reserved.includes('cancel'))) return this.#stop();
    if (!heard) return;
    const takenFrom = holders.filter((name) => rivals?.includes(name) ?? areRivals(name, shortcut));
    const changes = rebound(keyMap, shortcut, binding, takenFrom);
    const isKept = (name: string): boolean =>
      reserved.includes(name) || (MOVES_FOCUS.includes(name) && !takenFrom.includes(name));
    if (!changes || holders.some(isKept)) {
      this.#say('reservedKey');
      return sendFeedback(this, 'refuse');
    }
    this.#stop();
    keyMap.load(changes);
    this.#update();
    this.stage?.announce(this.describe().name);
    reportChange(this, () => this.onChange?.(binding, takenFrom));
  }

  get #words(): Words {
    return wordsOf(this.theme);
  }
}

function parseNames(names: unknown, owner: unknown, what: string): readonly string[] {
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return [...names];
  return refuse(owner, what, names, 'an array of names in the key map');
}

type Prompt = (typeof PROMPTS)[keyof typeof PROMPTS] | 'reservedKey';

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The shortcuts that have `binding`. */
function holdersOf(keyMap: KeyMap, binding: string): string[] {
  return Object.keys(keyMap.toJSON()).filter((name) => keyMap.keysFor(name).some((other) => isSame(other, binding)));
}

/** Whether two shortcuts are both the game's or both the toolkit's. A jump may share A with `accept`, since they are not used together. */
function areRivals(a: string, b: string): boolean {
  const stock = new KeyMap().toJSON();
  return Object.hasOwn(stock, a) === Object.hasOwn(stock, b);
}

/**
 * The changes to the key map that give `binding` to `shortcut`, in place of what it has on that device, and take it from `rivals`. A
 * rival that would be left with nothing there gets the old binding. If there is none to give, it cannot be done.
 */
function rebound(
  keyMap: KeyMap,
  shortcut: string,
  binding: string,
  rivals: readonly string[],
): Record<string, readonly string[]> | undefined {
  const onDevice = (other: string): boolean => deviceOf(other) === deviceOf(binding);
  const own = keyMap.keysFor(shortcut);
  const kept = own.filter((other) => !onDevice(other));
  const changes = new Map([[shortcut, deviceOf(binding) === 'gamepad' ? [...kept, binding] : [binding, ...kept]]]);
  const old = own.find((other) => onDevice(other) && !isSame(other, binding));
  for (const rival of rivals) {
    const keys = keyMap.keysFor(rival);
    const left = keys.filter((other) => !isSame(other, binding));
    if (!left.some(onDevice) && !old) return undefined;
    const swapped = keys.map((other) => (old && isSame(other, binding) ? old : other));
    changes.set(rival, left.some(onDevice) ? left : swapped);
  }
  return Object.fromEntries(changes);
}
