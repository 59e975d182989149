import type { Options } from 'tsup';

/** How the game is bundled. Paths are relative to the repository's root. */
export const demoBuilds: Options[] = [];
