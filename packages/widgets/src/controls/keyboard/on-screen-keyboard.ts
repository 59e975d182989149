import {
  Actions,
  attach,
  attached,
  BanneretError,
  type Brush,
  type ClassOptions,
  clamp,
  type Description,
  Events,
  type HandlerResult,
  isMirrored,
  type KeyInput,
  type LookDescription,
  markPart,
  type OptionProperties,
  onDispose,
  optionValues,
  type Part,
  type PointerInput,
  type RawInput,
  type ShortcutInput,
  type Size,
  sendFeedback,
  setDefaults,
  setFocusWrap,
  type TextFieldState,
  type Widget,
  type Words,
  wordsOf,
} from '../../core';
import { BUTTON, PRIMARY_BUTTON } from '../button';
import { Control } from '../control';
import { FieldState } from '../fields/field-state';
import { describeField, paintField } from '../fields/paint-field';
import { plainKey } from '../keys';
import { controlHeightIn, fontSizeIn, paintLine, textColorOf } from '../looks';
import { Popup, type PopupOptions } from '../popup';
import { commandFor } from '../text/editing/edit-keys';
import { localDigits } from '../text/locale';
import { TextBox } from '../text-box';
import { focusedWidget } from '../tree-queries';
import { checkLayout, type KeyboardLayout, KeyboardLayouts, type KeyboardPage, keysOf } from './keyboard-layouts';

const PADDING = 8;
const GAP = 4;
/** A page of few keys is still this many keys wide, which its last row needs. */
const LEAST_COLUMNS = 6;

/** The keys that shortcuts work from anywhere on the keyboard. */
const QUICK_KEYS: Readonly<Record<string, string>> = {
  menu: 'erase',
  previousTab: 'caretLeft',
  nextTab: 'caretRight',
  pageUp: 'shift',
  pageDown: 'page',
};

// biome-ignore format: one mark a line
const MARKS: Readonly<Record<string, KeyMark>> = {
  shift: [[0, -7, 7, 0, 3, 0, 3, 6, -3, 6, -3, 0, -7, 0, 0, -7]],
  capsLock: [[0, -8, 7, -1, 3, -1, 3, 3, -3, 3, -3, -1, -7, -1, 0, -8], [-3, 7, 3, 7]],
  caretLeft: [[2, -5, -3, 0, 2, 5]],
  caretRight: [[-2, -5, 3, 0, -2, 5]],
  erase: [[-9, 0, -4, -6, 9, -6, 9, 6, -4, 6, -9, 0], [-1, -2.5, 4, 2.5], [4, -2.5, -1, 2.5]],
  newLine: [[6, -5, 6, 2, -6, 2], [-2, -2, -6, 2, -2, 6]],
};

/** The keys that always look the same. Each is named by the word of its id. */
type NamedKey = 'caretLeft' | 'caretRight' | 'erase' | 'spaceBar' | 'newLine' | 'done';

/** Lines through x and y in turn, around the middle of a key, in sixteenths of the font size. */
type KeyMark = readonly (readonly number[])[];

/** What a key shows now. */
interface KeyFace {
  readonly name: string;
  /** Drawn in place of its name, since a font may have no such sign. */
  readonly mark?: KeyMark;
  /** It is drawn in the accent. */
  readonly lit?: boolean;
  /** For a key that stays down. */
  readonly pressed?: boolean;
}

/** One key of an on-screen keyboard. */
interface KeySetup {
  /** Tells a key that is not a character from the others, on every page. */
  readonly id?: string;
  /** Its share of its row. Default 1. */
  readonly grow?: number;
  face(): KeyFace;
  act(repeat: boolean): void;
}

const KEY: Part = { name: 'keyboardKey', base: BUTTON };
const LIT_KEY: Part = { name: 'keyboardKey', state: 'active', base: PRIMARY_BUTTON };

class KeyboardKey extends Control {
  readonly setup: KeySetup;

  constructor(parent: Widget, setup: KeySetup) {
    super({ parent, width: 0, height: 0 });
    this.setup = setup;
  }

  /** Works it by a key or a gamepad's button. */
  strike(repeat: boolean): void {
    if (!repeat) sendFeedback(this, 'click');
    this.setup.act(repeat);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.setup.act(false);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    // The space bar types a space, as the other keys of a real keyboard type theirs.
    return event.shortcut === 'accept' && event.key !== ' ' ? this.strike(event.repeat) : super.keyPressed(event);
  }

