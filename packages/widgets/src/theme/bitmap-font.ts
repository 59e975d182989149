/** A font whose glyphs are pictures. `parseBitmapFont` makes one. Its lengths are its own pixels. */
export interface BitmapFont {
  /** The `fontSize` at which one of its pixels is one unit. */
  readonly size: number;
  /** The distance between its lines. */
  readonly lineHeight: number;
  /** Resolves when every page has loaded. Rejects, with the page's name, if one fails or is too small. */
  readonly ready: Promise<void>;
  /** How far one line of `text` advances, kerning included. A character that is left to the theme's `fontFamily` counts as a `?`. */
  measure(text: string): number;
  /**
   * The tokens that come with it, unless they are given.
   * @internal
   */
  readonly ownTokens: { readonly fontSize: number };
  /**
   * Marks a CSS font as this one.
   * @internal
   */
  readonly familySuffix: string;
  /**
   * The distance between its lines, in units.
   * @internal
   */
  lineHeightAt(fontSize: number): number;
}
