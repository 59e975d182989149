import { readdirSync, readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const read = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));
const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** The fonts, cut down to the game's texts and to the letters of a player's name, with their licences. */
export async function subsetFonts(): Promise<Map<string, Buffer | string>> {
  const texts = readdirSync(new URL('../languages', import.meta.url)).map((file) => read(`../languages/${file}`));
  const names =
    range(0x20, 0x7e) + range(0xc0, 0xff) + range(0x621, 0x64a) + range(0x3041, 0x3093) + range(0x30a1, 0x30f3);
  const characters = [...new Set(`${names}…${texts.join('')}`)]
    .filter((one) => one >= ' ')
    .sort()
    .join('');
  const families = [
    // Alegreya's own figures hang below the line, so the next font's are used.
    ['alegreya', 'latin', characters.replace(/\d/g, '')],
    ['kaisei-opti', 'japanese', characters],
    ['noto-sans-arabic', 'arabic', characters],
  ] as const;
  const files = new Map<string, Buffer | string>([['characters.txt', `${characters}\n`]]);
  for (const [family, script, kept] of families) {
    const folder = `../../node_modules/@fontsource/${family}`;
    files.set(`${family}-LICENSE.txt`, read(`${folder}/LICENSE`));
    for (const weight of [500, 700]) {
      const whole = read(`${folder}/files/${family}-${script}-${weight}-normal.woff2`);
      files.set(`${family}-${weight}.woff2`, await subsetFont(whole, kept, { targetFormat: 'woff2' }));
    }
  }
  return files;
}
