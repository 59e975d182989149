import { Button, Label, Widget } from 'banneret';
import { expect, it } from 'vitest';

it.each([Widget, Button, Label])('runs no code of a subclass for the blank of %o', (Base) => {
  const seen = new Set<unknown>();
  let constructed = 0;
  class Spy extends (Base as typeof Widget) {
    readonly serial = ++constructed;
  }
  // Every method and accessor that it inherits notes who it was called on.
  for (let from = Base.prototype; from !== Object.prototype; from = Object.getPrototypeOf(from)) {
    for (const [name, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
      if (Object.hasOwn(Spy.prototype, name)) continue;
      const noted = (call?: (...args: unknown[]) => unknown) =>
        call &&
        function (this: unknown, ...args: unknown[]) {
          seen.add(this);
          return call.apply(this, args);
        };
      Object.defineProperty(
        Spy.prototype,
        name,
        value ? { value: noted(value) } : { get: noted(get), set: noted(set) },
      );
    }
  }
  const parent = new Widget();
  let made: Widget | undefined;
  parent.build(() => {
    made = new Spy();
  });
  made!.redraw();
  expect([constructed, parent.children, [...seen]]).toEqual([1, [made], [made]]);
  expect(seen.size).toBe(1);
});
