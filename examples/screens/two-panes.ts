import { type Size, Widget } from 'banneret';

const NARROW = 480;
const GAP = 20;
const LIST: Size = { width: 230, height: 200 };
const PAGE_HEIGHT = 264;

/** A list beside its page, or above it where there is no room for that. */
export class TwoPanes extends Widget {
  override measureContent(maxWidth: number): Size {
    return { width: Math.min(NARROW, maxWidth), height: PAGE_HEIGHT + (maxWidth < NARROW ? LIST.height + GAP : 0) };
  }

  override arrangeChildren(): void {
    const { width, height } = this;
    const [list, page] = this.children;
    const [x, y] = width < NARROW ? [0, LIST.height + GAP] : [LIST.width + GAP, 0];
    list?.setBounds(0, 0, x ? LIST.width : width, y ? LIST.height : height);
    page?.setBounds(x, y, width - x, Math.max(0, height - y));
  }
}
