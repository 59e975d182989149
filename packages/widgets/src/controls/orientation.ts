/** Which way a control runs. */
export type Orientation = 'horizontal' | 'vertical';

export const ORIENTATIONS: readonly Orientation[] = ['horizontal', 'vertical'];
