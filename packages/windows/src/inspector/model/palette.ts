import type { Widget } from '@banneret/widgets';
import { type Color, colorNames, mixColors, nodeOf, readStyle, unknownColor } from '@banneret/widgets/internal';

const CLEAR: Color = [0, 0, 0, 0];

/** The colours as one widget's theme has them. */
export class Palette {
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  names(): string[] {
    return colorNames(this.#widget.theme);
  }

  knows(color: string): boolean {
    return this.#unknownIn(color) === undefined;
  }

  /** A colour that it does not know is clear. */
  read(color: string): Color {
    const { scene, theme } = nodeOf(this.#widget);
    if (!scene || !this.knows(color)) return CLEAR;
    return scene.services.colors.of(scene.services.color(theme, /^currentcolor$/i.test(color) ? 'text' : color, ''));
  }

  mix(from: string, to: string, share: number): Color {
    return mixColors(this.read(from), this.read(to), share);
  }

  /** Refuses a style that names an unknown colour. An engine would accept it, and report it to the game when it paints. */
  check(style: object): void {
    const visit = (value: unknown, key: string): void => {
      if (typeof value === 'object') for (const [name, item] of Object.entries(value ?? {})) visit(item, name);
      const unknown = typeof value === 'string' && /^(color|borderColor|tint)$/.test(key) && this.#unknownIn(value);
      if (typeof unknown === 'string') throw unknownColor(this.#widget.theme, unknown);
    };
    visit(readStyle(this.#widget, style), '');
  }

  #unknownIn(color: string): string | undefined {
    const { scene, theme } = nodeOf(this.#widget);
    return /^currentcolor$/i.test(color) ? undefined : scene?.services.unknownIn(theme, color);
  }
}
