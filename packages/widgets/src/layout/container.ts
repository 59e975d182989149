import type { Size } from '@banneret/dispatch';
import type { TextMeasurer } from '../drawing/text-measurer';
import { type Insets, type Padding, toInsets } from '../geometry/insets';
import { LIMITS_CHILDREN } from '../node/flags';
import { keepLongListsCheap } from '../node/long-lists';
import { nodeOf } from '../node/node';
import { keepRechecking } from '../passes/layout/recheck';
import { checked, declareOptions, type OPTIONS, type OptionSetters, type Takes } from '../widget/option-setters';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { reachOfChildren } from './reach';

/** What every container takes. */
export interface ContainerOptions extends WidgetOptions {
  /** The room between its edges and its children. Default 0. */
  readonly padding?: Padding;
}

/** A widget with padding that, without a size, is as large as its children. Their `x` and `y` count from inside the padding. */
export class Container extends Widget {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<ContainerOptions>;
  #padding: Insets;

  constructor(options: ContainerOptions = {}) {
    const padding = toInsets(new.target.name, options.padding ?? 0);
    super(options);
    declareOptions(this, this.#options);
    keepLongListsCheap();
    keepRechecking();
    nodeOf(this).flags |= LIMITS_CHILDREN;
    this.#padding = padding;
    if (options.padding) this.setContentInsets(padding);
  }

  /** The room between its edges and its children. */
  get padding(): Insets {
    return this.#padding;
  }

  set padding(padding: Padding) {
    this.#padding = toInsets(this, padding);
    this.setContentInsets(this.#padding);
  }

  /** Its size within the padding. */
  get innerSize(): Size {
    const { left, top, right, bottom } = this.#padding;
    return { width: Math.max(0, this.width - left - right), height: Math.max(0, this.height - top - bottom) };
  }

  override measureContent(maxWidth: number, _measurer: TextMeasurer): Size {
    const { left, top, right, bottom } = this.#padding;
    const { width, height } = this.measureChildren(Math.max(0, maxWidth - left - right));
    return { width: width + left + right, height: height + top + bottom };
  }

  /** The room that the children need, without the padding. A layout overrides this and `arrangeChildren`. */
  protected measureChildren(maxWidth: number): Size {
    return reachOfChildren(this, maxWidth);
  }

  #options(): OptionSetters<ContainerOptions> {
    return {
      padding: checked(
        (padding) => toInsets(this, padding ?? 0),
        (padding) => (this.padding = padding),
      ),
    };
  }
}
