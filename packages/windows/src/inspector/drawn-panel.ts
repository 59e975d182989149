import { Events, type HandlerResult, PASS_THROUGH, type ShortcutInput } from '@banneret/dispatch';
import {
  Button,
  bind,
  Checkbox,
  Column,
  darkTheme,
  everyFrame,
  Label,
  ListView,
  Panel,
  Row,
  screenBounds,
  sendFeedback,
  type Widget,
} from '@banneret/widgets';
import { focusedWidget } from '@banneret/widgets/controls';
import { nodeOf } from '@banneret/widgets/internal';
import { focusStops, markPart, moveFocus } from '@banneret/widgets/kit';
import { WindowBase } from '../stack/window-base';
import { DamageFlash } from './damage-flash';
import { type Entry, entryOf, listsOf, notesOn, skinNote } from './diagnosis';
import { explainClick } from './explain-click';
import type { Face, FaceOwner } from './face';
import { nameOf } from './outline';

const REFRESH_MS = 250;
const ROW_HEIGHT = 20;
const INDENT = '   ';
const PROMPT = 'Pick a widget to see whether it would get a click.';

/** One of the two columns. */
class EntryColumn extends Column {
  readonly #list: ListView<Label>;
  #entries: readonly Entry[] = [];

  constructor(title: string, onPick: (widget: Widget | undefined) => void) {
    super({ grow: 1, width: 0, gap: 4 });
    new Label({ parent: this, text: title, bold: true });
    this.#list = new ListView<Label>({
      parent: this,
      ariaLabel: title,
      grow: 1,
      height: 0,
      count: 0,
      rowHeight: ROW_HEIGHT,
      createRow: (): Label => new Label(),
      bindRow: (row: Label, index: number) => {
        row.text = this.#entries[index]?.text ?? '';
      },
      onChange: (index: number | undefined) => onPick(this.#entries[index ?? -1]?.widget),
    });
  }

  update(entries: readonly Entry[]): void {
    this.#entries = entries;
    this.#list.count = entries.length;
  }
}

/** The inspector where there is no page, drawn by the engine itself. It shows the tree beside the lists, and edits nothing. */
export class DrawnPanel extends Panel implements Face {
  readonly #owner: FaceOwner;
  readonly #flash: DamageFlash;
  readonly #tree: EntryColumn;
  readonly #lists: EntryColumn;
  readonly #verdict: Label;
  readonly #skinNote: Label;
  readonly #focusBefore: Widget | null;
  #picked: Widget | undefined;

  constructor(owner: FaceOwner) {
    super({ parent: owner, anchor: 'fill', padding: 8 });
    const { engine } = owner;
    this.#owner = owner;
    this.inheritTheme({
      ...darkTheme,
      fontFamily: engine.theme.fontFamily,
      boldFontFamily: engine.theme.boldFontFamily,
      bitmapFont: undefined,
      direction: 'ltr',
      locale: undefined,
      fontSize: 12,
      controlHeight: 24,
    });
    this.addUsedEvents(Events.KEYBOARD);
    this.#focusBefore = focusedWidget(this);
    this.#flash = new DamageFlash(engine.stage.overlay, this, () => owner.flashDamage);
    owner.bringToFront();

    using _ = new Column({ parent: this, anchor: 'fill', gap: 8 }).construction();
    const tools = new Row({ gap: 8 }).build(() => {
      const onChange = (checked: boolean): void => {
        owner.flashDamage = checked;
      };
      bind(new Checkbox({ text: 'Flash damage', onChange, grow: 1 }), { checked: () => owner.flashDamage });
      new Button({ text: 'Close inspector', onClick: () => owner.dispose() });
    });
    const columns = new Row({ gap: 8, grow: 1, height: 0 });
    this.#verdict = new Label({ wrap: true, height: 52, color: 'accent' });
    this.#skinNote = new Label({ wrap: true, maxLines: 3, color: 'warning', visible: false });
    using _columns = columns.construction();
    this.#tree = new EntryColumn('Tree', (widget) => this.pick(widget));
    this.#lists = new EntryColumn('Lists, front first', (widget) => this.pick(widget));
    nodeOf(this).eachInTree(({ receiver }) => markPart(receiver as Widget, owner));

    const mode = engine.events.inputMode;
    if (mode === 'keyboard' || mode === 'gamepad') tools.children[0]?.focus();

    let wait = 0;
    everyFrame(this, (ms) => {
      wait -= ms;
      if (wait > 0) return;
      wait = REFRESH_MS;
      this.#refresh();
    });
  }

  pick(widget: Widget | undefined): void {
    this.#picked = widget;
    this.#verdict.text = widget ? explainClick(widget) : PROMPT;
    this.#flash.outline(widget?.stage && screenBounds(widget));
  }

  /** Tab goes through the top window and then the inspector. While it has the focus, `cancel` closes it. */
  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut } = event;
    const focused = focusedWidget(this);
    const inside = this.contains(focused);
    if (shortcut === 'next' || shortcut === 'previous') return this.#tab(focused, shortcut === 'next');
    if (!inside) return PASS_THROUGH;
    if (shortcut === 'cancel') return this.#owner.dispose();
    return moveFocus(this, event) ? undefined : PASS_THROUGH;
  }

  override dispose(): void {
    const hadFocus = this.contains(focusedWidget(this));
    super.dispose();
    this.#flash.dispose();
    if (hadFocus && this.#focusBefore?.active) this.#focusBefore.focus();
  }

  #tab(focused: Widget | null, forward: boolean): HandlerResult {
    const top = this.#owner.engine.windows.topWindow();
    const stops = [...(top?.navigable ? focusStops(top) : []), ...focusStops(this)];
    const at = focused ? stops.indexOf(focused) : -1;
    const target = forward ? stops[(at + 1) % stops.length] : stops.at(Math.max(at, 0) - 1);
    // Moves within the window, or within a popup, are not its business.
    if (!target || (focused && at < 0) || !(this.contains(target) || this.contains(focused))) return PASS_THROUGH;
    target.focus();
    sendFeedback(target, 'focus');
  }

  #refresh(): void {
    const { engine } = this.#owner;
    const entries = (widget: Widget, depth: number): Entry[] => [
      { text: INDENT.repeat(depth) + nameOf(widget) + notesOn(widget), widget },
      ...widget.children.flatMap((child) => entries(child, depth + 1)),
    ];
    const indented = ({ text, widget }: Entry): Entry => ({ text: INDENT + text, widget });
    this.#tree.update(
      engine.windows
        .findWindows(WindowBase)
        .reverse()
        .flatMap((window) => entries(window, 0)),
    );
    this.#lists.update(
      listsOf(engine, this).flatMap(([text, members]) => [{ text }, ...members.map(entryOf).map(indented)]),
    );
    this.pick(this.#picked);
    this.#skinNote.text = skinNote(engine);
    this.#skinNote.visible = this.#skinNote.text !== '';
  }
}
