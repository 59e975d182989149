import { fail, readAmount, readAngle, readPixels, split } from './syntax';
import { readTransition } from './transition';

type Reader = (text: string) => unknown;

const readSize: Reader = (text) => (/px$|^0$/i.test(text) ? readPixels(text) : text);

const readSides: Reader = (text) => {
  const [top, right = top, bottom = top, left = right, ...more] = split(text, ' ').map(readSize);
  return top === undefined || more.length > 0 ? fail(text, 'one to four lengths') : { left, top, right, bottom };
};

const readRatio: Reader = (text) => {
  const [width = 0, height = 1, ...more] = split(text, '/').map(Number);
  return more.length === 0 && width / height > 0 ? width / height : fail(text, 'a ratio such as 16 / 9');
};

const MEASURES: readonly (readonly [names: RegExp, read: Reader])[] = [
  [/^((min|max)?(width|height)|basis|(row|line)?gap|fontSize|offset[xy]|[xy])$/i, readSize],
  [/^(padding|margin)$/, readSides],
  [/^(justify|align(Self|Content)?)$/, (text) => text.replace(/^(flex|space)-/, '')],
  [/^aspectRatio$/, readRatio],
  [/^(opacity|scale[XY]?)$/, readAmount],
  [/^rotation$/, (text) => 2 * Math.PI * readAngle(text)],
  [/^transition$/, readTransition],
];

/** What turns CSS for an option of layout, text or motion, such as `'8px 16px'`, into a value that the option takes. */
export function measureReader(name: string): Reader | undefined {
  return MEASURES.find(([names]) => names.test(name))?.[1];
}
