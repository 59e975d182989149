import type { Size } from '@banneret/dispatch';
import { checkChoice, checkNumber } from '@banneret/dispatch/internal';
import type { Widget } from '../tree/widget';
import { Container, type ContainerOptions } from './container';
import { alignedOffset, type Claim, childrenInFlow, share } from './flow';
import { ALIGNMENTS, type Alignment } from './hints';
import { clampHeight, clampWidth } from './sizing';

/** Where the room that is left along a line goes. `'between'` spreads it between the children. */
export type Justification = 'start' | 'center' | 'end' | 'between';

/** What a {@link Row} and a {@link Column} take. */
export interface LinearLayoutOptions extends ContainerOptions {
  /** The room between children, and between wrapped lines. Default 0. */
  readonly gap?: number;
  /** Where children sit across the line. Default `'stretch'`. */
  readonly align?: Alignment;
  /** Where they sit along it. Default `'start'`. */
  readonly justify?: Justification;
  /** Whether children that do not fit start another line. A `Column` needs a height for that. */
  readonly wrap?: boolean;
}

interface Item extends Claim {
  readonly child: Widget;
  readonly align: Alignment;
  across: number;
}

interface Line {
  readonly items: Item[];
  length: number;
  across: number;
}

/** What a {@link Row} and a {@link Column} share: children in a line. */
export abstract class LinearLayout extends Container {
  readonly #horizontal: boolean;
  readonly #align: Alignment;
  readonly #justify: Justification;
  readonly #wrap: boolean;
  #gap: number;

  protected constructor(horizontal: boolean, options: LinearLayoutOptions) {
    const owner = new.target.name;
    const gap = checkNumber(owner, 'gap', options.gap ?? 0, 0);
    const align = checkChoice(owner, 'align', options.align ?? 'stretch', ALIGNMENTS);
    const justify = checkChoice<Justification>(owner, 'justify', options.justify ?? 'start', [
      'start',
      'center',
      'end',
      'between',
    ]);
    super(options);
    this.#horizontal = horizontal;
    this.#gap = gap;
    this.#align = align;
    this.#justify = justify;
    this.#wrap = options.wrap === true;
  }

  /** The room between children. */
  get gap(): number {
    return this.#gap;
  }

  set gap(gap: number) {
    this.#gap = checkNumber(this, 'gap', gap, 0);
    this.invalidateLayout();
  }

  protected override measureChildren(maxWidth: number): Size {
    const { height, maxHeight } = this.layoutHints;
    const maxLength = this.#horizontal
      ? maxWidth
      : (height ?? maxHeight ?? Infinity) - this.padding.top - this.padding.bottom;
    const lines = this.#lines(maxWidth, maxLength, false);
    const length = lines.reduce((longest: number, line: Line): number => Math.max(longest, line.length), 0);
    const across = lines.reduce(
      (sum: number, line: Line): number => sum + line.across,
      this.#gap * Math.max(0, lines.length - 1),
    );
    return this.#horizontal ? { width: length, height: across } : { width: across, height: length };
  }

  override arrangeChildren(): void {
    const { width, height } = this.innerSize;
    const horizontal = this.#horizontal;
    const room = horizontal ? width : height;
    let lineStart = 0;
    for (const line of this.#lines(width, room, true)) {
      const thickness = this.#wrap ? line.across : horizontal ? height : width;
      const spare = Math.max(0, room - line.length);
      const spread = this.#justify === 'between' ? spare / Math.max(1, line.items.length - 1) : 0;
      let at = this.#justify === 'between' ? 0 : alignedOffset(this.#justify, spare);
      line.items.forEach((item: Item, order: number): void => {
        const across = this.#stretched(item, thickness) ?? item.across;
        const offset = lineStart + alignedOffset(item.align, thickness - across);
        const start = at + Math.round(spread * order);
        if (horizontal) item.child.setBounds(start, offset, item.size, across);
        else item.child.setBounds(offset, start, across, item.size);
        at += item.size + this.#gap;
      });
      lineStart += thickness + this.#gap;
    }
  }

  /** Sizes the children and deals them into lines. Unless `fill` is set, those that grow only give way. */
  #lines(width: number, room: number, fill: boolean): Line[] {
    const lines: Line[] = [];
    for (const child of childrenInFlow(this)) {
      const item = this.#item(child, width, fill);
      const line = lines[lines.length - 1];
      if (line && !(this.#wrap && line.length + this.#gap + item.size > room)) {
        line.items.push(item);
        line.length += this.#gap + item.size;
      } else {
        lines.push({ items: [item], length: item.size, across: 0 });
      }
    }
    for (const line of lines) {
      if (fill || (this.#horizontal && line.length > room)) share(line.items, room - line.length);
      line.length = -this.#gap;
      for (const item of line.items) {
        if (this.#horizontal && item.grow > 0) item.across = item.child.preferredHeight(item.size);
        line.length += item.size + this.#gap;
        line.across = Math.max(line.across, item.across);
      }
    }
    return lines;
  }

  #item(child: Widget, width: number, fill: boolean): Item {
    const {
      grow = 0,
      alignSelf: align = this.#align,
      minWidth = 0,
      maxWidth = Infinity,
      minHeight = 0,
      maxHeight = Infinity,
    } = child.layoutHints;
    const size = child.preferredSize(width);
    if (this.#horizontal)
      return { child, grow, align, min: minWidth, max: maxWidth, size: size.width, across: size.height };
    const item = { child, grow, align, min: minHeight, max: maxHeight, size: size.height, across: size.width };
    const stretched = fill && !this.#wrap ? this.#stretched(item, width) : undefined;
    if (stretched !== undefined) item.size = child.preferredHeight(stretched);
    return item;
  }

  #stretched({ child, align }: Item, thickness: number): number | undefined {
    const hints = child.layoutHints;
    if (align !== 'stretch' || (this.#horizontal ? hints.height : hints.width) !== undefined) return undefined;
    return this.#horizontal ? clampHeight(hints, thickness) : clampWidth(hints, thickness);
  }
}

/** Lays its children out from left to right. */
export class Row extends LinearLayout {
  constructor(options: LinearLayoutOptions = {}) {
    super(true, options);
  }
}

/** Lays its children out from top to bottom. */
export class Column extends LinearLayout {
  constructor(options: LinearLayoutOptions = {}) {
    super(false, options);
  }
}
