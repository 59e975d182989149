import { type Box, emptyBox, setBox } from '@banneret/dispatch/internal';
import { type NodeTransform, transformFor } from '../layers/node-transform';
import { END, FROM_POINT, OFFSET, POINT, type Slides, START } from '../layers/slides';
import { childListOf, outdateExtent } from '../node/children';
import type { WidgetNode } from '../node/node';
import { damagePlace } from '../passes/damage';

/** If more widgets than this move, the damage merges their areas anyway. */
const FEW = 24;
/** A move shorter than this is the noise of arithmetic. */
const NOISE = 1e-9;

/** A widget whose kept picture has left an offset. */
interface Move {
  readonly node: WidgetNode;
  readonly row: number;
  readonly fromX: number;
  readonly fromY: number;
}

/** Moves the widgets of one world layer in rounds, and tells the damage, the extents and the hit index. */
export class Moves {
  readonly slides: Slides;
  /** The first few moves of kept pictures in this round, and all that any of them has left or reached. */
  readonly #moves: Move[] = [];
  readonly #swept = emptyBox();
  #indexVersion = -1;

  constructor(slides: Slides) {
    this.slides = slides;
  }

  /** Begins a round of moves, which {@link end} must end. */
  begin(): void {
    this.#indexVersion = this.slides.layer.scene?.lists.indexVersion ?? -1;
  }

  /** Moves a row's widget to its point if the row knows enough for that, and says whether it does. */
  followPoint(row: number): boolean {
    const { slides } = this;
    const x = slides.read(row, POINT) + slides.read(row, FROM_POINT);
    if (Number.isNaN(x) || !slides.hasPicture(row)) return false;
    this.move(row, x, slides.read(row, POINT + 1) + slides.read(row, FROM_POINT + 1));
    return true;
  }

  /** Gives a row's widget a new offset. If it has a picture, the damage and the extents hear of that when the round ends. */
  move(row: number, x: number, y: number): void {
    const { slides } = this;
    const { abs, min, max } = Math;
    const fromX = slides.read(row, OFFSET);
    const fromY = slides.read(row, OFFSET + 1);
    const node = slides.nodes[row];
    if (!node || abs(x - fromX) + abs(y - fromY) < NOISE) return;
    if (!slides.hasPicture(row)) return this.#moveAlone(row, transformFor(node), x, y);
    const swept = this.#swept;
    swept.left = min(swept.left, slides.read(row, START) + min(x, fromX));
    swept.top = min(swept.top, slides.read(row, START + 1) + min(y, fromY));
    swept.right = max(swept.right, slides.read(row, END) + max(x, fromX));
    swept.bottom = max(swept.bottom, slides.read(row, END + 1) + max(y, fromY));
    if (this.#moves.length <= FEW) this.#moves.push({ node, row, fromX, fromY });
    slides.write(row, OFFSET, x, y);
    if (slides.indexedIn[row] !== this.#indexVersion) slides.indexedIn[row] = transformFor(node).reindex();
  }

  end(): void {
    const { slides } = this;
    const moves = this.#moves;
    const first = moves[0];
    if (!first) return;
    if (moves.length > FEW) {
      childListOf(slides.layer).extents = null;
      outdateExtent(first.node);
      damagePlace(first.node, this.#swept);
    } else {
      for (const { node, row, fromX, fromY } of moves) {
        outdateExtent(node);
        damagePlace(node, this.#boxAt(row, fromX, fromY));
        damagePlace(node, this.#boxAt(row, slides.read(row, OFFSET), slides.read(row, OFFSET + 1)));
      }
    }
    moves.length = 0;
    setBox(this.#swept, Infinity, Infinity, -Infinity, -Infinity);
  }

  /** Where a row's picture lies with an offset. */
  #boxAt(row: number, x: number, y: number): Box {
    const { slides } = this;
    const left = slides.read(row, START) + x;
    const top = slides.read(row, START + 1) + y;
    return { left, top, right: slides.read(row, END) + x, bottom: slides.read(row, END + 1) + y };
  }

  #moveAlone(row: number, transform: NodeTransform, x: number, y: number): void {
    transform.beginChange();
    this.slides.write(row, OFFSET, x, y);
    transform.endChange(false);
  }
}
