import type { Theme } from '../theme/theme';

/** How text differs from the theme's. */
export interface FontStyle {
  /** In pixels. Default: the theme's `fontSize`. */
  readonly fontSize?: number;
  /** Default false. */
  readonly bold?: boolean;
  /** Default false. */
  readonly italic?: boolean;
}

const plainFonts = new WeakMap<Theme, string>();

/** The CSS font for text in `theme`. */
export function fontOf(theme: Theme, style?: FontStyle): string {
  if (style) {
    const family = (style.bold && theme.boldFontFamily) || theme.fontFamily;
    return `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${style.fontSize ?? theme.fontSize}px ${family}`;
  }
  let font = plainFonts.get(theme);
  if (!font) {
    font = fontOf(theme, {});
    plainFonts.set(theme, font);
  }
  return font;
}

/** The distance between lines of text in `theme`. */
export function lineHeightOf(theme: Theme, fontSize: number = theme.fontSize): number {
  return Math.ceil(fontSize * theme.lineHeight);
}
