import { arabic } from './arabic';
import { english, type Language } from './english';
import { german } from './german';
import { japanese } from './japanese';

export type { Language };

/** By the code that a browser has for each. */
export const LANGUAGES: Readonly<Record<string, Language>> = { en: english, de: german, ja: japanese, ar: arabic };
