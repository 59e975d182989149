import Konva from 'konva';
import { type Contender, type Handlers, makeCanvas } from '../contender';
import { COLORS, FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

/** Tuned as its docs advise: text does not listen, no perfect draw, delegated handlers, and the hit canvas only when needed. */
export function create(): Contender {
  Konva.Util.createCanvasElement = (): HTMLCanvasElement => Object.assign(makeCanvas(1, 1), { style: {} });
  Konva.autoDrawEnabled = false;
  const stage = new Konva.Stage({ width: WIDTH, height: HEIGHT });
  const layer = new Konva.Layer();
  stage.add(layer);
  let labels: Konva.Text[] = [];
  let handlers: Handlers;
  layer.on('mouseover', ({ target }: Konva.KonvaEventObject<MouseEvent>): void => {
    (target as Konva.Rect).fill(COLORS.hover);
    handlers.hovered(target.attrs.tile);
  });
  layer.on(
    'mouseout',
    ({ target }: Konva.KonvaEventObject<MouseEvent>): void => void (target as Konva.Rect).fill(COLORS.rest),
  );
  layer.on('click', ({ target }: Konva.KonvaEventObject<MouseEvent>): void => handlers.clicked(target.attrs.tile));
  const mouse = (type: string, clientX: number, clientY: number): MouseEvent =>
    ({ type, clientX, clientY, button: 0 }) as MouseEvent;

  return {
    build({ groups, width, height, radius, fontSize }: Scene, to: Handlers): void {
      handlers = to;
      const shared = { width, height, perfectDrawEnabled: false, transformsEnabled: 'position' };
      for (const group of groups) {
        const node = new Konva.Group({ x: group.x, y: group.y });
        for (const { id, x, y, text } of group.tiles) {
          const label = new Konva.Text({
            ...shared,
            x,
            y,
            text,
            fontSize,
            fontFamily: FONT_FAMILY,
            fill: COLORS.text,
            align: 'center',
            verticalAlign: 'middle',
            wrap: 'none',
            listening: false,
          });
          node.add(new Konva.Rect({ ...shared, x, y, cornerRadius: radius, fill: COLORS.rest, tile: id }), label);
          labels.push(label);
        }
        layer.add(node);
      }
      layer.drawHit();
    },
    move: (x: number, y: number): void => stage._pointermove(mouse('mousemove', x, y)),
    click(x: number, y: number): void {
      stage._pointerdown(mouse('mousedown', x, y));
      stage._pointerup(mouse('mouseup', x, y));
    },
    repaint: (): void => void layer.drawScene(),
    relabel(id: number, text: string): void {
      labels[id]?.text(text);
      layer.drawScene();
    },
    destroy(): void {
      layer.destroyChildren();
      labels = [];
    },
    context: () => layer.getContext()._context,
  };
}
