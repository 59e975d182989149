import type { Widget } from '@banneret/widgets';

/** The prop by which the Vite plugin says where an element is written. A component that takes it has a property of this name. */
export const SOURCE_MARK = 'banneret:source';

/** Gives the props as the source has them now, and what to tell of the widget that they go to. */
export type SourceMark = (written: Readonly<Record<string, unknown>>) => {
  readonly props: Readonly<Record<string, unknown>>;
  readonly link: (widget: Widget) => void;
};
