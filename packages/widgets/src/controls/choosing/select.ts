import {
  type Brush,
  type ClassOptions,
  clamp,
  type Description,
  Events,
  type HandlerResult,
  type KeyInput,
  type LookDescription,
  markPart,
  optionValues,
  PASS_THROUGH,
  type Part,
  type PointerInput,
  rtlBrush,
  type ShortcutInput,
  type Size,
  screenBounds,
  sendFeedback,
  type TextMeasurer,
  Widget,
} from '../../core';
import { Control, type ControlOptions, clickOnAccept } from '../control';
import { shortcutsOf } from '../keys';
import { captionWidth, controlHeightIn, OUTLINED, PLACEHOLDER, paintChevron, paintLine, well } from '../looks';
import { roomOverOrUnder } from '../placing';
import { Popup, type PopupOptions } from '../popup';
import { VirtualList } from '../scrolling/virtual-list';
import { isCharacter, TypeAhead } from '../type-ahead';
import {
  type Choice,
  type Choices,
  type Chooser,
  choiceOptions,
  choiceOrFirst,
  choose,
  findChoice,
  nextChoice,
  sameChoices,
} from './choices';

const ARROW_ROOM = 20;
/** The room around the list in its popup. */
const POPUP_PADDING = 3;
/** The padding of the popup, and its gap to the control. */
const POPUP_CHROME = 2 * POPUP_PADDING + 4;
const MOST_ROWS = 8;
/** Only so many options are measured for a width, so that a long list costs no more than a short one. */
const MOST_MEASURED = 200;

const SELECT: Part = {
  name: 'select',
  look: (theme) => ({ style: [well(theme), OUTLINED], ':disabled': { background: 'controlDisabled' } }),
};
const OPEN_SELECT: Part = { name: 'selectOpen', base: SELECT, look: () => ({ borderColor: 'accent' }) };

/** What a {@link Select} takes. */
export interface SelectOptions<T = string> extends ControlOptions {
  /** What there is to choose from. */
  readonly options: Choices<T>;
  /** The value that starts chosen. Default: none. */
  readonly value?: NoInfer<T>;
  /** Shown while nothing is chosen. */
  readonly placeholder?: string;
  /** Called when the player makes another choice. */
  readonly onChange?: (value: T) => void;
}

class OptionText extends Widget {
  #text = '';

  bind(text: string): void {
    this.#text = text;
    this.redraw();
  }

  override describeLook(): LookDescription {
    return { whole: this.parent, conditions: {} };
  }

  override paintWith(brush: Brush): void {
    paintLine(brush, this, this.#text);
  }
}

/** The list in the popup. Its selection only points: a click or `accept` makes the choice. */
class OptionList extends VirtualList<number> {
  #choices: readonly Choice<unknown>[];
  /** Closes the list with the choice that it points at, and gives the focus back. */
  readonly #leave: () => void;
  readonly #typeAhead = new TypeAhead(this);
  /** The last key, whose text may follow it in an event of its own. */
  #lastKey = '';
  readonly #select: Widget;

  constructor(select: Select<unknown>, choices: readonly Choice<unknown>[], choose: (index: number) => void) {
    super(
      { ariaLabel: select.describe().name, framed: false, onActivate: choose },
      {
        count: () => this.#choices.length,
        valueAt: (position) => position,
        positionOf: (index) => index,
        createRow: () => new OptionText(),
        bindRow: (row: OptionText, position) => row.bind(this.#choices[position]?.text ?? ''),
        describeRow: (_row, position) => ({ role: 'option', name: this.#choices[position]?.text ?? '' }),
        isRowEnabled: (position) => this.#choices[position]?.inputEnabled !== false,
        rowPadding: () => Math.max(0, this.theme.spacing * 1.25 - POPUP_PADDING),
        rowClicked: (position) => {
          choose(position);
          return true;
        },
      },
    );
    this.#choices = choices;
    this.#select = select;
    this.#leave = () => {
      if (this.value !== undefined) choose(this.value);
      select.close();
      if (select.active) select.focus();
    };
    // Its selection only points at an option, until that is chosen.
    markPart(this, select, { change: 'focus' });
  }

  /** Points at an option, if `index` is that of one, and brings it into view. */
  pointAt(index: number): void {
    if (index < 0) return;
    this.value = index;
    this.scrollToIndex(index);
  }

  /** Tab makes the choice, and then moves on from the control. */
  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut !== 'next' && event.shortcut !== 'previous') return super.keyPressed(event);
    this.#leave();
    return PASS_THROUGH;
  }

