import { Events } from '@banneret/dispatch';
import {
  ALL_EVENTS,
  checkChoice,
  checkFunctions,
  checkMask,
  checkNumber,
  checkOptional,
} from '@banneret/dispatch/internal';
import { BUTTON_VARIANTS, Button, type ButtonOptions, traitsOf } from '../controls/button';
import { Control, type ControlOptions } from '../controls/control';
import { checkDrawable } from '../drawing/drawable';
import { outdateExtent } from '../node/children';
import { CLIPS, WINDOW } from '../node/flags';
import { nodeOf } from '../node/node';
import { damageTree, resetLayers } from '../passes/damage';
import { checkParent, inherit } from '../passes/membership';
import type { Transition } from '../theme/motion';
import { checkMotion, checkTokens, type Theme } from '../theme/theme';
import { checkWidget } from '../widget/check-widget';
import { callbacks, checked, type OptionSetters, together } from '../widget/option-setters';
import type { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { geometrySetters } from './geometry-setters';
import { keepListening, setHoverCallback, setUsed } from './used-lists';
import { setVisible } from './visible';

/** What `configure` takes for every widget, besides its options. */
export interface LiveOptions {
  /** `false` takes it out of the picture, the layout and the lists. Its `recActions` stay as they are. Default true. */
  readonly visible?: boolean;
  /** `false` greys it out. Default true. */
  readonly inputEnabled?: boolean;
}

/** What a window adds. Its class is in the layer above. */
interface WindowOptions extends WidgetOptions {
  readonly navigable?: boolean;
  readonly transition?: Transition;
}

/** The setters of the four classes that the smallest page carries, which for that reason do not declare their own. */
export function baseSetters(widget: Widget): object[] {
  const tables: object[] = [widgetSetters(widget)];
  if (nodeOf(widget).flags & WINDOW) tables.push(windowSetters(widget));
  if (widget instanceof Control) tables.push(controlSetters(widget));
  if (widget instanceof Button) tables.push(buttonSetters(widget));
  return tables;
}

function widgetSetters(widget: Widget): OptionSetters<WidgetOptions & LiveOptions, unknown> {
  const node = nodeOf(widget);
  return {
    parent: checked(
      (parent) => {
        if (parent === null || parent === undefined) return parent;
        if (checkWidget(widget, 'parent', parent) === node.parent) return undefined;
        checkParent(nodeOf(parent), node, 0);
        return parent;
      },
      (parent) => (parent === null ? widget.parent?.removeChild(widget) : parent?.addChild(widget)),
    ),
    name: (name = '') => (widget.name = name),
    ...geometrySetters(widget),
    used: checked(
      (used = 0) => checkMask(widget, 'used', used, ALL_EVENTS),
      (used) => setUsed(widget, used),
    ),
    blocksPointer: (blocks) => (widget.blocksPointer = !!blocks),
    clip: (clip) => setClip(widget, !!clip),
    focusable: (focusable) => {
      if (widget.focusable && !focusable) widget.blur();
      widget.focusable = !!focusable;
    },
    paintMargin: checked(
      (margin = 0) => checkNumber(widget, 'paintMargin', margin, 0),
      (margin) => (widget.paintMargin = margin),
    ),
    cursor: (cursor) => (widget.cursor = cursor),
    theme: checked(
      (tokens) => (tokens ? checkTokens(widget, tokens) : undefined),
      (tokens) => sameTokens(tokens, node.extras?.themeOverrides) || widget.overrideTheme(tokens),
    ),
    ...together(
      ['onHover', 'onFocus'],
      (changes: WidgetOptions) => checkFunctions(widget, changes, ['onHover', 'onFocus']),
      (_, changes) => {
        if ('onHover' in changes) setHoverCallback(widget, changes.onHover);
        if ('onFocus' in changes) node.needExtras().onFocus = changes.onFocus;
      },
    ),
    inputEnabled: (enabled) => widget.setInputEnabled(!!(enabled ?? true)),
    visible: (visible = true) => setVisible(widget, !!visible),
  };
}

function windowSetters(window: Widget): OptionSetters<WindowOptions> {
  return {
    parent: 'a window belongs to the stack',
    navigable: (navigable) => Object.assign(window, { navigable: navigable ?? true }),
    transition: checked(
      (transition) => checkMotion(window, 'transition', transition),
      (transition) => (nodeOf(window).needExtras().transition = transition),
    ),
  };
}

function controlSetters(control: Control): OptionSetters<ControlOptions, WidgetOptions & LiveOptions> {
  return {
    blocksPointer: { pass: (blocks) => blocks ?? true },
    focusable: { pass: (focusable) => focusable ?? true },
    tooltip: checked(
      (tooltip) => checkOptional(control, 'tooltip', tooltip, 'string'),
      (tooltip) => {
        if (tooltip) keepListening(control, Events.SHOW_POPUP);
        control.tooltip = tooltip;
      },
    ),
    ariaLabel: (ariaLabel) => (control.ariaLabel = ariaLabel),
  };
}

function buttonSetters(button: Button): OptionSetters<ButtonOptions, ControlOptions> {
  return {
    text: (text) => (button.text = text ?? ''),
    icon: checked(
      (icon) => checkDrawable(button, 'icon', icon),
      (icon) => {
        if (icon !== button.icon) button.icon = icon;
      },
    ),
    variant: checked(
      (variant = 'normal') => checkChoice(button, 'variant', variant, BUTTON_VARIANTS),
      (variant) => {
        if (variant !== (traitsOf(button).variant ?? 'normal')) remeasure(button);
        traitsOf(button).variant = variant;
      },
    ),
    color: checked(
      (color) => color && checkOptional(button, 'color', color, 'string'),
      (color) => {
        if (color !== traitsOf(button).color) button.redraw();
        traitsOf(button).color = color;
      },
    ),
    fontSize: checked(
      (size) => (size === undefined ? size : checkNumber(button, 'fontSize', size, 1)),
      (size) => {
        if (size !== traitsOf(button).fontSize) remeasure(button);
        traitsOf(button).fontSize = size;
      },
    ),
    shortcut: (shortcut) => {
      nodeOf(button).needExtras().hotkey = shortcut;
      if (shortcut) keepListening(button, Events.KEYBOARD);
    },
    repeat: (repeat) => {
      if (!repeat) traitsOf(button).stopRepeating?.();
      traitsOf(button).repeat = repeat;
    },
    toggle: (toggle) => (traitsOf(button).toggle = toggle),
    checked: (on = false) => (button.checked = on),
    ...callbacks(button, 'onChange', 'onClick'),
  };
}

/** Has a button fit its text again: the font has changed, or the skin and with it the padding. */
function remeasure(button: Button): void {
  Button.prototype.themeChanged.call(button);
  button.invalidateLayout();
  button.redraw();
}

/** Other tokens restyle a whole subtree, so a copy of those that it has must not count as other. */
function sameTokens(a: Partial<Theme> = {}, b: Partial<Theme> = {}): boolean {
  const alike = (one: object = {}, other: object = {}): boolean =>
    Object.keys({ ...one, ...other }).every((key) => Reflect.get(one, key) === Reflect.get(other, key));
  const parts = { skins: undefined, words: undefined };
  return alike({ ...a, ...parts }, { ...b, ...parts }) && alike(a.skins, b.skins) && alike(a.words, b.words);
}

function setClip(widget: Widget, clip: boolean): void {
  const node = nodeOf(widget);
  if (clip === ((node.flags & CLIPS) !== 0)) return;
  damageTree(node);
  node.setFlag(CLIPS, clip);
  node.eachChild((child) => child.eachInTree(inherit));
  resetLayers(node);
  outdateExtent(node);
  damageTree(node);
}
