import { Box, Group, Leafer, type PointerEvent, Text, useCanvas } from '@leafer-ui/node';
import * as napi from '@napi-rs/canvas';
import type { Contender, Handlers } from '../contender';
import { COLORS, FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

/** Tuned as its docs advise: `hitBox`, delegated handlers, and built before `start()`. */
export function create(): Contender {
  useCanvas('napi', napi);
  let leafer: Leafer;
  let labels: Text[] = [];
  const at = (x: number, y: number, buttons: number): { x: number; y: number; buttons: number } => ({ x, y, buttons });

  return {
    prepare(): void {
      leafer = new Leafer({ width: WIDTH, height: HEIGHT, pixelRatio: 1, start: false, pointer: { hitRadius: 0 } });
    },
    build({ groups, width, height, radius, fontSize }: Scene, handlers: Handlers): void {
      for (const group of groups) {
        const node = new Group({ x: group.x, y: group.y });
        for (const { id, x, y, text } of group.tiles) {
          const label = new Text({
            width,
            height,
            text,
            fontSize,
            lineHeight: fontSize,
            fontFamily: FONT_FAMILY,
            fill: COLORS.text,
            textAlign: 'center',
            verticalAlign: 'middle',
            textWrap: 'none',
            hittable: false,
          });
          node.add(
            new Box({
              x,
              y,
              width,
              height,
              cornerRadius: radius,
              fill: COLORS.rest,
              hitBox: true,
              hitChildren: false,
              data: { id },
              children: [label],
            }),
          );
          labels.push(label);
        }
        leafer.add(node);
      }
      const on = (type: string, handle: (box: Box, id: number) => void): void =>
        leafer.on(type, ({ target }: PointerEvent): void => {
          if (target instanceof Box) handle(target, target.data?.id);
        });
      on('pointer.over', (box: Box, id: number): void => {
        box.fill = COLORS.hover;
        handlers.hovered(id);
      });
      on('pointer.out', (box: Box): void => {
        box.fill = COLORS.rest;
      });
      on('click', (_: Box, id: number): void => handlers.clicked(id));
      // Starting would paint, and no other contender's build does.
      leafer.renderer.ignore = true;
      leafer.start();
      leafer.updateLayout();
    },
    move: (x: number, y: number): void => leafer.interaction?.pointerMove(at(x, y, 0)),
    click(x: number, y: number): void {
      leafer.interaction?.pointerDown(at(x, y, 1));
      leafer.interaction?.pointerUp(at(x, y, 0));
    },
    repaint: (): void => leafer.forceRender(undefined, true),
    relabel(id: number, text: string): void {
      (labels[id] as Text).text = text;
      leafer.renderer.render();
    },
    destroy(): void {
      leafer.destroy(true);
      labels = [];
    },
    context: () => leafer.canvas.context as unknown as CanvasRenderingContext2D,
  };
}
