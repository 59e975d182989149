/** Where our word is not that of CSS. */
const FOR_CSS: Readonly<Record<string, string>> = {
  backgroundColor: 'background',
  backgroundImage: 'background',
  border: 'borderWidth and borderColor',
  borderRadius: 'radius',
  backdropFilter: 'backdropBlur',
  flexGrow: 'grow',
  flexShrink: 'shrink',
  flexBasis: 'basis',
  alignItems: 'align',
  justifyContent: 'justify',
  overflow: 'clip',
  fontWeight: 'bold',
  fontStyle: 'italic',
  textAlign: 'align',
  textOverflow: 'ellipsis',
  whiteSpace: 'wrap',
  flexDirection: 'orientation',
  flexWrap: 'wrap',
  maskImage: 'mask',
  transform: 'scale, rotation, offsetX or offsetY',
};

/** Our word for a property of CSS, if it is another. */
export function wordFor(property: string): string | undefined {
  return Object.hasOwn(FOR_CSS, property) ? FOR_CSS[property] : undefined;
}

/** Properties of CSS that no style has, and what to do instead. */
const LACKING: readonly (readonly [names: RegExp, instead: string])[] = [
  [/^letterSpacing$/, 'use a font with that spacing'],
  [/^textTransform$/, 'change the text itself'],
  [/^border(Left|Top|Right|Bottom)(Width|Color)?$/, "for a stripe, use a boxShadow such as 'inset 3px 0 red'"],
  [/^clipPath$/, 'for cut corners, use a mask'],
  [/^(padding|margin)(Left|Top|Right|Bottom)$/, 'give the sides together, as in { left: 8 }'],
];

/** The end of an error about a property of CSS that has no counterpart, if `property` is one. */
export function adviceFor(property: string): string | undefined {
  const instead = LACKING.find(([names]) => names.test(property))?.[1];
  return instead && `that part of CSS is not supported, so ${instead}.`;
}

/** Whether a class without the option `name` takes it from a style. An option of layout, such as `gap`, may come with a bundle that several share. */
export function belongsInStyle(name: string): boolean {
  return /^(opacity|rotation|scale[XY]?|offset[XY]|zIndex|font(Size|Family)|bold|italic|color|[:@].*)$/.test(name);
}

/** Whether `given` is `name` in other letter case, or with two neighbouring letters swapped. Nobody means such a word. */
export function isSlipOf(given: string, name: string): boolean {
  const [a, b] = [given.toLowerCase(), name.toLowerCase()];
  const at = firstDifference(a, b);
  return a === b || (a.length > 3 && a === b.slice(0, at) + b.charAt(at + 1) + b.charAt(at) + b.slice(at + 2));
}

/** The same, or whether one letter is added, left out or wrong. A wrong first letter makes another word, as in `weight`. */
export function isNearMiss(given: string, name: string): boolean {
  const [a, b] = [given.toLowerCase(), name.toLowerCase()];
  const at = firstDifference(a, b);
  const [rest, nameRest] = [a.slice(at + 1), b.slice(at + 1)];
  const oneLetterOff = rest === nameRest || rest === b.slice(at) || a.slice(at) === nameRest;
  return isSlipOf(given, name) || (at > 0 && b.length > 3 && oneLetterOff);
}

function firstDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}
