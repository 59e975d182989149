import type { Point, Rect, Size } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { nodeOf } from '../node/node';
import { paintCaption } from '../text/caption';
import { fontOf, lineHeightOf } from '../text/font';
import { plainText, printable } from '../text/plain-text';
import { type Cancel, startTimer } from '../time/timers';
import type { Description } from '../widget/description';
import { screenBounds } from '../widget/screen-space';
import type { Stage } from '../widget/stage';
import { Widget } from '../widget/widget';

/** How long the pointer or the focus must rest before a tooltip shows. */
export const TOOLTIP_DELAY_MS = 500;
const MAX_WIDTH = 280;
const MAX_LENGTH = 2000;
const GAP = 6;

/** Where a popup of `size` goes: under `target`, or else over it, or else beside it, and on the screen in any case. */
export function placeNear(target: Rect, size: Size, screen: Size, align: 'start' | 'center', gap: number): Point {
  const spareX = screen.width - size.width;
  const spareY = screen.height - size.height;
  const clearOf = (start: number, length: number, own: number, spare: number): number | undefined =>
    [start + length + gap, start - gap - own].find((at) => at === clamp(at, 0, spare));
  const y = clearOf(target.y, target.height, size.height, spareY);
  const beside = y === undefined ? clearOf(target.x, target.width, size.width, spareX) : undefined;
  const x = beside ?? (align === 'center' ? target.x + Math.floor((target.width - size.width) / 2) : target.x);
  return { x: clamp(x, 0, spareX), y: clamp(y ?? target.y + target.height + gap, 0, spareY) };
}

class TooltipBubble extends Widget {
  readonly #text: string;
  readonly #lines: string[];

  constructor(owner: Widget, stage: Stage, text: string) {
    const { theme } = owner;
    const font = fontOf(theme);
    const lines = plainText.wrap(
      stage.measurer,
      printable(text.slice(0, MAX_LENGTH)),
      font,
      Math.min(MAX_WIDTH, stage.width - 2 * theme.spacing),
    );
    const width = Math.ceil(Math.max(...lines.map((line) => stage.measurer.measure(line, font).width)));
    const size = { width: width + 2 * theme.spacing, height: lines.length * lineHeightOf(theme) + theme.spacing };
    super({
      ...size,
      parent: stage.overlay,
      theme,
      paintMargin: GAP,
    });
    this.#text = text;
    this.#lines = lines;
    const follow = (): void => {
      const { x, y } = placeNear(screenBounds(owner), size, stage, 'center', GAP);
      this.moveTo(x, y);
    };
    nodeOf(this).needExtras().afterLayout = follow;
    follow();
    theme.popupTransition?.enter(this);
  }

  override dispose(): void {
    if (!this.disposed) this.theme.popupTransition?.leave(this);
    super.dispose();
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    const { spacing, radius } = theme;
    if (!brush.skin(theme, 'tooltip', 'normal', 0, 0, width, height)) {
      brush.shadow(0, 0, width, height, radius, theme.shadow, GAP);
      brush.box(0, 0, width, height, radius, theme.surfaceRaised, theme.borderStrong, theme.borderWidth);
    }
    const step = lineHeightOf(theme);
    const style = { font: fontOf(theme), color: theme.text };
    this.#lines.forEach((line, at) => {
      paintCaption(brush, line, spacing, spacing / 2 + at * step, width - spacing, step, style);
    });
  }

  override describe(): Description {
    return { role: 'tooltip', name: this.#text };
  }
}

/** Shows `text` by `owner` after `delay`, until the result is called. */
export function showTooltip(owner: Widget, text: string, delay: number): Cancel {
  let bubble: Widget | undefined;
  const show = (): void => {
    if (owner.stage) bubble = new TooltipBubble(owner, owner.stage, text);
  };
  const stopWaiting = delay > 0 ? startTimer(owner, delay, show) : void show();
  return (): void => {
    stopWaiting?.();
    bubble?.dispose();
  };
}
