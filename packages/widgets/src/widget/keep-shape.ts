// V8 forgets the hidden class of a kind of object once none is alive, and with it all the code that it had optimised for
// that kind. A game meets that between two screens. So each class of widget keeps a blank: a plain `Widget`
// under its prototype, or a whole `Button` or `Label`, since those are made by the thousand.

/**
 * The options of a blank. The hint keeps the shape of a layout's state too. A constructor that gets them calls nothing
 * that a subclass could have overridden.
 */
export const BLANK: { readonly parent: null; readonly grow: number } = { parent: null, grow: 0 };

const blanks: WeakMap<object, object> = /* @__PURE__ */ new WeakMap();

/** Keeps an object, unless one is kept already, that is laid out as `base` lays out a `subclass`. It is in no tree, and no code of the subclass runs. */
export function keepShape(base: new (options: typeof BLANK) => object, subclass: new () => object): void {
  if (!blanks.has(subclass)) blanks.set(subclass, base).set(subclass, Reflect.construct(base, [BLANK], subclass));
}
