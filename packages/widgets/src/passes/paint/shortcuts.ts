import type { Rect } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import type { Target } from '../../drawing/target';
import type { WidgetNode } from '../../node/node';
import type { Scene } from '../../node/scene';
import type { Content, Repair } from './content';

/** A kept picture of the background and the lowest windows. */
export interface Backdrop {
  /** Takes the picture of the windows from `screen`, because another is about to cover them. */
  capture(screen: CanvasRenderingContext2D): void;
  /** Returns `content` with as much of it as possible replaced by the picture. */
  serve(content: Content, wholeScreen: boolean, repair: Repair): Content;
}

/** Paints a frame on something other than the host's 2D context. Without `damaged`, it paints all of it. */
export type PaintFrame = (damaged: Box[] | null, content: Content, background: string | undefined) => void;

/**
 * What a small program need not carry. The first two are ways to paint less that change no pixel: a panel, a dialog or a
 * layer brings them, by importing `layers/shortcuts.ts`. The WebGL host brings the rest.
 */
export const shortcuts: {
  createBackdrop?(scene: Scene): Backdrop;
  /** Whether a widget's `paintWith` puts only flat colour into `areas`. */
  isFlat?(node: WidgetNode, areas: readonly Box[], target: Pick<Target, 'services' | 'scale' | 'bounds'>): boolean;
  /** The back end that the host of `scene` has in place of Canvas 2D, if any. */
  backendOf?(scene: Scene): PaintFrame | undefined;
  /** What a widget paints itself has changed, or a part of that in its own coordinates. */
  ownChanged?(node: WidgetNode, part?: Rect): void;
  /** Something in the tree of `node` has changed. */
  treeChanged?(node: WidgetNode): void;
} = {};
