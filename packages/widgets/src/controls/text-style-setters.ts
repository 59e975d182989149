import type { TextStyle } from '../text/text-style';
import type { OptionSetters } from '../widget/option-setters';

/** The setters of a text's style, which hand all that has changed to `setStyle` at once. */
export function textStyleSetters(setStyle: (style: TextStyle) => void): OptionSetters<TextStyle, unknown> {
  const set = (_: unknown, changes: TextStyle): void => setStyle(changes);
  return {
    fontSize: set,
    bold: set,
    italic: set,
    color: set,
    align: set,
    verticalAlign: set,
    wrap: set,
    maxLines: set,
    ellipsis: set,
    outline: set,
    shadow: set,
    direction: set,
  };
}
