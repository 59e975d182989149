import {
  Events,
  type HandlerResult,
  type KeyInput,
  type MotionInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type Rect,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkChoice, checkNumber, clamp } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import type { TextMeasurer } from '../drawing/text-measurer';
import { ellipsize } from '../text/caption';
import { directed, runsRightToLeft, type TextDirection } from '../text/direction';
import { commandFor, type EditCommand } from '../text/editing/edit-keys';
import { type EditKind, EditModel } from '../text/editing/edit-model';
import { Editor } from '../text/editing/editor';
import { type FieldMetrics, type FieldView, rowLeft } from '../text/editing/field-view';
import { type Mark, paintRows } from '../text/editing/paint-field';
import { PointerSelection } from '../text/editing/pointer-selection';
import { SingleLineView } from '../text/editing/single-line-view';
import { fontOf, lineHeightOf } from '../text/font';
import { checkText, MAX_TEXT_LENGTH } from '../text/text-limit';
import { TEXT_ALIGNS, type TextAlign } from '../text/text-style';
import { printable, wrapPlain } from '../text/wrap';
import { outlineIn } from '../theme/colors';
import { startTimer } from '../time/timers';
import type { Description } from '../widget/description';
import type { TextFieldState } from '../widget/stage';
import { Control, type ControlOptions } from './control';

const BLINK_MS = 530;
const LONGEST_COMPOSITION = 1024;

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
}

/** How a subclass sets a field up. */
export interface TextBoxSetup {
  /** The text that it starts with. */
  readonly text: string;
  /** The most characters that the player can bring it to. */
  readonly maxLength?: number;
  /** What it holds. A password shows as dots, and is never copied. */
  readonly kind: TextFieldState['kind'];
}

/**
 * What `TextInput`, `TextArea` and `NumberInput` share: a caret, a selection, undo, the clipboard and input methods.
 * Its skin is `'field'`, in the states `normal`, `hover`, `focused`, `invalid` and `disabled`.
 */
export abstract class TextBox extends Control {
  readonly #model: EditModel;
  readonly #kind: TextFieldState['kind'];
  readonly #align: FieldMetrics['align'];
  readonly #direction: TextDirection;
  readonly #pointer = new PointerSelection();
  #placeholder: string;
  #readOnly: boolean;
  #editor: Editor | undefined;
  /** The size, the theme or the fonts have changed since the editor was made. */
  #outdated = false;
  /** Some browsers send the Enter that confirms a composition just after its text. */
  #composedThisFrame = false;
  #blinkTime = 0;

  /** @internal */
  constructor(options: TextBoxOptions, { text, maxLength, kind }: TextBoxSetup) {
    const { align = 'start', direction = 'auto' } = options;
    checkChoice(new.target.name, 'align', align, TEXT_ALIGNS);
    checkChoice(new.target.name, 'direction', direction, ['auto', 'ltr', 'rtl']);
    if (maxLength !== undefined) checkNumber(new.target.name, 'maxLength', maxLength, 0);
    const checked = checkText(new.target.name, text);
    super({ ...options, cursor: options.cursor ?? 'text' });
    this.#model = new EditModel(this.#clean(checked), Math.floor(maxLength ?? Infinity));
    this.#kind = kind;
    this.#align = align;
    this.#direction = direction;
    this.#placeholder = String(options.placeholder ?? '');
    this.#readOnly = options.readOnly === true;
    this.addUsedEvents(Events.DOUBLECLICK | Events.DRAG | Events.TEXTINPUT);
  }

  /** A hint that shows while it is empty. */
  get placeholder(): string {
    return this.#placeholder;
  }

  set placeholder(placeholder: string) {
    this.#placeholder = String(placeholder);
    this.redraw();
  }

  /** Whether the player can only select and copy. */
  get readOnly(): boolean {
    return this.#readOnly;
  }

  set readOnly(readOnly: boolean) {
    this.#readOnly = readOnly;
    if (readOnly) this.#compose('');
    this.redraw();
  }

  /** Where the selection starts, in UTF-16 code units. With nothing selected, this is the caret. */
  get selectionStart(): number {
    return this.#model.start;
  }

  /** Where the selection ends. */
  get selectionEnd(): number {
    return this.#model.end;
  }

  /** Selects from `anchor` to `caret`, or puts the caret at `anchor`. Offsets are moved to the start of their characters. */
  select(anchor: number, caret: number = anchor): void {
    this.#model.select(Math.floor(checkNumber(this, 'anchor', anchor)), Math.floor(checkNumber(this, 'caret', caret)));
    this.#editor?.forgetColumn();
    this.#refresh();
  }

