import type { Size } from '@banneret/dispatch';
import { ROUNDS_CHILDREN } from '../node/flags';
import { ALIGNMENTS, type Alignment, type LayoutHints, type Margins } from '../node/hints';
import type { Slot } from '../node/layout-state';
import { nodeOf } from '../node/node';
import type { ClassOptions, OptionProperties, OptionValues } from '../options/description';
import { marginsIn } from '../passes/layout/margins';
import { paddingOf } from '../passes/layout/percentages';
import { clampHeight } from '../passes/layout/sizing';
import { optionValues } from '../widget/configure';
import { Container, type ContainerOptions } from './container';
import { holdsFluid, isTryingWidth, sumOf } from './flow';
import { hasSettledHeight, type Line, LineMaker } from './lines';
import { placeInSlot } from './slot';

/**
 * Where the room that is left along a line goes. `'between'` spreads it between the children, `'around'` puts an equal part on
 * both sides of each, and `'evenly'` makes the ends as wide as the spaces.
 */
export type Justification = 'start' | 'center' | 'end' | 'between' | 'around' | 'evenly';

/** What a {@link Row} and a {@link Column} take. */
export interface LinearLayoutOptions extends ContainerOptions {
  /** Which way it runs, so that a style can turn a row into a column on a narrow screen. Default: as its class says. */
  readonly orientation?: 'horizontal' | 'vertical';
  /** The room between children, and between wrapped lines. Default 0. */
  readonly gap?: number;
  /** The room between wrapped lines, in place of `gap`. */
  readonly lineGap?: number;
  /** Where children sit across the line. Default `'stretch'`. */
  readonly align?: Alignment;
  /** Where they sit along it. Default `'start'`. */
  readonly justify?: Justification;
  /** With `wrap`: where the lines sit, if they are not as thick as the layout. Default `'start'`. */
  readonly alignContent?: Justification | 'stretch';
  /** Whether children that do not fit start another line. A `Column` needs a height for that. */
  readonly wrap?: boolean;
  /** Whether each line starts at the far end. Painting and Tab keep to the order of the children. */
  readonly reverse?: boolean;
}

const JUSTIFICATIONS: readonly Justification[] = ['start', 'center', 'end', 'between', 'around', 'evenly'];

const SIDES = { across: ['left', 'right'], down: ['top', 'bottom'] } as const;

/** 1 if the margin on that side is `'auto'`, and otherwise 0. */
function autosAt({ margin }: LayoutHints, side: keyof Margins): number {
  return margin?.[side] === 'auto' ? 1 : 0;
}

/**
 * How much of `spare` lies before the one at `order` among `count`, where `'stretch'` gives each an equal part. Room that is lacking
 * is not spread. An `exact` answer keeps its fraction, for edges that are rounded in the end.
 */
function spareBefore(
  how: Justification | 'stretch',
  spare: number,
  order: number,
  count: number,
  exact: boolean,
): number {
  if (how === 'center') return exact ? spare / 2 : Math.floor(spare / 2);
  if (how === 'end') return spare;
  if (how === 'start' || spare <= 0) return 0;
  const parts = how === 'between' ? Math.max(1, count - 1) : how === 'evenly' ? count + 1 : count;
  const before = (spare / parts) * (order + (how === 'evenly' ? 1 : how === 'around' ? 0.5 : 0));
  return exact ? before : Math.round(before);
}

export interface LinearLayout
  extends OptionProperties<
    LinearLayoutOptions,
    ContainerOptions,
    'orientation' | 'gap' | 'align' | 'justify' | 'alignContent'
  > {}

/** What a {@link Row} and a {@link Column} share: children in a line. */
export abstract class LinearLayout extends Container<LinearLayoutOptions> {
  static override options: ClassOptions<LinearLayout> = () => ({
    orientation: { kind: 'choice', choices: ['horizontal', 'vertical'], default: 'horizontal' },
    gap: { kind: 'number', min: 0, default: 0 },
    lineGap: { kind: 'number', min: 0 },
    align: { kind: 'choice', choices: ALIGNMENTS, default: 'stretch' },
    justify: { kind: 'choice', choices: JUSTIFICATIONS, default: 'start' },
    alignContent: { kind: 'choice', choices: [...JUSTIFICATIONS, 'stretch'], default: 'start' },
    wrap: { kind: 'boolean' },
    reverse: { kind: 'boolean' },
  });

  readonly #options: OptionValues<LinearLayout> = optionValues(this);

  constructor(options: LinearLayoutOptions = {}) {
    super(options);
    nodeOf(this).flags |= ROUNDS_CHILDREN;
  }