  override describeLook(): LookDescription {
    return { box: this.setup.face().lit && this.inputEnabled ? LIT_KEY : KEY, whole: this.parent };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { width, height } = this;
    const { name, mark } = this.setup.face();
    if (!mark) return paintLine(brush, this, name, { align: 'center' });
    const unit = Math.min(fontSizeIn(this) / 16, width / 24, height / 24);
    const paths = mark.map((path) => path.map((length, at) => length * unit + (at % 2 ? height : width) / 2));
    brush.line(paths, textColorOf(brush, this), 1.75 * unit);
  }

  override describe(): Description {
    const { name, pressed } = this.setup.face();
    return this.describeAs({ role: 'button', name, ...(pressed !== undefined && { pressed }) });
  }
}

/** A picture of a field's text and caret. The field itself shows no caret without the focus, and may be covered. */
class FieldEcho extends Control {
  readonly #field: TextBox;
  readonly #state: FieldState = attach(this, FieldState);
  #seen = '';

  constructor(parent: Widget, field: TextBox) {
    super({ parent, focusable: false, width: 0, height: 0 });
    // It never listens, so it is no stop for the focus, whatever `focused` says.
    this.recActions = Actions.ALL_ACTIONS & ~Actions.ACTIVATE;
    this.#field = field;
  }

  /** The caret and the selection are drawn only for a field that says so. */
  override get focused(): boolean {
    return true;
  }

  override sizeChanged(): void {
    this.#state.outdate();
  }

  override themeChanged(): void {
    this.#state.outdate();
  }