  /** Shows other choices. It goes on pointing at the same one, if that is among them. */
  replace(choices: readonly Choice<unknown>[]): void {
    const pointed = choiceOrFirst(choices, this.#choices[this.value ?? -1]?.value);
    this.#choices = choices;
    this.value = pointed >= 0 ? pointed : undefined;
    this.refresh();
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused) this.addUsedEvents(Events.KEY_NAME | Events.TEXTINPUT);
  }

  /** Typing goes to the next option that starts with what was typed. */
  override keyNamePressed(event: KeyInput): HandlerResult {
    const { key, alt } = event;
    if (alt && key === 'ArrowUp') return this.#leave();
    this.#lastKey = key;
    // A game may have bound letters to the keys that work the list.
    const bound = shortcutsOf(this, { ...event, code: '' });
    if (key !== ' ' && bound.some((name) => /^(up|down|accept|cancel)$/.test(name))) return PASS_THROUGH;
    if (!isCharacter(event) || (key === ' ' && !this.#typeAhead.word)) return PASS_THROUGH;
    this.#search(key);
  }

  /** Text that an input method has composed comes with no key. */
  override textInputted(text: string): void {
    const echoes = text === this.#lastKey;
    this.#lastKey = '';
    if (!echoes && text.trim()) this.#search(text);
  }

  #search(text: string): void {
    const choices = this.#choices;
    const nameAt = (at: number): string => (choices[at]?.inputEnabled === false ? '' : (choices[at]?.text ?? ''));
    const index = this.#typeAhead.find(text, this.value ?? -1, choices.length, nameAt);
    const moves = index >= 0 && index !== this.value;
    this.pointAt(index);
    if (moves) sendFeedback(this, 'focus');
  }

  override describeLook(): LookDescription {
    return { ...super.describeLook(), whole: this.#select };
  }

  override describe(): Description {
    return this.describeAs({ role: 'listbox', name: '' });
  }
}

/** Keeps its list to the room that there is over or under the control. */
class DropDown extends Popup {
  readonly #fit: () => Size;

  constructor(options: PopupOptions, fit: () => Size) {
    super(options);
    this.#fit = fit;
  }

  override arrangeChildren(): void {
    this.children[0]?.setLayoutHints(this.#fit());
    super.arrangeChildren();
  }
}

export interface Select<T = string> extends Chooser<T> {
  /** Shown while nothing is chosen. */
  placeholder: string;
}

/**
 * One choice among many, from a list that drops down. Its parts are `'select'` and `'selectOpen'`.
 *
 * Its list has the parts of a `ListView`, and its hint is `'placeholder'`. Typing goes to the option that starts so, without an
 * input method.
 *
 * @example
 * ```ts
 * import { Select } from 'banneret';
 *
 * const options = [{ value: 36, text: 'Small' }, { value: 72, text: 'Medium' }];
 * new Select({ ariaLabel: 'Map size', options, value: 72, onChange: (tiles) => console.log(tiles) });
 * ```
 */
export class Select<T = string> extends Control<SelectOptions<T>> {
  static override options: ClassOptions<Select<unknown>> = () => ({
    ...choiceOptions<Select<unknown>>(
      (select) => select.#choices[select.#index]?.value,
      (select, before) => select.#showChoices(before),
    ),
    focusOnPress: { default: false },
    placeholder: { kind: 'text', changed: (select) => select.#popup?.invalidateLayout() },
  });

  readonly #options: Readonly<Pick<Select<T>, keyof SelectOptions<T>>> = optionValues(this);
  #index: number = findChoice(this.#choices, this.#options.value);
  #popup: Popup | undefined;
  #list: OptionList | undefined;

  constructor(options: SelectOptions<T>) {
    super(options);
  }

  get #choices(): readonly Choice<T>[] {
    return this.#options.options;
  }

  /** Whether its list is open. */
  get expanded(): boolean {
    return this.#popup !== undefined;
  }

  /** Opens its list, if it is listening and has options. */
  open(): void {
    const { stage } = this;
    const choices = this.#choices;
    if (this.#popup || !stage || !this.active || !this.inputEnabled || choices.length === 0) return;
    const fit = (): Size => {
      const area = stage.safeArea;
      const room = roomOverOrUnder(screenBounds(this), area) - POPUP_CHROME;
      const rows = clamp(Math.floor(room / controlHeightIn(this)), 1, Math.min(this.#choices.length, MOST_ROWS));
      const width = Math.max(this.width, this.measureContent(Infinity, stage.measurer).width);
      return {
        width: Math.max(0, Math.min(width, area.width) - 2 * POPUP_PADDING),
        height: rows * controlHeightIn(this),
      };
    };

    const onClose = (): void => {
      this.#popup = this.#list = undefined;
      this.redraw();
    };
    this.#popup = new DropDown({ owner: this, padding: POPUP_PADDING, onClose }, fit).build(() => {
      const list = new OptionList(this as Select<unknown>, choices, (index) => this.#choose(index));
      const start = choiceOrFirst(choices, this.#options.value);
      this.#list = list;
      list.setLayoutHints(fit());

      if (start >= 0) list.value = start;
      list.scrollToIndex(start, 'center');
      list.focus();
    });
    markPart(this.#popup, this);
    this.redraw();
  }

  /** Closes its list. */
  close(): void {
    this.#popup?.close();
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.open();
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused) this.addUsedEvents(Events.KEY_NAME);
    else this.removeUsedEvents(Events.KEY_NAME & ~this.#options.used);
  }

  /** The keys that open the list, as the ARIA Authoring Practices have them. A letter that a game has bound stays the game's. */
  override keyNamePressed(event: KeyInput): HandlerResult {
    const { key, ctrl, meta, alt } = event;
    const types = /^[\p{L}\p{N}]$/u.test(key) && !alt && shortcutsOf(this, event).length === 0;
    if (!this.focused || ctrl || meta || !(types || /^(ArrowDown|ArrowUp|Home|End)$/.test(key))) return PASS_THROUGH;
    // A key that is held has just brought the focus here, or closed the list.
    if (event.repeat) return;
    sendFeedback(this, 'click');
    this.open();
    if (types) this.#list?.keyNamePressed(event);
    else if (key === 'Home') this.#list?.pointAt(nextChoice(this.#choices, -1, 1));
    else if (key === 'End') this.#list?.pointAt(nextChoice(this.#choices, this.#choices.length, -1));
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    return clickOnAccept(this, event, () => this.open());
  }

  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    const { theme } = this;
    const texts = [this.#options.placeholder, ...this.#choices.slice(0, MOST_MEASURED).map(({ text }) => text)];
    const widest = Math.max(...texts.map((text) => captionWidth(this, measurer, text)));
    return { width: Math.ceil(widest + theme.spacing * 2.5 + ARROW_ROOM), height: controlHeightIn(this) };
  }

  override describeLook(): LookDescription {
    return { box: this.expanded ? OPEN_SELECT : SELECT, parts: [PLACEHOLDER], conditions: {} };
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { theme, width, height, expanded } = this;
    const text = this.#choices[this.#index]?.text;
    const edge = theme.spacing * 1.25;
    const room = width - 2 * edge - ARROW_ROOM;
    const { color: muted = theme.text } = brush.peek(PLACEHOLDER);
    const color = text === undefined ? muted : undefined;
    paintLine(brush, this, text ?? this.#options.placeholder, { x: edge, width: room, color });
    if (width >= edge + 12 && height >= 10)
      paintChevron(brush, width - edge - 6, height / 2, expanded ? 'up' : 'down', muted);
  }

  override describe(): Description {
    const value = this.#choices[this.#index]?.text ?? '';
    return this.describeAs({ role: 'combobox', name: this.#options.placeholder, value, expanded: this.expanded });
  }

  #choose(index: number): void {
    const choice = this.#choices[index];
    if (!choice || choice.inputEnabled === false) return;
    this.close();
    if (this.inputEnabled) choose(this, choice);
  }

  /** An open list goes on pointing at the same option, unless another value is given. */
  #showChoices(before: Partial<Chooser<T>>): void {
    const choices = this.#choices;
    const old = before.options ?? choices;
    const was = old[this.#index]?.value;
    this.#index = findChoice(choices, this.#options.value);
    if (choices.length === 0) this.close();
    if (!sameChoices(choices, old)) {
      this.#list?.replace(choices);
      this.#popup?.invalidateLayout();
      this.invalidateLayout();
      this.redraw();
    }
    if (choices[this.#index]?.value === was) return;
    this.redraw();
    if (this.#index >= 0) this.#list?.pointAt(this.#index);
  }
}
