import {
  attach,
  attached,
  type Brush,
  type ClassOptions,
  checkNumber,
  checkOptions,
  clamp,
  type Description,
  Events,
  type FeedbackKind,
  type HandlerResult,
  type KeyInput,
  type LookDescription,
  type MotionInput,
  type OptionProperties,
  type OptionTable,
  optionValues,
  PASS_THROUGH,
  type Padding,
  type Point,
  type PointerInput,
  type ShortcutInput,
  type Size,
  sendFeedback,
  type TextDirection,
  type TextFieldState,
  type TextMeasurer,
  toScreen,
  type Widget,
} from '../core';
import { Control, type ControlOptions } from './control';
import { openEditMenu, runCommand } from './fields/edit-commands';
import { FieldState, type TextBoxSetup, type TextEditor } from './fields/field-state';
import { describeField, paintField } from './fields/paint-field';
import { isGamepad, usesKeys } from './keys';
import { controlHeightIn, fontSizeIn } from './looks';
import { commandFor } from './text/editing/edit-keys';
import type { Editor } from './text/editing/editor';
import { PointerSelection } from './text/editing/pointer-selection';
import { checkText, printable } from './text/plain-text';
import { TEXT_ALIGNS, TEXT_DIRECTIONS, type TextAlign } from './text/text-style';

const LONGEST_COMPOSITION = 1024;

const SETUP: OptionTable = {
  text: { kind: 'text', parse: (text, owner) => checkText(owner, text) },
  maxLength: { kind: 'number', min: 0 },
  kind: { kind: 'choice', choices: ['text', 'password', 'number'] },
  multiline: { kind: 'boolean' },
  filter: { kind: 'function' },
  edited: { kind: 'callback' },
  submit: { kind: 'function' },
  isInvalid: { kind: 'function' },
  textBounds: { kind: 'function' },
};

/** What every field takes. */
export interface TextBoxOptions extends ControlOptions {
  /** A hint that shows while it is empty. It is also its name, if it has no `ariaLabel`. */
  readonly placeholder?: string;
  /** Whether the player can only select and copy. */
  readonly readOnly?: boolean;
  /** Default `'start'`: the left, or the right for right-to-left text. */
  readonly align?: TextAlign;
  /** Default `'auto'`. */
  readonly direction?: TextDirection;
  /** The room around its text. Default: that of its skin or its theme. */
  readonly padding?: Padding;
  /** Whether `cancel` (Escape, or the gamepad's B) only takes the focus from it, so that its window stays open. Default: if the player has typed. */
  readonly blurOnCancel?: boolean;
}

export interface TextBox
  extends OptionProperties<TextBoxOptions, ControlOptions, 'placeholder' | 'align' | 'direction'> {}

/**
 * The base of `TextInput`, `TextArea` and `NumberInput`, and of a field of your own: a caret, a selection, undo, the
 * clipboard with its menu, and input methods. {@link textEditorOf} reaches its text. Its part is `'field'`, in the states `normal`,
 * `hover`, `focused`, `invalid` and `disabled`.
 *
 * The part of its hint is `'placeholder'`. It has the usual editing keys, with Ctrl or Meta, and the arrows move through mixed text
 * in the order in which it is read. It leaves Tab and the gamepad's directions to the focus. While an input method is composing, it
 * takes every key and acts on none.
 *
 * A right click, a long touch or the `menu` shortcut opens a menu to cut, copy and paste, unless it holds a `ContextMenu`. Where a
 * browser does not let the page read the clipboard, that menu pastes what was last copied within the interface. A finger selects if
 * it sets off sideways, and scrolls if not.
 *
 * @example
 * ```ts
 * import { TextBox, textEditorOf } from 'banneret';
 *
 * const code = new TextBox({ placeholder: 'Room code' }, { maxLength: 4, filter: (text) => text.toUpperCase() });
 * textEditorOf(code).text = 'KEEP';
 * ```
 */
export class TextBox<Options = TextBoxOptions> extends Control<Options> {
  static override options: ClassOptions<TextBox> = () => {
    const changed = (field: TextBox): void => field.#state.outdate();
    return {
      cursor: { default: 'text' },
      placeholder: { kind: 'text', affects: 'paint' },
      readOnly: {
        kind: 'boolean',
        affects: 'paint',
        changed: (field) => field.#state.composing && field.#state.compose(''),
      },
      align: { kind: 'choice', choices: TEXT_ALIGNS, default: 'start', changed },
      direction: { kind: 'choice', choices: TEXT_DIRECTIONS, default: 'auto', changed },
      padding: { kind: 'insets', changed },
      blurOnCancel: { kind: 'boolean', default: undefined, affects: 'none' },
    };
  };

