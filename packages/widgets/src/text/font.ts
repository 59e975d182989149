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

/** The CSS font for text in `theme`. A brush and a measurer also find the theme's bitmap font by it. */
export function fontOf(theme: Theme, style?: FontStyle): string {
  if (style) {
    const family = (style.bold && theme.boldFontFamily) || theme.fontFamily;
    return `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${style.fontSize ?? theme.fontSize}px ${family}${theme.bitmapFont?.familySuffix ?? ''}`;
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
  return theme.bitmapFont?.lineHeightAt(fontSize) ?? Math.ceil(fontSize * theme.lineHeight);
}
