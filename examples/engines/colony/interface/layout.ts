import type { AnchorEdges, Length, Size, Style } from 'banneret';

export const isPhone = ({ width, height }: Size): boolean => width < 700 || height < 560;

/** A style for large screens, what differs on a phone, and what differs again if that is held upright. */
function bySize(large: Style, phone: Style = {}, upright: Style = {}): Style {
  return { ...large, '@width<700, @height<560': phone, '@width<560': upright };
}

export const square = (side: number): Style => ({ width: side, height: side });

/** Where a pane is until the player moves it. On a phone it is a sheet. */
const pane = (anchor: AnchorEdges, width: Length, height: Length): Style =>
  bySize(
    { anchor, width, height, minWidth: 240, minHeight: 160, maxHeight: 500, padding: 12 },
    { anchor: { centerX: 0, top: 6, bottom: 66 }, width: 460, height: 'auto' },
    { anchor: { left: 8, right: 8, bottom: 120 }, width: 'auto', height, maxHeight: '70%' },
  );

const BY_DOCK: AnchorEdges = { right: 82, bottom: 16 };

/** Where everything goes, on each size of screen. */
export const LAYOUT: Record<string, Style> = {
  roomy: bySize({}, { visible: false }),
  topBar: bySize(
    { style: 'glass', anchor: { left: 16, top: 16 }, padding: '8px 16px 8px 12px', gap: 20 },
    { anchor: { left: 8, top: 8 }, padding: '7px 12px', gap: 10, justify: 'between' },
    { anchor: { left: 8, top: 8, right: 8 } },
  ),
  crest: { gap: 10, align: 'center', margin: { right: 8 }, '@width<900, @height<560': { visible: false } },
  good: bySize(square(26), square(20)),
  amount: bySize({ minWidth: 54, gap: 0 }, { minWidth: 36 }),
  agenda: { style: ['glass', 'roomy'], anchor: { left: 16, top: 82 }, width: 224, padding: '10px 14px 14px', gap: 4 },
  minimap: bySize(
    { style: 'porthole', ...square(156), anchor: { right: 16, top: 16 } },
    { ...square(80), anchor: { right: 12, top: 12 } },
    { anchor: { right: 12, top: 54 } },
  ),
  card: bySize(
    { style: 'glass', anchor: { left: 16, bottom: 16 }, width: 292, padding: 12, gap: 12 },
    { anchor: { left: 8, top: 50 }, width: 212, padding: 7, gap: 8 },
  ),
  portrait: bySize({ style: 'medallion', ...square(76) }, square(46)),
  abilities: bySize(
    { style: 'glass', anchor: { centerX: 0, bottom: 16 }, padding: 10, gap: 10, '@width<1000': { anchor: BY_DOCK } },
    { anchor: { right: 8, bottom: 8 }, padding: 5, gap: 5 },
    { anchor: { centerX: 0, bottom: 58 } },
  ),
  ability: bySize({ style: 'gem', ...square(60), padding: 13 }, { ...square(44), padding: 9 }),
  hint: { style: 'roomy', anchor: { right: 2, bottom: 2 }, height: 16, fontSize: 10, '@touch': { visible: false } },
  dock: bySize(
    { style: 'glass', anchor: { right: 16, bottom: 16 }, orientation: 'vertical', padding: 6, gap: 2 },
    { anchor: { left: 8, bottom: 8 }, orientation: 'horizontal', padding: 3, gap: 0 },
    { anchor: { left: 8, right: 8, bottom: 8 }, justify: 'between' },
  ),
  tool: bySize({ style: 'ghost', ...square(42), padding: 9 }, square(38)),
  step: { style: 'ghost', ...square(30), padding: 5 },
  markers: bySize({ padding: '82px 84px 128px 12px' }, { padding: '116px 8px 68px' }, { padding: '144px 8px 120px' }),
  bag: pane({ right: 82, bottom: 128 }, 278, 280),
  colonist: pane({ right: 372, bottom: 128 }, 290, 316),
  chat: pane({ left: 16, bottom: 128 }, 292, 204),
  research: pane({ centerX: 0, centerY: -10 }, '58%', '62%'),
  work: pane({ centerX: 0, centerY: -10 }, 400, '62%'),
  ledger: pane({ centerX: 0, centerY: -10 }, 440, 280),
};
