import { Events } from '@banneret/dispatch';
import { ALL_EVENTS, checkChoice, checkFunctions, checkMask } from '@banneret/dispatch/internal';
import { BUTTON_VARIANTS, Button, type ButtonOptions, traitsOf } from '../controls/button';
import { Control, type ControlOptions } from '../controls/control';
import { outdateExtent } from '../node/children';
import { ACTIVE, CLIPS, WINDOW } from '../node/flags';
import { nodeOf } from '../node/node';
import { damageTree, resetLayers } from '../passes/damage';
import { inherit } from '../passes/membership';
import type { Transition } from '../theme/motion';
import { checkMotion } from '../theme/theme';
import { checkWidget } from '../widget/check-widget';
import type { OptionSetters } from '../widget/option-setters';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { geometrySetters } from './geometry-setters';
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

/** The lists that a widget was on before `used` was first configured, which its class may rely on. */
const ownLists = new WeakMap<Widget, number>();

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
    parent: (parent) => {
      if (parent === null) widget.parent?.removeChild(widget);
      else if (parent !== undefined && checkWidget(widget, 'parent', parent) !== node.parent) parent.addChild(widget);
    },
    name: (name = '') => (widget.name = name),
    ...geometrySetters(widget),
    used: (used = 0) => setUsed(widget, checkMask(widget, 'used', used, ALL_EVENTS)),
    blocksPointer: (blocks) => (widget.blocksPointer = !!blocks),
    clip: (clip) => setClip(widget, !!clip),
    focusable: (focusable) => (widget.focusable = !!focusable),
    paintMargin: (margin = 0) => (widget.paintMargin = margin),
    cursor: (cursor) => (widget.cursor = cursor),
    theme: (tokens) => widget.overrideTheme(tokens),
    onHover: (onHover) => {
      checkFunctions(widget, { onHover }, ['onHover']);
      node.needExtras().onHover = onHover;
      if (onHover) listenInPlace(widget, Events.HOVER);
      else if (widget.hover === Widget.prototype.hover && widget.cursor === undefined)
        widget.removeUsedEvents(Events.HOVER);
    },
    onFocus: (onFocus) => {
      checkFunctions(widget, { onFocus }, ['onFocus']);
      node.needExtras().onFocus = onFocus;
    },
    inputEnabled: (enabled = true) => widget.setInputEnabled(!!enabled),
    visible: (visible = true) => setVisible(widget, !!visible),
  };
}

function windowSetters(window: Widget): OptionSetters<WindowOptions> {
  return {
    parent: 'a window belongs to the stack',
    navigable: (navigable) => Object.assign(window, { navigable: navigable ?? true }),
    transition: (transition) =>
      (nodeOf(window).needExtras().transition = checkMotion(window, 'transition', transition)),
  };
}

function controlSetters(control: Control): OptionSetters<ControlOptions, WidgetOptions & LiveOptions> {
  return {
    blocksPointer: (blocks) => (control.blocksPointer = !!(blocks ?? true)),
    focusable: (focusable) => (control.focusable = !!(focusable ?? true)),
    tooltip: (tooltip) => (control.tooltip = tooltip),
    ariaLabel: (ariaLabel) => (control.ariaLabel = ariaLabel),
  };
}

function buttonSetters(button: Button): OptionSetters<ButtonOptions, ControlOptions> {
  return {
    text: (text) => (button.text = text ?? ''),
    icon: (icon) => (button.icon = icon),
    variant: (variant = 'normal') => {
      traitsOf(button).variant = checkChoice(button, 'variant', variant, BUTTON_VARIANTS);
      button.redraw();
    },
    shortcut: (shortcut) => {
      traitsOf(button).shortcut = shortcut;
      if (shortcut) listenInPlace(button, Events.KEYBOARD);
    },
    repeat: (repeat) => {
      if (!repeat) traitsOf(button).stopRepeating?.();
      traitsOf(button).repeat = repeat;
    },
    toggle: (toggle) => {
      traitsOf(button).toggle = toggle;
      button.redraw();
    },
    checked: (checked = false) => (button.checked = checked),
    onChange: (onChange) => (button.onChange = onChange),
    onClick: (onClick) => {
      checkFunctions(button, { onClick }, ['onClick']);
      button.onClick = onClick;
    },
  };
}

/** Joins lists at the place that it took when it was activated, so that it stays behind its children and later siblings. */
function listenInPlace(widget: Widget, mask: number): void {
  const node = nodeOf(widget);
  node.used |= mask;
  if (node.flags & ACTIVE && mask & ~node.mask) node.scene?.lists.restamp([node], () => (node.mask |= mask));
}

function setUsed(widget: Widget, used: number): void {
  const own = ownLists.get(widget) ?? (widget.constructor === Widget ? 0 : widget.used);
  ownLists.set(widget, own);
  const kept = own | used | (nodeOf(widget).extras?.onHover ? Events.HOVER : 0);
  widget.removeUsedEvents(widget.used & ~kept);
  listenInPlace(widget, used);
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
