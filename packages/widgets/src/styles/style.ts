import type { Drawable } from '../drawing/drawable';
import type { Timing } from '../easing/timing';
import type { Insets } from '../geometry/insets';
import type { Theme } from '../theme/theme';

/** A colour, a CSS gradient or a drawable. Of several, in an array or between commas, the first is on top. */
export type Background = string | Drawable | readonly (string | Drawable)[];

/** Pixels, or CSS such as `'50%'` or `'8px 8px 0 0'`. A list goes clockwise from the top left. */
export type CornerRadius =
  | number
  | string
  | readonly (number | string)[]
  | Readonly<Partial<Record<'topLeft' | 'topRight' | 'bottomRight' | 'bottomLeft', number | string>>>;

/**
 * How a widget's box looks. The values are those of CSS, and any colour in them may be the name of one in the theme.
 *
 * Gradients are mixed in sRGB. A widget that is given a `radius` takes no pointer in its corners. `filter`, `tint` and `mask` apply
 * in that order, and nothing outside a mask's box shows, not even the focus ring. They leave out what `show` draws, and the widget's
 * own `backdropBlur`. Effects are for a widget's box, and not for an inner part such as a slider's thumb.
 */
export interface LookOptions {
  /** What fills its box. */
  readonly background?: Background;
  /** The colour of a line just inside its edge, which takes no room. */
  readonly borderColor?: string;
  /** The width of that line. Default: the theme's, if the line has a colour. */
  readonly borderWidth?: number;
  /** The rounding of its corners. `'50%'` makes a circle of a square. */
  readonly radius?: CornerRadius;
  /** Shadows and glows, as in `'0 4px 12px #0008, inset 0 1px white'`. */
  readonly boxShadow?: string | readonly string[];
  /** Shadows behind the text that it draws itself, as in `'0 1px 2px black'`. */
  readonly textShadow?: string | readonly string[];
  /** CSS filters over it and its descendants as one picture, as in `'grayscale(1) blur(2px)'`. */
  readonly filter?: string;
  /** A colour to multiply that picture by. */
  readonly tint?: string;
  /** A gradient or a drawable, over its box, whose opacity says where that picture shows. */
  readonly mask?: Background;
  /** How far what lies beneath its box is blurred, in pixels. */
  readonly backdropBlur?: number;
}

/** The states that a style can ask for, each after a colon. */
export type Condition = 'hover' | 'pressed' | 'focused' | 'checked' | 'selected' | 'invalid' | 'disabled';

/** Some conditions, and whether each holds. */
export type Conditions = Readonly<Partial<Record<Condition, boolean>>>;

/**
 * Options as plain data, some of them under conditions. Besides those named here, it may hold any option of text or layout and any
 * field of a transform. A key such as `':hover'` or `'@width<700'` holds a further style, and the later one wins.
 *
 * `'initial'` takes back what a weaker style gave for an option of text or layout, and so do `'auto'` and `'none'` for a size.
 * `padding`, `margin` and `anchor` are replaced whole. A transform is laid over what `transformOf` and `animate` do. The style that
 * is being eased to gives the timing, and nothing eases when an option is written or the theme is switched.
 *
 * A value that cannot be read is refused where it is given. The name of a style or a colour depends on the theme, so an unknown one
 * reaches `onError` once, with the nearest name. A comment or a last semicolon in a value is skipped, and `var(--name, fallback)`
 * comes to its fallback.
 */
export interface Style extends LookOptions {
  /** The styles that this one is laid over. */
  readonly style?: StyleChoice;
  /** The colour of its text and icons. */
  readonly color?: string;
  /** How its colours, gradients, shadows, filters and transform ease to this style: milliseconds, CSS such as `'0.2s ease-out'`, or a timing. */
  readonly transition?: number | string | Timing;
  readonly [condition: `:${string}` | `@${string}`]: Style | undefined;
  readonly [option: string]: unknown;
}

/** The name of a style in the theme, a style, or a list of them in which the later wins. `false` and `undefined` are skipped. */
export type StyleChoice = string | Style | false | undefined | readonly StyleChoice[];

/** A box that a control draws, and that a theme can style or skin by its name. Keep each in a constant. */
export interface Part {
  /** The name of its style and its skin, such as `'sliderThumb'`. */
  readonly name: string;
  /** The name that it also goes by while it is checked or selected, such as `'checkboxChecked'`. Its skin then has only this one. */
  readonly chosenName?: string;
  /** A state of its own, as in `'panel:raised'`, in place of `hover`, `pressed` and `disabled`. */
  readonly state?: string;
  /** The part that it is a kind of, as a primary button is a button. That one's look and styles count, apart from what its own stock look sets. */
  readonly base?: Part;
  /** Where its skin comes from. Default: its name, or else its base. `'own'` is its name alone, and `'base'` is its base alone, if it has one. */
  readonly skin?: 'own' | 'base';
  /** Its stock look, which everything else is laid over. `shadow` is the theme's faint `shadow`, at the depth for one layer. */
  readonly look?: (theme: Theme, shadow: string) => Style;
}

/** The parts of a widget. */
export interface LookDescription {
  /** The part that is the widget's own box. Its `style` and its options go over this one. */
  readonly box?: Part | undefined;
  /** The parts that it draws with `brush.part`. Those that are named here ease with the widget's state, and get room for their shadows. */
  readonly parts?: readonly Part[] | undefined;
  /** Whether `box` lies elsewhere than on the whole widget, so that `brush.part` draws it and nothing else does. */
  readonly placesBox?: boolean;
  /** The widget that this is an inner part of. It takes that one's font, text colour and text shadow, and its box if both name the same. */
  readonly whole?: object | null;
  /** Conditions that it decides by itself. With these, `describe()` is called only if a style of the program's needs its answer. */
  readonly conditions?: Conditions;
}

/** What styles give the content of a widget, whether or not it has options of these names. */
export interface ContentStyle {
  /** The family of its text. */
  readonly fontFamily?: string;
  /** The size of its text, in pixels. */
  readonly fontSize?: number;
  /** Whether its text is bold. */
  readonly bold?: boolean;
  /** Whether its text is italic. */
  readonly italic?: boolean;
  /** The room around its content, from a style or from the nine-slice that is its `background`. `left` is the side where it starts. */
  readonly padding?: Insets;
}
