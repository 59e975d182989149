/**
 * What has just happened to a widget, for a game to answer with a sound or a rumble.
 *
 * - `hover`: the mouse or a pen comes over a control, or over another of its rows, tabs or items.
 * - `focus`: a key or the gamepad moves the focus, or a cursor within a control. If that changes the value, `change` comes instead.
 * - `press`: the left button or a finger goes down on a control.
 * - `click`: the press ends on it, `accept` or its shortcut works it, or Enter submits a field. A button that repeats clicks each
 *   time.
 * - `change`: the player has changed a value, a text, a selection, an order or a branch. The widget already has the new state.
 * - `refuse`: a press or the shortcut of a greyed control, a drop that is not accepted, typing of which nothing goes in, Enter in an
 *   invalid field, or a reserved key in a `RebindButton`.
 * - `open`, `close`: a window, a pane, a popup or a menu comes or goes, by the player or by code.
 * - `pick`, `drop`: a drag lifts an item, and lands on the target or back on its source. Each `pick` ends in a `drop` or a `refuse`.
 *
 * A click on a checkbox is `hover`, `press`, `click`, `change`. A slider, a joystick and a field give no `click` when the pointer
 * lets go. Setters, `focus()`, tooltips and progress bars are silent. The widget is the one that you made, such as the `Select` for
 * a row of its list.
 */
export type FeedbackKind =
  'hover' | 'focus' | 'press' | 'click' | 'change' | 'refuse' | 'open' | 'close' | 'pick' | 'drop';
