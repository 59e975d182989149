// A tech tree of 500 nodes and the lines between them, panned on every frame.
import { type Brush, Button, Widget, type WindowBase, ZoomView } from 'banneret';
import {
  type Box,
  bounce,
  dot,
  FACE,
  HEIGHT,
  ink,
  type Mark,
  nameOf,
  overlap,
  type Player,
  type Scene,
  times,
  WIDTH,
} from '../scene';
import { addElement, inBanneret, inHtml } from '../stages';

const [COLUMNS, ROWS] = [25, 20];
const PITCH = { x: 190, y: 70 };
const NODE = { width: 130, height: 40 };
const TREE = { width: COLUMNS * PITCH.x, height: ROWS * PITCH.y };
const [LINE, KNOWN] = ['#8090b0', '#2c6a48'];

const placeAt = (column: number, row: number): Box => ({ ...NODE, x: column * PITCH.x, y: row * PITCH.y });
const NODES = times(COLUMNS * ROWS, (id) => ({
  ...placeAt(Math.floor(id / ROWS), id % ROWS),
  text: nameOf(id),
  background: id % 3 === 0 ? KNOWN : FACE,
}));
/** Each node but those of the first column has a line from the one before it, or from the one below that. */
const LINES = NODES.slice(ROWS).map(({ x, y }, at) => ({
  fromX: x - PITCH.x + NODE.width,
  fromY: y + NODE.height / 2 + (at % 2 === 0 ? PITCH.y : 0),
  toX: x,
  toY: y + NODE.height / 2,
}));

/** What is in view in a frame. */
const viewAt = (frame: number): Box => ({
  x: 100 + bounce(13 * frame, TREE.width - WIDTH - 300),
  y: 50 + bounce(5 * frame, TREE.height - HEIGHT - 150),
  width: WIDTH,
  height: HEIGHT,
});

class Lines extends Widget {
  override paintWith(brush: Brush): void {
    const seen = brush.visibleArea;
    for (const { fromX, fromY, toX, toY } of LINES) {
      if (overlap(seen, { x: fromX - 2, y: toY - 2, width: toX - fromX + 4, height: fromY - toY + 4 }))
        brush.line([fromX, fromY, toX, toY], LINE, 4);
    }
  }
}

function banneret(parent: WindowBase): Player {
  const view = new ZoomView({ parent, anchor: 'fill' }).build(() => {
    new Lines(TREE);
    for (const node of NODES) new Button(node);
  });
  return {
    step(frame) {
      const { x, y } = viewAt(frame);
      view.center = { x: x + WIDTH / 2, y: y + HEIGHT / 2 };
    },
  };
}

const css = (willChange: string): string => `
  .tree { width: ${TREE.width}px; height: ${TREE.height}px; contain: strict; ${willChange} }
  .node { position: absolute; width: ${NODE.width}px; height: ${NODE.height}px; border-radius: 6px; contain: strict;
    text-align: center; line-height: ${NODE.height}px }`;

function html(root: HTMLElement): Player {
  const tree = addElement(root, 'tree');
  const path = LINES.map(({ fromX, fromY, toX, toY }) => `M${fromX} ${fromY}L${toX} ${toY}`).join('');
  tree.innerHTML = `<svg width="100%" height="100%"><path d="${path}" stroke="${LINE}" stroke-width="4"/></svg>`;
  for (const { x, y, text, background } of NODES)
    addElement(tree, 'node', text).style.cssText = `left: ${x}px; top: ${y}px; background: ${background}`;
  return {
    step(frame) {
      const { x, y } = viewAt(frame);
      tree.style.transform = `translate(${-x}px, ${-y}px)`;
    },
  };
}

function marks(frame: number): Mark[] {
  const view = viewAt(frame);
  const ofNodes = NODES.flatMap(({ x, y, text, background }) => [
    dot(`the left of ${text}`, x + 2, y + 10, background),
    dot(`the bottom right of ${text}`, x + NODE.width - 8, y + NODE.height - 3, background),
    ink(`the name of ${text}`, { ...NODE, x, y }),
  ]);
  const ofLines = LINES.map(({ fromX, fromY, toX, toY }) => dot('a line', (fromX + toX) / 2, (fromY + toY) / 2, LINE));
  return [...ofNodes, ...ofLines]
    .map((mark) => ({ ...mark, x: mark.x - view.x, y: mark.y - view.y }))
    .filter(({ x, y, width, height }) => x >= 0 && y >= 0 && x + width <= WIDTH && y + height <= HEIGHT);
}

export function tree(): Scene {
  return { contenders: { ...inHtml(css, html), ...inBanneret(banneret) }, marks };
}