  override describeLook(): LookDescription {
    return describeField(this, this.#field.describe().invalid === true);
  }

  override paintWith(brush: Brush): void {
    paintField(brush, this, this.#field.placeholder);
  }

  update(): void {
    const { selectionStart, selectionEnd } = this.#field;
    const { text, kind } = attach(this.#field, FieldState);
    this.#state.reshape({ kind });
    const seen = `${selectionStart} ${selectionEnd} ${text}`;
    if (seen === this.#seen) return;
    this.#seen = seen;
    this.#state.text = text.replaceAll('\n', ' ');
    this.#state.select(selectionStart, selectionEnd);
  }
}

function checkField({ owner: field }: PopupOptions, keyboard: unknown): void {
  if (!(field.used & Events.TEXTINPUT))
    throw new BanneretError('INVALID_OPTION', `${keyboard} cannot type into ${field}; give a field for owner.`);
}

/** What an {@link OnScreenKeyboard} takes. Its `owner` is the field that it types into. */
export interface OnScreenKeyboardOptions extends PopupOptions {
  /** Its pages. Default: `KeyboardLayouts.numbers` for a field of numbers, and else `KeyboardLayouts.qwerty`. */
  readonly pages?: KeyboardLayout;
  /** Its name for screen readers and tests. */
  readonly ariaLabel?: string;
}

export interface OnScreenKeyboard extends OptionProperties<OnScreenKeyboardOptions, PopupOptions, 'pages'> {}

/**
 * A keyboard that types into its owner, open from the moment it is constructed. Done closes it and submits the field;
 * `cancel` only closes it. The part of its keys is `'keyboardKey'`, with the further state `active`.
 *
 * On a gamepad, Y erases, LB and RB move the caret, LT is Shift, and RT turns the page. Shift holds for one character, and pressed
 * twice it locks. A page has at most 12 rows of 24 keys.
 *
 * @example
 * ```ts
 * import { Button, KeyboardLayouts, OnScreenKeyboard, TextInput } from 'banneret';
 *
 * const hero = new TextInput({ placeholder: 'Name of your hero' });
 * new Button({ text: 'Type', onClick: () => new OnScreenKeyboard({ owner: hero, pages: KeyboardLayouts.azerty }) });
 * ```
 */
export class OnScreenKeyboard extends Popup<OnScreenKeyboardOptions> {
  static override options: ClassOptions<OnScreenKeyboard> = () => ({
    owner: { fixed: 'its keys are made for that field', check: checkField },
    padding: { default: { left: PADDING, top: PADDING, right: PADDING, bottom: PADDING } },
    pages: {
      kind: 'list',
      default: KeyboardLayouts.qwerty,
      parse: (pages, owner) => checkLayout(owner, pages as KeyboardLayout),
      changed: (keyboard, { pages }) => pages !== keyboard.#options.pages && keyboard.#startAfresh(),
    },
    ariaLabel: { kind: 'text', default: undefined, affects: 'none' },
  });

  readonly #options = optionValues<OnScreenKeyboard>(this);
  readonly #field: Widget = this.#options.owner;
  readonly #kind: TextFieldState['kind'] | undefined = this.#field.describeTextField()?.kind;
  readonly #multiline: boolean = this.#field.describeTextField()?.multiline === true;
  readonly #echo: FieldEcho | undefined = this.#field instanceof TextBox ? new FieldEcho(this, this.#field) : undefined;
  #page = 0;
  #shift: 'off' | 'once' | 'locked' = 'off';
  #rows: KeyboardKey[][] = [];
  /** What the last key of a real keyboard typed. Some hosts send that again as text. */
  #justTyped: string | undefined;

  constructor(options: OnScreenKeyboardOptions) {
    super(options);
    attached(this.#field, FieldState)?.editThrough(this);
    const stop = this.stage?.events.intercept((event, next) => (this.#takesText(event) ? 'interface' : next(event)));
    if (stop) onDispose(this, stop);
    this.addUsedEvents(Events.TIME);
    setFocusWrap(this);
    if (this.#kind === 'number') setDefaults(this, { pages: KeyboardLayouts.numbers });
    this.#startAfresh();
  }

  override tick(): void {
    this.#echo?.update();
  }

  /** A real keyboard goes on typing and editing. The arrows alone, Enter and the page keys work this one. */
  override keyNamePressed(event: KeyInput): HandlerResult {
    const { key, ctrl, alt, shift, meta } = event;
    const command = commandFor(event, this.#multiline, false)?.type;
    const steers = command === 'enter' || /^Page/.test(key) || (/^Arrow/.test(key) && !(ctrl || alt || shift || meta));
    this.#justTyped = command === 'character' && [...key].length === 1 ? key : undefined;
    if (this.#justTyped) this.#field.textInputted(key);
    else if (!command || steers) return super.keyNamePressed(event);
    else this.#field.keyNamePressed(event);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const id = Object.hasOwn(QUICK_KEYS, event.shortcut) && QUICK_KEYS[event.shortcut];
    return id ? this.#keyWith(id)?.strike(event.repeat) : super.keyPressed(event);
  }

  override describe(): Description {
    return { role: 'dialog', name: this.#options.ariaLabel ?? this.#words.keyboard };
  }

  override arrangeChildren(): void {
    const { width, height } = this.innerSize;
    const lines: readonly (readonly Widget[])[] = this.#echo ? [[this.#echo], ...this.#rows] : this.#rows;
    const growOf = (key: Widget): number => (key instanceof KeyboardKey && key.setup.grow) || 1;
    // Rows of characters have keys of one width, and are centred.
    const columns = Math.max(...this.#rows.slice(0, -1).map((row) => row.length));
    const edge = (share: number, length: number): number => Math.round(share * (length + GAP));
    lines.forEach((line, at) => {
      const own = line.reduce((sum, key) => sum + growOf(key), 0);
      const whole = line[0] === this.#echo || at === lines.length - 1 ? own : columns;
      const [top, bottom] = [edge(at / lines.length, height), edge((at + 1) / lines.length, height)];
      let before = (whole - own) / 2;
      for (const key of line) {
        const left = edge(before / whole, width);
        before += growOf(key);
        const across = Math.max(0, edge(before / whole, width) - left - GAP);
        // The keys stand where their rows say, as on a real keyboard, which no language mirrors.
        key.setBounds(isMirrored(this) ? width - left - across : left, top, across, Math.max(0, bottom - top - GAP));
      }
    });
    this.#echo?.update();
    super.arrangeChildren();
  }

  /** The room for its largest page, so that it stays in place as the pages turn. */
  protected override measureChildren(): Size {
    const rows = this.#options.pages.flatMap((page) => page.rows);
    const columns = Math.max(LEAST_COLUMNS, ...rows.map((row) => keysOf(row).length));
    const lines = Math.max(...this.#options.pages.map((page) => page.rows.length)) + (this.#echo ? 2 : 1);
    const [controlHeight, { spacing }] = [controlHeightIn(this), this.theme];
    return { width: columns * (controlHeight + spacing + GAP) - GAP, height: lines * (controlHeight + GAP) - GAP };
  }

  #keyWith(id: string | undefined): KeyboardKey | undefined {
    return this.#rows.at(-1)?.find((key) => key.setup.id === id);
  }

  /** Makes the keys of a page. The focus stays on the same command, or in the same place. */
  #turnTo(index: number): void {
    this.#page = index;
    const old = this.#rows;
    const line = old.findIndex((row) => row.some((key) => key.focused));
    const column = old[line]?.findIndex((key) => key.focused) ?? 0;
    const id = old[line]?.[column]?.setup.id;
    this.focus();
    for (const key of old.flat()) key.dispose();
    const page = this.#options.pages[this.#page] ?? { text: '', rows: [] };
    this.#shift = 'off';
    const setups = [...page.rows.map((_, at) => this.#characters(page, at)), this.#commands(page)];
    this.#rows = setups.map((row) => row.map((setup) => markPart(new KeyboardKey(this, setup), this)));
    const firstLetters = page.rows.findIndex((row) => /\p{L}/u.test(row));
    const row = this.#rows[clamp(line < 0 ? firstLetters : line, 0, page.rows.length - 1)] ?? [];
    (this.#keyWith(id) ?? row[column] ?? row.at(-1))?.focus();
    this.invalidateLayout();
  }

  #characters({ rows, shifted }: KeyboardPage, line: number): KeySetup[] {
    const upper = keysOf(shifted?.[line] ?? '');
    return keysOf(rows[line] ?? '').map((plain, at) => {
      const text = (): string => {
        const { locale } = this.theme;
        if (this.#kind === 'number') return localDigits(plain, locale);
        return this.#shift === 'off' ? plain : (upper[at] ?? plain.toLocaleUpperCase(locale || 'en'));
      };
      return { face: () => ({ name: text() }), act: (repeat) => this.#type(text(), repeat) };
    });
  }

  #commands({ rows, shifted }: KeyboardPage): KeySetup[] {
    const { pages } = this.#options;
    const next = (this.#page + 1) % pages.length;
    const named = (id: NamedKey, act: KeySetup['act'], grow?: number): KeySetup => ({
      id,
      grow,
      face: () => ({ name: this.#words[id], mark: MARKS[id], lit: id === 'done' }),
      act,
    });
    const shift: KeySetup = {
      id: 'shift',
      face: () => {
        const [look, on] = [this.#shift === 'locked' ? 'capsLock' : 'shift', this.#shift !== 'off'] as const;
        return { name: this.#words[look], mark: MARKS[look], lit: on, pressed: on };
      },
      act: (repeat) => repeat || this.#setShift(({ off: 'once', once: 'locked', locked: 'off' } as const)[this.#shift]),
    };
    const page: KeySetup = {
      id: 'page',
      face: () => ({ name: pages[next]?.text ?? '' }),
      act: (repeat) => repeat || this.#turnTo(next),
    };
    const space = named('spaceBar', (repeat) => this.#type(' ', repeat), this.#multiline ? 2 : 3);
    return [
      ...(shifted || rows.some((row) => row !== row.toUpperCase()) ? [shift] : []),
      ...(pages.length > 1 ? [page] : []),
      ...(this.#kind === 'number' ? [] : [space]),
      named('caretLeft', () => this.#field.keyNamePressed(plainKey('ArrowLeft'))),
      named('caretRight', () => this.#field.keyNamePressed(plainKey('ArrowRight'))),
      named('erase', () => this.#field.keyNamePressed(plainKey('Backspace'))),
      ...(this.#multiline ? [named('newLine', (repeat) => this.#type('\n', repeat))] : []),
      named('done', (repeat) => repeat || this.#finish(), 2),
    ];
  }

  #type(text: string, repeat: boolean): void {
    if (repeat) return;
    if (this.#shift === 'once') this.#setShift('off');
    this.#field.textInputted(text);
  }

  #setShift(shift: 'off' | 'once' | 'locked'): void {
    this.#shift = shift;
    for (const key of this.#rows.flat()) key.redraw();
  }

  #startAfresh(): void {
    this.focus();
    this.#turnTo(0);
  }

  /** Text goes only to what has the focus, so this hands on what is pasted, composed or pushed by a platform. */
  #takesText(event: RawInput): boolean {
    if (event.type === 'keyup') this.#justTyped = undefined;
    if (!('text' in event) || !this.contains(focusedWidget(this))) return false;
    if (event.type === 'text' && event.text !== this.#justTyped) this.#field.textInputted(event.text);
    this.#justTyped = undefined;
    return true;
  }

  /** Does what the gamepad's accept button does in the field. */
  #finish(): void {
    const field = this.#field;
    this.close();
    if (!field.disposed) field.focus();
    if (field.focused) field.keyPressed({ ...plainKey('GamepadA'), shortcut: 'accept' });
  }

  get #words(): Words {
    return wordsOf(this.theme);
  }
}