  get #horizontal(): boolean {
    return this.#options.orientation === 'horizontal';
  }

  get #maker(): LineMaker {
    return new LineMaker(this, this.#horizontal, this.#options);
  }

  get #lineGap(): number {
    return this.#options.lineGap ?? this.#options.gap;
  }

  override measureLeastWidth(): number {
    return this.#maker.intrinsicWidth(true) + paddingOf(nodeOf(this)).width;
  }

  protected override measureChildren(maxWidth: number): Size {
    const horizontal = this.#horizontal;
    const exact = isTryingWidth(this, maxWidth);
    if (holdsFluid(this) && !exact && (horizontal || !this.#options.wrap))
      return { width: this.#maker.intrinsicWidth(false), height: 0 };
    const hints = this.layoutHints;
    const maxLength = horizontal
      ? maxWidth
      : clampHeight(hints, hints.height ?? Infinity) - this.padding.top - this.padding.bottom;
    const lines = this.#maker.lines(
      maxWidth,
      maxLength,
      exact && horizontal,
      exact && !horizontal ? maxWidth : undefined,
    );
    const length = lines.reduce((longest: number, line: Line): number => Math.max(longest, line.length), 0);
    const across = this.#thicknessOf(lines);
    return horizontal ? { width: length, height: across } : { width: across, height: length };
  }

  override arrangeChildren(): void {
    const { wrap, alignContent } = this.#options;
    const node = nodeOf(this);
    const slot = holdsFluid(this) ? node.layout?.slot : undefined;
    const inner = this.innerSize;
    const width = slot ? Math.max(0, inner.width + slot.width - node.width) : inner.width;
    const height = slot ? Math.max(0, inner.height + slot.height - node.height) : inner.height;
    const [room, breadth] = this.#horizontal ? [width, height] : [height, width];
    const lines = this.#maker.lines(width, room, true, breadth);
    const spare = breadth - this.#thicknessOf(lines);
    const before = (order: number): number => spareBefore(alignContent, spare, order, lines.length, holdsFluid(this));
    let start = 0;
    lines.forEach((line, order) => {
      const extra = alignContent === 'stretch' ? before(order + 1) - before(order) : 0;
      if (wrap) this.#arrangeLine(line, room, start + before(order), line.across + extra, slot);
      else this.#arrangeLine(line, room, 0, breadth, slot);
      start += line.across + this.#lineGap;
    });
  }

  #thicknessOf(lines: readonly Line[]): number {
    return lines.reduce((sum, line) => sum + line.across, this.#lineGap * Math.max(0, lines.length - 1));
  }

  #arrangeLine(line: Line, room: number, lineStart: number, thickness: number, own: Slot | undefined): void {
    const { gap, justify, reverse, wrap } = this.#options;
    const horizontal = this.#horizontal;
    const maker = this.#maker;
    const fluid = holdsFluid(this);
    const { items } = line;
    const [near, far] = SIDES[horizontal ? 'across' : 'down'];
    const leading = reverse ? far : near;
    const spare = line.flexes ? room - line.length : Math.max(0, room - line.length);
    // Margins that are `'auto'` take the spare room before `justify` can.
    const autos = spare > 0 ? sumOf(items, ({ hints }) => autosAt(hints, near) + autosAt(hints, far)) : 0;
    // As in CSS, a line that is too long to be spread out overflows at the far end, even in reverse.
    const how = reverse && spare < 0 && (justify === 'around' || justify === 'evenly') ? 'end' : justify;
    let at = 0;
    let autosPassed = 0;
    for (const [order, item] of items.entries()) {
      const { child, hints, size } = item;
      const before =
        autos > 0
          ? spareBefore('stretch', spare, autosPassed + autosAt(hints, leading), autos, fluid)
          : spareBefore(how, spare, order, items.length, fluid);
      const along = at + (hints.margin ? marginsIn(hints.margin)[leading] : 0) + before;
      const start = reverse ? room - along - size : along;
      at += size + item.marginAlong + gap;
      autosPassed += autosAt(hints, near) + autosAt(hints, far);

      const stretched = wrap ? maker.stretch(child, hints, thickness) : item.stretched ? item.across : undefined;
      const across = stretched ?? item.across;
      const offset = lineStart + this.#offsetAcross(hints, thickness - across - item.marginAcross, fluid);
      const x = horizontal ? start : offset;
      const y = horizontal ? offset : start;
      const width = horizontal ? size : across;
      const height = horizontal ? across : size;
      if (!fluid) {
        child.setBounds(x, y, width, height);
        continue;
      }
      const settled = horizontal ? (stretched ?? hints.height) !== undefined : hasSettledHeight(item);
      const definite = settled || hints.aspectRatio !== undefined;
      placeInSlot(child, { x: x + (own?.x ?? 0), y: y + (own?.y ?? 0), width, height, definite });
    }
  }

  /** Where a child starts across a line that has `spare` room beside it and its margins. */
  #offsetAcross(hints: LayoutHints, spare: number, exact: boolean): number {
    const aligned = spareBefore(hints.alignSelf ?? this.#options.align, spare, 0, 1, exact);
    if (!hints.margin) return aligned;
    const [near, far] = SIDES[this.#horizontal ? 'down' : 'across'];
    const autos = autosAt(hints, near) + autosAt(hints, far);
    const before = autos > 0 ? spareBefore('stretch', spare, autosAt(hints, near), autos, exact) : aligned;
    return marginsIn(hints.margin)[near] + before;
  }
}

/** Lays its children out from left to right. */
export class Row extends LinearLayout {
  /** It has no options of its own, and says so, since a class that describes none lets unknown names pass. */
  static override options: ClassOptions = {};
}

/** Lays its children out from top to bottom. */
export class Column extends LinearLayout {
  static override options: ClassOptions<Column> = { orientation: { default: 'vertical' } };
}
