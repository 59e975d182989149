import { copyJson } from '../rules/json';
import type { Random } from '../rules/random';

const ODDITIES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  1.5,
  143,
  1e308,
  '',
  'red',
  'tan',
  '__proto__',
  'constructor',
  '\x1b[2J\n',
  [],
  [0, 0],
  [[]],
  {},
];

/** A copy of some JSON with one value replaced, removed, renamed, or copied over another. */
export function mutate(data: unknown, random: Random): any {
  const root = { data: copyJson(data) };
  const places: [any, string][] = [];
  const collect = (holder: any) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === 'object' && holder[key] !== null) collect(holder[key]);
    }
  };
  collect(root);
  const [holder, key] = random.pick(places);
  const [other, otherKey] = random.pick(places);
  const how = holder === root ? 0 : random.int(0, 4);
  if (how <= 1) holder[key] = copyJson(ODDITIES[random.int(0, ODDITIES.length - 1)]);
  else if (how === 2) holder[key] = copyJson(other[otherKey]);
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else {
    if (how === 3) holder[`${key}x`] = holder[key];
    delete holder[key];
  }
  return root.data;
}
