import { bind, Column, each, Label, Row, type Size, type Widget, when } from 'banneret';
import { isPhone, isTiny, shapeOf } from './screen-shape';

const SLOTS_A_ROW = 7;
const GAP = 4;
/** What a title and a tool take when they stand beside the slots. */
const TITLE_WIDTH = 96;
const TOOL_WIDTH = 72;
const SCROLL_BAR = 14;

export interface ShelfOptions<T> {
  title: string;
  screen: Size;
  /** The width that it may take. */
  room(): number;
  slots(): readonly T[];
  create(slot: T): Widget;
  /** Whether its slots have counts on them, and so take two rows of an upright phone. */
  counted?: boolean;
  /** Constructs a button that goes with the slots. */
  tool?(): Widget;
}

/** Constructs slots that are sized for seven to fit a row. Their title is beside them, or over them where room is short. */
export function showShelf<T>({ title, screen, room, slots, create, counted, tool }: ShelfOptions<T>): void {
  const stacked = (): boolean => room() < 520;
  const side = (): number => {
    const free = room() - SCROLL_BAR - (stacked() ? 0 : TITLE_WIDTH + TOOL_WIDTH) + GAP;
    if (counted && shapeOf(screen) === 'upright') return Math.min(84, Math.floor(free / 4) - GAP);
    return Math.min(isTiny(screen) ? 44 : isPhone(screen) ? 52 : 60, Math.floor(free / SLOTS_A_ROW) - GAP);
  };
  const showTitle = (width?: number): Label => new Label({ width, text: title, color: 'textMuted', wrap: true });
  const showSlots = (): Row =>
    each(new Row({ gap: GAP, wrap: true }), slots, {
      create: (slot) => bind(create(slot), { width: side, height: side }),
    });
  when(new Column({ gap: GAP }), stacked, {
    create: () => {
      new Row({ align: 'center', justify: 'between' }).build(() => [showTitle(), tool?.()]);
      showSlots();
    },
    otherwise: () =>
      new Row({ align: 'center', gap: GAP }).build(() => [showTitle(TITLE_WIDTH - GAP), showSlots(), tool?.()]),
  });
}

/** Constructs the line that tells a player with no mouse how things are moved. */
export function showCarryHint(thing: string): void {
  new Label({ text: `Tap ${thing}, then tap where it should go.`, color: 'textMuted', fontSize: 12, wrap: true });
}