  /** Selects all of its text. */
  selectAll(): void {
    this.select(0, this.#model.text.length);
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused) this.addUsedEvents(Events.KEY_NAME | Events.TIME);
    else this.removeUsedEvents(Events.KEY_NAME | Events.TIME);
    this.#blinkTime = 0;
    this.#composedThisFrame = false;
    const unfinished = this.#editor?.composition;
    if (!focused && unfinished && !this.disposed) this.textInputted(unfinished);
    // A press is about to put the caret where the player sees the text now.
    const mode = this.stage?.events.inputMode;
    if (focused && (mode === 'keyboard' || mode === 'gamepad')) this.#refresh();
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    this.#point((editor: Editor): void => this.#pointer.press(editor, this.#local(event), this.stage?.time ?? 0));
    return;
  }

  override clickDouble(event: PointerInput): HandlerResult {
    this.#point((editor: Editor): void => this.#pointer.doublePress(editor, this.#local(event), this.stage?.time ?? 0));
    return;
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    const editor = this.#ready();
    if (!editor || editor.composition) return;
    const outcome = this.#pointer.drag(editor, this.#local(event));
    this.#refresh(outcome === 'selected');
    return outcome === 'passed' ? PASS_THROUGH : undefined;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#pointer.release();
  }

  override clickCancel(): void {
    super.clickCancel();
    this.#pointer.release();
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    const editor = this.#ready();
    if (!editor || !this.focused) return PASS_THROUGH;
    if (this.$composing || (this.#composedThisFrame && event.key === 'Enter')) return;
    const command = commandFor(event, this.$multiline, editor.caretRow.rightToLeft);
    if (!command) return PASS_THROUGH;
    if (command.type !== 'enter') return this.#run(command, editor);
    if (this.$multiline && !event.ctrl && !event.meta && !event.alt) return this.#insert('\n', 'typing');
    return !event.alt && this.$submit(event.repeat) ? undefined : PASS_THROUGH;
  }

  /** Takes the release of a character that went down before it had the focus, so that no shortcut hears it. */
  override keyNameReleased(event: KeyInput): HandlerResult {
    return commandFor(event, false, false)?.type === 'character' ? undefined : PASS_THROUGH;
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const accepts = this.focused && event.shortcut === 'accept' && event.key.startsWith('Gamepad');
    return accepts && this.$submit(event.repeat) ? undefined : super.keyPressed(event);
  }

  override textInputted(text: string): HandlerResult {
    const composed = this.$composing || this.#composedThisFrame;
    if (this.$composing) this.#compose('');
    this.#insert(text, composed || text.length <= 2 ? 'typing' : 'other');
    return;
  }

  override textEdited(text: string): HandlerResult {
    if (!this.#readOnly) this.#compose(printable(text.slice(0, LONGEST_COMPOSITION)).replaceAll('\n', ' '));
    return;
  }

  override tick(ms: number): void {
    this.#composedThisFrame = false;
    const editor = this.#ready();
    if (!editor) return;
    if (this.#pointer.advance(editor, ms)) return this.#refresh();
    const lit = this.#caretLit;
    this.#blinkTime = this.stage?.reducedMotion ? 0 : (this.#blinkTime + ms) % (2 * BLINK_MS);
    if (lit !== this.#caretLit) this.redraw(editor.caretBox);
  }

  override sizeChanged(): void {
    this.#outdated = true;
  }

  override themeChanged(): void {
    this.#outdated = true;
    this.invalidateLayout();
  }

  /** A field has no children. Layout is when its size is known, so its lines are broken here and not while it paints. */
  override arrangeChildren(): void {
    this.#ready();
  }

  override measureContent(maxWidth: number, _measurer: TextMeasurer): Size {
    return { width: Math.min(maxWidth, this.theme.fontSize * 14), height: this.theme.controlHeight };
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, focused } = this;
    const greyed = !this.inputEnabled;
    const invalid = !greyed && this.$invalid;
    const hovered = this.controlState !== 'normal';
    const state = greyed ? 'disabled' : invalid ? 'invalid' : focused ? 'focused' : hovered ? 'hover' : 'normal';
    const line = theme.borderWidth + (invalid || focused ? 1 : 0);
    if (!brush.skin(theme, 'field', state, 0, 0, width, height)) {
      const border =
        state === 'invalid' ? theme.danger : state === 'focused' ? theme.focusRing : outlineIn(theme, state);
      const fill = greyed || this.#readOnly ? theme.controlDisabled : theme.field;
      brush.box(0, 0, width, height, theme.radius, fill, border, line);
    }
    const editor = this.#ready(brush.measurer);
    if (!editor) return;
    const { box } = editor.view.metrics;
    const left = Math.max(0, box.x - 2);
    // Far enough from the edge that the tips of the next line do not show.
    const top = Math.max(line, box.y - 2);
    brush.withClip(left, top, Math.min(box.width + 4, width - left), height - 2 * top, (): void => {
      if (!this.#model.text && !editor.composition) this.#paintPlaceholder(brush, editor.view);
      paintRows(brush, editor.view, greyed ? theme.textDisabled : theme.text, this.#mark(editor));
      if (!this.#caretLit) return;
      const caret = editor.caretBox;
      brush.box(caret.x, caret.y, caret.width, caret.height, 0, theme.text);
    });
  }

  /** Its own border shows the focus, unless that is a skin or shows an error. */
  override paintFocus(brush: Brush): void {
    if (this.$invalid || this.theme.skins.field) super.paintFocus(brush);
  }

  override describeTextField(): TextFieldState | undefined {
    const editor = this.#ready();
    if (!editor) return undefined;
    const { caretBox: caret } = editor;
    const { x, y, height } = this.pos;
    return {
      caret: { ...caret, x: x + caret.x, y: y + clamp(caret.y, 0, height - caret.height) },
      selectedText: this.#kind === 'password' ? '' : this.#model.selectedText,
      multiline: this.$multiline,
      kind: this.#kind,
    };
  }

  /**
   * Its text. Setting another one puts the caret at its end, forgets what could be undone, and calls nothing.
   * @internal
   */
  protected get $text(): string {
    return this.#model.text;
  }

  /** @internal */
  protected set $text(text: string) {
    const clean = this.#clean(checkText(this, text));
    if (clean === this.#model.text) return;
    this.#model.reset(clean);
    if (this.#editor) this.#editor.composition = '';
    this.#editor?.forgetColumn();
    this.#refresh(this.focused);
    if (!this.focused) this.#editor?.view.reveal(0);
  }

  /**
   * Whether an input method is at work, so that keys are not the field's to act on.
   * @internal
   */
  protected get $composing(): boolean {
    return Boolean(this.#editor?.composition);
  }

  /**
   * Whether it keeps line ends. This is asked during construction.
   * @internal
   */
  protected get $multiline(): boolean {
    return false;
  }

  /**
   * Whether to show that its text is refused.
   * @internal
   */
  protected abstract get $invalid(): boolean;

  /**
   * Called after the player has changed its text.
   * @internal
   */
  protected abstract $edited(): void;

  /**
   * Called for Enter, or the gamepad's accept button. Says whether it was used; if not, a dialog may have it.
   * @internal
   */
  protected abstract $submit(repeat: boolean): boolean;

  /**
   * The part of some typed or pasted text that may go in.
   * @internal
   */
  protected abstract $admit(text: string): string;

  /**
   * The room for text, in its own coordinates.
   * @internal
   */
  protected $textRoom(): Rect {
    const inset = this.theme.spacing + 2;
    return { x: inset, y: 0, width: Math.max(0, this.width - 2 * inset), height: this.height };
  }

  /** @internal */
  protected $createView(metrics: FieldMetrics): FieldView {
    return new SingleLineView(metrics);
  }

  /** @internal */
  protected override describeAs(own: Description): Description {
    const states = { ...(this.#readOnly && { readOnly: true }), ...(this.$invalid && { invalid: true }) };
    return super.describeAs({ ...states, ...own, name: own.name || this.#placeholder });
  }

  get #caretLit(): boolean {
    const selects = this.#model.start < this.#model.end && !this.$composing;
    return this.focused && !selects && this.#blinkTime < BLINK_MS;
  }

  #local<T extends Point>(event: T): T {
    const { x, y } = this.pos;
    return { ...event, x: event.x - x, y: event.y - y };
  }

  #clean(text: string): string {
    return this.$multiline ? printable(text) : printable(text).replace(/\n+/g, ' ');
  }

  /** The editor for its present size and theme. There is none until there is something to measure text with. */
  #ready(measurer: TextMeasurer | undefined = this.stage?.measurer): Editor | undefined {
    const old = this.#editor;
    if (!measurer || (old?.view.metrics.measurer === measurer && !this.#outdated)) return old;
    const view = this.$createView({
      measurer,
      font: fontOf(this.theme),
      masked: this.#kind === 'password',
      box: this.$textRoom(),
      lineHeight: Math.max(1, lineHeightOf(this.theme)),
      direction: this.#direction,
      align: this.#align,
    });
    this.#outdated = false;
    this.#editor = new Editor(this.#model, view);
    this.#editor.composition = old?.composition ?? '';
    this.#editor.update(this.focused);
    return this.#editor;
  }

  /** Shows the model as it is now, scrolled to the caret if `reveal` is set. */
  #refresh(reveal = true): void {
    this.#ready()?.update(reveal);
    this.#blinkTime = 0;
    this.redraw();
  }

  #point(act: (editor: Editor) => void): void {
    const editor = this.#ready();
    if (!editor || editor.composition) return;
    act(editor);
    this.#refresh();
  }

  #compose(text: string): void {
    const editor = this.#ready();
    if (!editor) return;
    this.#composedThisFrame ||= editor.composition !== '';
    editor.composition = text;
    editor.forgetColumn();
    this.#refresh();
  }

  #edit(change: (model: EditModel) => void): void {
    if (this.#readOnly) return;
    const before = this.#model.text;
    change(this.#model);
    this.#editor?.forgetColumn();
    this.#refresh();
    if (this.#editor && this.focused) this.scrollIntoView(this.#editor.caretBox);
    if (this.#model.text !== before) this.$edited();
  }

  #insert(text: string, kind: EditKind): void {
    const given = text.slice(0, MAX_TEXT_LENGTH);
    // A copied line often brings its line end along, and some hosts send Enter and Tab as text too.
    const trimmed = this.$multiline || !/[\r\n]/.test(given) ? given : given.trim();
    if (/^[^\P{Cc}\n]$/u.test(trimmed)) return;
    this.#edit((model: EditModel): void => model.insert(this.#clean(this.$admit(this.#clean(trimmed))), kind));
  }

  #run(command: EditCommand, editor: Editor): void {
    switch (command.type) {
      case 'move':
      case 'extend': {
        const whole = !this.$multiline && /^line(Start|End)$/.test(command.motion);
        const motion = whole ? (command.motion === 'lineStart' ? 'textStart' : 'textEnd') : command.motion;
        editor.move(motion, command.type === 'extend');
        this.#refresh();
        return this.scrollIntoView(editor.caretBox);
      }
      case 'erase':
        return this.#edit((model: EditModel): void => model.erase(editor.reach(command.motion)));
      case 'selectAll':
        return this.selectAll();
      case 'copy':
      case 'cut':
        if (this.#kind === 'password' || !this.#model.selectedText) return;
        this.stage?.clipboard.writeText(this.#model.selectedText);
        if (command.type === 'cut') this.#edit((model: EditModel): void => model.erase());
        return;
      case 'paste':
        return this.#paste();
      case 'undo':
      case 'redo':
        return this.#edit((model: EditModel): void => model[command.type === 'undo' ? 'undo' : 'redo']());
      case 'character':
      case 'enter':
        return;
    }
  }

  #paste(): void {
    const text = this.stage?.clipboard.readText() ?? '';
    if (typeof text === 'string') return this.#insert(text, 'other');
    text.then(
      // The edit waits for a frame, like all input.
      (late: string): unknown => startTimer(this, 0, (): unknown => this.focused && this.#insert(late, 'other')),
      // The player or the browser refused to share the clipboard, so there is nothing to paste.
      (): void => {},
    );
  }

  #mark({ composition }: Editor): Mark | undefined {
    const { start, end } = this.#model;
    if (composition) return { from: start, to: start + composition.length, color: this.theme.text, underline: true };
    return this.focused ? { from: start, to: end, color: this.theme.selection, underline: false } : undefined;
  }

  #paintPlaceholder(brush: Brush, view: FieldView): void {
    const { measurer, font, box, lineHeight, direction } = view.metrics;
    const hint = this.#placeholder.slice(0, LONGEST_COMPOSITION);
    const lines = this.$multiline
      ? wrapPlain(measurer, hint, font, box.width)
      : [ellipsize(measurer, hint, font, box.width)];
    const rightToLeft = runsRightToLeft(hint, direction);
    const baseline = view.rowOf(0).y + measurer.centeredBaseline(font, lineHeight);
    const color = this.inputEnabled ? this.theme.textMuted : this.theme.textDisabled;
    lines.forEach((line: string, at: number): void => {
      const x = rowLeft(view.metrics, rightToLeft, box.width - measurer.measure(line, font).width);
      brush.text(directed(line, rightToLeft), x, baseline + at * lineHeight, font, color);
    });
  }
}
