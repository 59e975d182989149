/** The key under which a class declares the type of its options. It exists for the compiler alone. */
export declare const OPTIONS: unique symbol;

/** Carries the type of a class's options. Any object fits it, so it has no say in which widgets are assignable to which. */
export type Takes<Options> = readonly [Options] | object;
