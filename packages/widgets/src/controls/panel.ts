import type { Brush } from '../drawing/brush';
import { keepPaintingShortcuts } from '../layers/shortcuts';
import { Container, type ContainerOptions } from '../layout/container';
import { checkColor, colorIn } from '../theme/colors';

const SHADOW = 12;

/** What a {@link Panel} takes. */
export interface PanelOptions extends ContainerOptions {
  /** A CSS colour, or the name of one in the theme, in place of the theme's surface. */
  readonly background?: string;
  /** Whether it floats, with a shadow. */
  readonly raised?: boolean;
}

/** A surface for other widgets. It blocks the pointer. Its skin is `'panel'`, and `'panel:raised'`. */
export class Panel extends Container {
  readonly #raised: boolean;
  #background: string | undefined;

  constructor(options: PanelOptions = {}) {
    checkColor(new.target.name, options.background);
    super({
      ...options,
      blocksPointer: options.blocksPointer ?? true,
      paintMargin: options.paintMargin ?? (options.raised ? SHADOW : undefined),
    });
    keepPaintingShortcuts();
    this.#raised = options.raised === true;
    this.#background = options.background;
  }

  /** A CSS colour, or the name of one in the theme, in place of the theme's surface. */
  get background(): string | undefined {
    return this.#background;
  }

  set background(color: string | undefined) {
    checkColor(this, color);
    this.#background = color;
    this.redraw();
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    if (!this.#background && brush.skin(theme, 'panel', this.#raised ? 'raised' : 'normal', 0, 0, width, height))
      return;
    if (this.#raised) brush.shadow(0, 0, width, height, theme.radius, theme.shadow, Math.min(SHADOW, this.paintMargin));
    const fill = colorIn(theme, this.#background ?? (this.#raised ? 'surfaceRaised' : 'surface'));
    brush.box(0, 0, width, height, theme.radius, fill, theme.border, theme.borderWidth);
  }
}
