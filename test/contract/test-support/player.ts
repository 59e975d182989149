import type { Random } from '../../test-support/random';
import type { Point, Screen } from './model/spec';

const MOUSE = ['move', 'move', 'move', 'move', 'left', 'left', 'left', 'right', 'middle', 'wheel'];
const TOUCH = ['finger', 'finger', 'finger', 'finger', 'finger', 'finger', 'finger', 'finger', 'finger', 'pen'];
const KEYS = ['key', 'key', 'key', 'text'];

/** Makes raw input at random. A player keeps to one device for a while, so that drags and pinches have time to happen. */
export function randomPlayer({ int, chance, pick }: Random, screen: Screen) {
  const down = new Set<string>();
  const places = new Map<string, Point>();
  let device = MOUSE;
  let latest = { x: 0, y: 0 };

  const length = (min: number, max: number) => int(min, max) + (chance(0.15) ? 0.5 : 0);
  const anywhere = () => ({ x: length(0, screen.width), y: length(0, screen.height) });
  const near = ({ x, y }: Point, reach: number) => ({ x: x + length(-reach, reach), y: y + length(-reach, reach) });
  const put = (source: string, place: Point) => {
    places.set(source, place);
    latest = place;
    return place;
  };
  /** Says whether it is down now. */
  const toggle = (name: string) => !down.delete(name) && !!down.add(name);

  const mouse = (kind: string) => {
    const from = places.get('mouse') ?? latest;
    const at = put('mouse', chance(0.5) ? anywhere() : chance(0.5) ? near(from, 5) : from);
    if (kind === 'move') return { type: 'pointermove', ...at };
    if (kind === 'wheel') return { type: 'wheel', ...at, dx: int(-3, 3), dy: int(-9, 9) };
    return { type: toggle(kind) ? 'pointerdown' : 'pointerup', button: kind, ...at };
  };

  const touch = (pointer: string, id: number) => {
    const source = `${pointer} ${id}`;
    // Now and then the end of a touch is lost, and the same finger comes down again.
    if (!down.has(source) || chance(0.02)) {
      down.add(source);
      return { type: 'pointerdown', pointer, id, ...put(source, chance(0.5) ? anywhere() : near(latest, 15)) };
    }
    const at = put(source, near(places.get(source)!, pick([2, 10, 25])));
    if (chance(0.7)) return { type: 'pointermove', pointer, id, ...at };
    down.delete(source);
    return chance(0.8) ? { type: 'pointerup', pointer, id, ...at } : { type: 'pointercancel', pointer, id };
  };

  return () => {
    if (chance(0.1)) device = pick([MOUSE, MOUSE, TOUCH, TOUCH, KEYS]);
    if (chance(0.04)) return { type: pick(['pointerleave', 'pointerleave', 'pointercancel', 'blur']) };
    const kind = pick(chance(0.1) ? KEYS : device);
    if (kind === 'finger') return touch('touch', pick([1, 1, 1, 2, 2, 3]));
    if (kind === 'pen') return touch('pen', 1);
    if (kind === 'text') return { type: pick(['text', 'composition']), text: pick(['a', 'bc']) };
    if (kind !== 'key') return mouse(kind);
    const key = pick(['q', 'w']);
    return { type: toggle(key) ? 'keydown' : 'keyup', key };
  };
}
