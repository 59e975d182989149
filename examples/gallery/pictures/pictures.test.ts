import { it } from 'vitest';
import { fileOf, PICTURES } from './pictures';

// Processors round antialiased edges in their own ways, by a step or two.
it.each(Object.keys(PICTURES))('draws %s as the manual shows it', (name) =>
  PICTURES[name]!().matchPicture(fileOf(name), { tolerance: 2 }),
);
