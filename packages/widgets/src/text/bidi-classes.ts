import { RIGHT_TO_LEFT } from './direction';

/** The classes of UAX #9 that the implicit rules read. */
export type BidiClass = 'L' | 'R' | 'AL' | 'EN' | 'ES' | 'ET' | 'AN' | 'CS' | 'NSM' | 'BN' | 'WS' | 'ON';

/** JavaScript has no escape for Bidi_Class, so it is told from other properties. The first match counts. */
const CLASSES: readonly (readonly [BidiClass, RegExp])[] = [
  ['EN', /[0-9²³¹۰-۹⁰⁴-⁹₀-₉⒈-⒛０-９]/u],
  ['AN', /[\u0600-\u0605\u0660-\u0669\u066b\u066c\u06dd]/u],
  ['ES', /[-+⁺⁻₊₋−＋－]/u],
  ['ET', /(?![\u060b\ufdfc])[\p{Sc}#%°±\u0609\u060a\u066a‰-‴℮∓＃％]/u],
  ['CS', /[,./:\u00a0\u060c\u202f⁄，．／：]/u],
  ['NSM', /[\p{Mn}\p{Me}]/u],
  ['WS', /[\p{Zs}\u2066-\u2069]/u],
  [
    'AL',
    /[\u0608\u060b\u060d\u061b-\u06dc\u06df-\u06e8\u06ea-\u07bf\u0860-\u08ff\ufb50-\ufd3d\ufd50-\ufdfc\ufe70-\ufefc]/u,
  ],
  ['ON', /[\u0606-\u060f\u06de\u06e9\ufd3e-\ufd4f]/u],
  ['R', RIGHT_TO_LEFT],
  ['L', /[\p{L}\p{Mc}\p{Nd}\p{Nl}\p{Co}\u200e\u0900-\u0f39\u104a-\u137c\u{1f1e6}-\u{1f1ff}]/u],
  ['BN', /\p{Cf}/u],
];

/** The class of one code point. */
export function bidiClassOf(character: string): BidiClass {
  return CLASSES.find(([, pattern]) => pattern.test(character))?.[0] ?? 'ON';
}