  readonly #options = optionValues<TextBox>(this);
  readonly #state: FieldState = attach(this, FieldState);
  readonly #setup: TextBoxSetup;
  readonly #pointer = new PointerSelection();

  constructor(options: TextBoxOptions = {}, setup: TextBoxSetup = {}) {
    // A field that is refused must not have joined its parent, so the setup is checked first.
    checkOptions(new.target.name, SETUP, setup);
    super(options);
    this.#setup = setup;
    this.#state.setUp(setup);
    this.addUsedEvents(Events.DOUBLECLICK | Events.DRAG | Events.SHOW_POPUP | Events.TEXTINPUT);
  }

  /** Where the selection starts, in UTF-16 code units. With nothing selected, this is the caret. */
  get selectionStart(): number {
    return this.#state.model.start;
  }

  /** Where the selection ends. */
  get selectionEnd(): number {
    return this.#state.model.end;
  }

  /** Selects from `anchor` to `caret`, or puts the caret at `anchor`. Offsets are moved to the start of their characters. */
  select(anchor: number, caret: number = anchor): void {
    this.#state.select(Math.floor(checkNumber(this, 'anchor', anchor)), Math.floor(checkNumber(this, 'caret', caret)));
  }

  /** Selects all of its text. */
  selectAll(): void {
    this.select(0, this.#state.text.length);
  }

  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'click') super.reportFeedback(kind);
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused) this.addUsedEvents(Events.KEY_NAME | Events.TIME);
    else this.removeUsedEvents(Events.KEY_NAME | Events.TIME);
    this.#state.blinkTime = 0;
    this.#state.composedThisFrame = false;
    const unfinished = this.#state.composition;
    if (!focused && unfinished && !this.disposed) this.textInputted(unfinished);
    // A press is about to put the caret where the player sees the text now.
    if (focused && usesKeys(this)) this.#state.refresh();
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    this.#point((editor) => this.#pointer.press(editor, this.#local(event), this.stage?.time ?? 0));
  }

  override clickDouble(event: PointerInput): HandlerResult {
    sendFeedback(this, 'press');
    this.#point((editor) => this.#pointer.doublePress(editor, this.#local(event), this.stage?.time ?? 0));
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    const editor = this.#state.editor();
    if (!editor || editor.composition) return;
    const outcome = this.#pointer.drag(editor, this.#local(event));
    this.#state.refresh(outcome === 'selected');
    return outcome === 'passed' ? PASS_THROUGH : undefined;
  }

  protected override pressEnded(): void {
    this.#pointer.release();
  }

  override showPopupWindow(event: PointerInput): HandlerResult {
    if (!this.focused) this.focus();
    this.#point((editor) => this.#pointer.hold(editor, this.#local(event)));
    openEditMenu(this, toScreen(this, event));
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    const editor = this.#state.editor();
    if (!editor || !this.#state.inUse) return PASS_THROUGH;
    if (this.#state.composing || (this.#state.composedThisFrame && event.key === 'Enter')) return;
    const command = commandFor(event, this.#state.multiline, editor.caretRow.rightToLeft);
    if (!command) return PASS_THROUGH;
    if (command.type !== 'enter') return runCommand(command, this);
    if (this.#state.multiline && !event.ctrl && !event.meta && !event.alt) return this.#state.insert('\n', 'typing');
    return !event.alt && this.#submit(event.repeat) ? undefined : PASS_THROUGH;
  }

  /** Takes the release of a character that went down before it had the focus, so that no shortcut hears it. */
  override keyNameReleased(event: KeyInput): HandlerResult {
    return commandFor(event, false, false)?.type === 'character' ? undefined : PASS_THROUGH;
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { blurOnCancel = this.#state.hasDraft } = this.#options;
    if (blurOnCancel && this.focused && event.shortcut === 'cancel') return leaveField(this);
    const caret = event.shortcut === 'menu' && this.focused && !this.#hasOwnMenu && this.describeTextField()?.caret;
    if (caret) return openEditMenu(this, toScreen(this, { x: caret.x, y: caret.y + caret.height }));
    const accepts = this.focused && event.shortcut === 'accept' && isGamepad(event);
    return accepts && this.#submit(event.repeat) ? undefined : super.keyPressed(event);
  }

  override textInputted(text: string): HandlerResult {
    const composed = this.#state.composing || this.#state.composedThisFrame;
    if (this.#state.composing) this.#state.compose('');
    this.#state.insert(text, composed || text.length <= 2 ? 'typing' : 'other');
  }

  override textEdited(text: string): HandlerResult {
    if (!this.#state.readOnly) this.#state.compose(printable(text.slice(0, LONGEST_COMPOSITION)).replaceAll('\n', ' '));
  }

  override tick(ms: number): void {
    this.#state.composedThisFrame = false;
    const editor = this.#state.editor();
    if (!editor) return;
    if (this.#pointer.advance(editor, ms)) return this.#state.refresh();
    if (this.#state.blink(ms)) this.redraw(editor.caretBox);
  }

  override sizeChanged(): void {
    this.#state.outdate();
  }

  override themeChanged(): void {
    this.#state.outdate();
    this.invalidateLayout();
  }

  /** A field has no children. Layout is when its size is known, so its lines are broken here and not while it paints. */
  override arrangeChildren(): void {
    this.#state.editor();
  }

  override measureContent(maxWidth: number, _measurer: TextMeasurer): Size {
    return { width: Math.min(maxWidth, fontSizeIn(this) * 14), height: controlHeightIn(this) + this.#state.footer };
  }

  override describeLook(): LookDescription {
    return describeField(this, this.inputEnabled && this.#invalid);
  }

  override paintWith(brush: Brush): void {
    paintField(brush, this, this.#options.placeholder);
  }

  /** Its own border shows the focus, unless that is a skin, shows an error or is the program's. */
  override paintFocus(brush: Brush): void {
    const { theme, width } = this;
    if (!this.#invalid && !brush.peek().isArt && !brush.hasSteadyBorder) return;
    if (this.#state.footer === 0) super.paintFocus(brush);
    else brush.focusRing(theme, -3, -3, width + 6, this.#state.frameHeight + 6, theme.radius + 3);
  }

  override describeTextField(): TextFieldState | undefined {
    const editor = this.#state.editor();
    if (!editor) return undefined;
    const { caretBox: caret } = editor;
    const name = this.theme.words?.textField;
    const { x, y, height } = this.pos;
    return {
      caret: { ...caret, x: x + caret.x, y: y + clamp(caret.y, 0, height - caret.height) },
      selectedText: this.#state.masked ? '' : this.#state.model.selectedText,
      multiline: this.#state.multiline,
      kind: this.#state.kind,
      ...(name && { name }),
    };
  }

  override describe(): Description {
    const { masked, multiline, text } = this.#state;
    const value = !masked && { value: text };
    return this.describeAs({ role: 'textbox', name: '', ...value, ...(multiline && { multiline }) });
  }

  protected override describeAs(own: Description): Description {
    const states = { ...(this.#state.readOnly && { readOnly: true }), ...(this.#invalid && { invalid: true }) };
    return super.describeAs({ ...states, ...own, name: own.name || this.#options.placeholder });
  }

  /** A `ContextMenu` among its children is in front of it for the pointer, but the focus is asked first about keys. */
  get #hasOwnMenu(): boolean {
    return this.children.some(({ active, used }) => active && used & Events.SHOW_POPUP && used & Events.KEYBOARD);
  }

  get #invalid(): boolean {
    return this.#setup.isInvalid?.() === true;
  }

  /** Says whether the field has used the key. */
  #submit(repeat: boolean): boolean {
    const used = this.#setup.submit?.(repeat) === true;
    if (used && !this.#invalid) this.#state.hasDraft = false;
    return used;
  }

  #local<T extends Point>(event: T): T {
    const { x, y } = this.pos;
    return { ...event, x: event.x - x, y: event.y - y };
  }

  #point(act: (editor: Editor) => void): void {
    const editor = this.#state.editor();
    if (!editor || editor.composition) return;
    act(editor);
    this.#state.refresh();
  }
}

/** The editor of a field, through which a field of your own reads and sets its text. */
export function textEditorOf(field: TextBox): TextEditor;
/** The editor of a widget, if that is a {@link TextBox}. */
export function textEditorOf(widget: Widget): TextEditor | undefined;
export function textEditorOf(widget: Widget): TextEditor | undefined {
  return attached(widget, FieldState);
}

/** Takes the focus from a field for `cancel`, and keeps the repeats of that key from closing its window after all. */
function leaveField(field: Widget): void {
  const events = field.stage?.events;
  field.blur();
  const guard = {
    keyPressed({ shortcut, repeat }: ShortcutInput): HandlerResult {
      if (shortcut === 'cancel' && repeat) return;
      events?.deactivateElement(guard, Events.KEYBOARD);
      return PASS_THROUGH;
    },
    keyReleased: (): HandlerResult => PASS_THROUGH,
  };
  events?.activateElement(guard, Events.KEYBOARD);
}
