import type { Point } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;
type Child = Node | string | undefined | false;

/** The strokes of each icon, in a square of 16. */
const ICONS = {
  pick: 'M6 13H3.5A1.5 1.5 0 0 1 2 11.5v-8A1.5 1.5 0 0 1 3.5 2h8A1.5 1.5 0 0 1 13 3.5V6M7.5 7.5l2.5 7 1.2-3.3 3.3-1.2z',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9',
  flash: 'M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z',
  dock: 'M2 5h11l-2.5-2.5M14 11H3l2.5 2.5',
  fold: 'M3.5 8h9',
  close: 'm4 4 8 8m0-8-8 8',
  add: 'M3.5 8h9M8 3.5v9',
  lock: 'M4 7.5h8v6H4zm1.5 0V5a2.5 2.5 0 0 1 5 0v2.5',
  arrow: 'm6.5 4.5 3.5 3.5-3.5 3.5',
  tune: 'M2.5 5h11m-11 6h11M6 3v4m4 2v4',
} as const;

export type IconName = keyof typeof ICONS;

/** Makes an element. A string among its children is text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = setAttributes(document.createElement(tag), attributes);
  fill(made, ...children);
  return made;
}

export function svgElement(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  const made = setAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  made.append(...children);
  return made;
}

/** `undefined` takes an attribute away, and so does `false` unless the attribute is ARIA's. */
export function setAttributes<E extends Element>(target: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || (value === false && !name.startsWith('aria-'))) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
  return target;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Writes text only if it is new, so that a screen reader does not repeat it and a selection stays. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function icon(name: IconName): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': true };
  return svgElement('svg', attributes, svgElement('path', { d: ICONS[name] }));
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  return button({ class: 'tool', 'aria-label': label, title: label }, onClick, icon(name));
}

/** Gives a drop-down these choices and this value. One that has them already is left alone, since it may be open. */
export function setChoices(
  select: HTMLSelectElement,
  choices: readonly (readonly [value: string, text: string])[],
  chosen: string,
): void {
  const has = [...select.options].map(({ value, text }) => [value, text]);
  if (String(has) !== String(choices))
    fill(select, ...choices.map(([value, text]) => element('option', { value }, text)));
  if (select.value !== chosen) select.value = chosen;
}

/** Says that an edit is complete, as a native field does. */
export function finishEdit(source: Element): void {
  source.dispatchEvent(new Event('change', { bubbles: true }));
}

/** What follows one drag. */
export interface Drag {
  move(event: PointerEvent, travel: Point): void;
  end(cancelled: boolean): void;
}

/** Calls `begin` for each press on `target`, and has what it returns follow that pointer. */
export function onDrag(target: Element, begin: (press: PointerEvent) => Drag | undefined): void {
  let held: { readonly press: PointerEvent; readonly drag: Drag } | undefined;
  const hear = (event: PointerEvent): void => {
    const { type, pointerId, clientX, clientY } = event;
    if (type === 'pointerdown') {
      const drag = held || event.button !== 0 || target.closest('fieldset:disabled') ? undefined : begin(event);
      if (!drag) return;
      held = { press: event, drag };
      if (event.isTrusted) target.setPointerCapture(pointerId);
    } else if (held?.press.pointerId === pointerId) {
      const { press, drag } = held;
      if (type === 'pointermove') return drag.move(event, { x: clientX - press.clientX, y: clientY - press.clientY });
      held = undefined;
      drag.end(type !== 'pointerup');
    }
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'])
    target.addEventListener(type, hear as EventListener);
}

/** Where a pointer is within an element, from 0 to 1 each way. */
export function shareOf(target: Element, { clientX, clientY }: MouseEvent): Point {
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: clamp((clientX - x) / width, 0, 1), y: clamp((clientY - y) / height, 0, 1) };
}

/** Has the arrow keys take steps, of 10 with Shift. The edit is complete when the key is let go. */
export function onArrows(target: HTMLElement, step: (by: Point, event: KeyboardEvent) => boolean | void): void {
  let stepped = false;
  target.addEventListener('keydown', (event) => {
    const is = (side: string): number => (event.key === `Arrow${side}` ? (event.shiftKey ? 10 : 1) : 0);
    const by = { x: is('Right') - is('Left'), y: is('Down') - is('Up') };
    if (!(by.x || by.y) || target.closest('fieldset:disabled') || step(by, event) === false) return;
    event.preventDefault();
    stepped = true;
  });
  const finish = (): void => {
    if (stepped) finishEdit(target);
    stepped = false;
  };
  target.addEventListener('keyup', finish);
  target.addEventListener('blur', finish);
}
