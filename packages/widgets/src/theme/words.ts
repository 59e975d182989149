const SHORT_KEYS: Readonly<Record<string, string>> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  Escape: 'Esc',
  Control: 'Ctrl',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ContextMenu: 'Menu',
};

/**
 * Every word that the toolkit itself shows or speaks. The theme token `words` takes any of them, and the rest stay English.
 * A message that holds a value is a function, so that it can follow the grammar of its language.
 */
export interface Words extends Readonly<typeof englishWords> {}

/** All the {@link Words} as they are by default: what there is to translate. */
export const englishWords = {
  /** The cross of a dialog or a pane. */
  close: 'Close',
  /** The button that agrees, in `alert`, `confirm` and `prompt`. */
  ok: 'OK',
  /** The button that declines. */
  cancel: 'Cancel',
  /** A pane without a title. */
  pane: 'Pane',
  /** The grip by which keys move a pane. `title` may be empty. */
  movePane: (title: string): string => `Move ${title}`.trim(),
  /** Spoken when keys have moved a pane: how much of its way it has gone, as the locale writes percentages. */
  paneMoved: (across: string, down: string): string => `${across} across, ${down} down`,
  /** The grip by which keys resize a pane. `title` may be empty. */
  resizePane: (title: string): string => `Resize ${title}`.trim(),
  /** Spoken when keys have resized a pane: how much of its room it takes, as the locale writes percentages. */
  paneResized: (wide: string, high: string): string => `${wide} wide, ${high} high`,
  /** What stands beside a `spotlight`, without an `ariaLabel`. */
  hint: 'Hint',
  /** A menu without an `ariaLabel`. */
  menu: 'Menu',
  /** The line of a field's menu that cuts. */
  cut: 'Cut',
  /** Its line that copies. */
  copy: 'Copy',
  /** Its line that pastes. */
  paste: 'Paste',
  /** Its line that selects all of the text. */
  selectAll: 'Select all',
  /** The plus of a `NumberInput`. */
  increase: 'Increase',
  /** Its minus. */
  decrease: 'Decrease',
  /** A `Slot` that holds nothing. */
  emptySlot: 'Empty',
  /** Several of one item in a slot. `shown` is the count as the locale writes it. */
  itemCount: (item: string, _count: number, shown: string): string => `${item} × ${shown}`,
  /** What is being dragged, if it has no name. */
  item: 'Item',
  /** Spoken when a drag begins. */
  pickedUp: (item: string): string => `Picked up ${item}.`,
  /** Spoken when a target takes the item. `target` may be empty. */
  dropped: (item: string, target: string): string => (target ? `Dropped ${item} on ${target}.` : `Dropped ${item}.`),
  /** Spoken when it does not. */
  dropRefused: (item: string, target: string): string =>
    target ? `${target} does not take ${item}.` : `${item} cannot go here.`,
  /** Spoken when a drag is given up. */
  putBack: (item: string): string => `Put back ${item}.`,
  /** A `RadialProgress` without a text. */
  progress: 'Progress',
  /** An `OnScreenKeyboard` without an `ariaLabel`. */
  keyboard: 'Keyboard',
  /** Its key for one capital. */
  shift: 'Shift',
  /** That key, while it is locked. */
  capsLock: 'Caps lock',
  /** Its space bar. */
  spaceBar: 'Space',
  /** Its key that moves the caret to the left. */
  caretLeft: 'Caret left',
  /** Its key that moves the caret to the right. */
  caretRight: 'Caret right',
  /** Its key that erases. */
  erase: 'Erase',
  /** Its key that starts a line. */
  newLine: 'New line',
  /** Its key that closes it. */
  done: 'Done',
  /** A key's cap, from its name in a binding, such as `'Escape'`, `'Ctrl'` or `'A'`. `undefined` leaves it English. */
  keyName: (key: string): string | undefined => (Object.hasOwn(SHORT_KEYS, key) ? SHORT_KEYS[key] : key),
  /** The same for a button of a gamepad, such as `'A'` or `'Start'`. */
  buttonName: (button: string): string | undefined => button,
  /** How that name is spoken, so that it is not taken for a key. */
  padButton: (name: string): string => `Pad ${name}`,
  /** A `RebindButton` whose action has no key. */
  unbound: 'None',
  /** The keys of one action, of which there is at least one. */
  anyKeyOf: (keys: readonly string[]): string => keys.join(' or '),
  /** What a `RebindButton` is called: its action, and its keys or its prompt. */
  actionKeys: (action: string, keys: string): string => `${action}: ${keys}`,
  /** Its prompt while it waits for a key. */
  pressKey: 'Press a key',
  /** Its prompt while it waits for a button. */
  pressButton: 'Press a button',
  /** Its prompt while it waits for either. */
  pressKeyOrButton: 'Press a key or button',
  /** Its answer to a key that cannot be taken. */
  reservedKey: 'Reserved. Press another',
  /** A `Joystick` without a name. */
  joystick: 'Joystick',
  /** Its value at rest. */
  joystickAtRest: 'centred',
  /** Its value when pushed. `percent` is as the locale writes it, with its sign. */
  joystickTilt: (
    way: 'right' | 'down right' | 'down' | 'down left' | 'left' | 'up left' | 'up' | 'up right',
    percent: string,
  ): string => `${way}, ${percent}`,
  /** The region that a `ScreenReaderMirror` adds to the page. */
  gameInterface: 'Game interface',
  /** The element of the page that takes the typing, for a field without a name. */
  textField: 'Text',
};
