import { clamp } from '@banneret/dispatch/internal';
import { READERS, type Shadow } from '@banneret/widgets/internal';
import { itemsIn, printShadow, withFilter } from '../model/css-pieces';
import type { Palette } from '../model/palette';
import { colorPicker } from './color-picker';
import { element, finishEdit, iconButton } from './elements';
import { type Input, padInput, segments, sliderRow } from './inputs';

/** How far the square of a shadow's offset reaches each way, in pixels. */
const REACH = 24;
const FIRST_SHADOWS = { boxShadow: '0 4px 12px #00000080', textShadow: '0 1px 2px #000000' };

/** Edits a list of shadows by eye, one at a time. Touching an empty list begins it. */
export function shadowEditor(
  label: string,
  syntax: 'boxShadow' | 'textShadow',
  palette: Palette,
  set: (value: string) => void,
): Input<unknown> {
  let items: string[] = [];
  let chosen = 0;
  // The text is one shadow that has been read before.
  const current = (): Shadow => READERS[syntax](items[chosen] ?? FIRST_SHADOWS[syntax])[0] as Shadow;
  const write = (): void => {
    show(items);
    set(items.join(', ') || 'none');
  };
  const change = (part: Partial<Shadow>): void => {
    items[chosen] = printShadow({ ...current(), ...part });
    write();
  };

  const list = segments(`${label} shadows`, (index) => {
    chosen = index;
    show(items);
  });
  const add = iconButton('add', `Add a shadow to ${label}`, () => {
    chosen = items.push(FIRST_SHADOWS[syntax]) - 1;
    write();
    finishEdit(add);
  });
  const remove = iconButton('fold', `Remove the shadow from ${label}`, () => {
    items.splice(chosen, 1);
    write();
    finishEdit(add);
    add.focus();
  });
  const pixels = (share: number): number => Math.round((2 * share - 1) * REACH);
  const offset = padInput(`${label} offset`, 0.5 / REACH, ({ x, y }) => change({ x: pixels(x), y: pixels(y) }));
  offset.element.classList.add('offset');
  const blur = sliderRow(label, 'blur', { min: 0, max: 80, step: 1 }, (it) => change({ blur: it }));
  const spread = sliderRow(label, 'spread', { min: -20, max: 40, step: 1 }, (it) => change({ spread: it }));
  const inset = element('input', { type: 'checkbox', 'aria-label': `${label} inset` });
  inset.addEventListener('input', () => change({ inset: inset.checked }));
  const picker = colorPicker(label, palette, (color) =>
    palette.knows(color) ? change({ color }) : set(`0 0 ${color}`),
  );

  function show(value: unknown): void {
    items = itemsIn(value);
    chosen = clamp(chosen, 0, Math.max(0, items.length - 1));
    const shadow = current();
    list.show([items.map((_, at) => (items.length > 3 ? `${at + 1}` : `Shadow ${at + 1}`)), chosen]);
    remove.disabled = items.length === 0;
    offset.show({ x: (shadow.x / REACH + 1) / 2, y: (shadow.y / REACH + 1) / 2 });
    offset.element.ariaValueText = `${shadow.x} across, ${shadow.y} down`;
    blur.show(shadow.blur);
    spread.show(shadow.spread);
    inset.checked = shadow.inset;
    picker.show(shadow.color);
  }

  const ofBox =
    syntax === 'boxShadow'
      ? [spread.element, element('label', { class: 'slider' }, element('span', {}, 'inset'), inset)]
      : [];
  const shape = element(
    'div',
    { class: 'line' },
    offset.element,
    element('div', { class: 'stack' }, blur.element, ...ofBox),
  );
  const head = element('div', { class: 'line' }, list.element, add, remove);
  return { element: element('div', { class: 'stack' }, head, shape, picker.element), show };
}

/** The filters that have a slider: the most that it gives, the amount that changes nothing, and the unit. */
const FILTERS = [
  ['brightness', 2, 1, ''],
  ['contrast', 2, 1, ''],
  ['saturate', 3, 1, ''],
  ['grayscale', 1, 0, ''],
  ['sepia', 1, 0, ''],
  ['hue-rotate', 360, 0, 'deg'],
  ['blur', 20, 0, 'px'],
] as const;

export function filterEditor(label: string, set: (value: string) => void): Input<unknown> {
  let filters: unknown;
  const sliders = FILTERS.map(([name, max, neutral, unit]) =>
    sliderRow(label, name, { min: 0, max, step: unit ? 1 : 0.01 }, (amount) =>
      set(withFilter(filters, name, amount === neutral ? undefined : amount + unit)),
    ),
  );
  return {
    element: element('div', { class: 'stack' }, ...sliders.map((slider) => slider.element)),
    show(value) {
      filters = value;
      const read = READERS.filter(itemsIn(value, ' '));
      for (const [at, [name, , neutral, unit]] of FILTERS.entries()) {
        const filter = read.find(({ kind }) => kind === name);
        sliders[at]?.show(filter && 'amount' in filter ? filter.amount * (unit === 'deg' ? 360 : 1) : neutral);
      }
    },
  };
}
