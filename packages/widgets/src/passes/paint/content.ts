import type { Box } from '@banneret/dispatch/internal';
import type { WidgetNode } from '../../node/node';
import type { Painter } from './painter';

/** What a canvas of the screen's size shows. */
export interface Content {
  /** Puts what lies beneath the windows into some device pixels, which are clear. */
  fill(ctx: CanvasRenderingContext2D, area: Box): void;
  readonly windows: readonly WidgetNode[];
  /** Draws what changes on every frame, over the windows. */
  show?(painter: Painter): void;
  readonly overlay?: WidgetNode;
}

/** Paints `content` into the `damaged` pixels of a canvas, or into all of them. */
export type Repair = (ctx: CanvasRenderingContext2D, damaged: Box[] | null, content: Content) => void;
