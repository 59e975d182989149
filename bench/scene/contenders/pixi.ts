import { ButtonContainer } from '@pixi/ui';
import { BitmapFont, BitmapText, Container, Graphics, GraphicsContext, WebGLRenderer } from 'pixi.js';
import type { Contender, Handlers, MakeCanvas } from '../contender';
import { COLORS, FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

/** The handlers that its own DOM listeners call. */
interface Pointer {
  _onPointerMove(event: PointerEvent): void;
  _onPointerDown(event: PointerEvent): void;
  _onPointerUp(event: PointerEvent): void;
}

/** PixiJS UI, in a browser only. Tuned as the docs advise: shared geometry, bitmap text, render groups, no global move events. */
export async function create(makeCanvas: MakeCanvas): Promise<Contender> {
  const canvas = document.body.appendChild(makeCanvas(WIDTH, HEIGHT));
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    width: WIDTH,
    height: HEIGHT,
    preserveDrawingBuffer: true,
    eventFeatures: { globalMove: false },
  });
  const pointer = renderer.events as unknown as Pointer;
  const stage = new Container();
  let labels: BitmapText[] = [];
  const mouse = (type: string, clientX: number, clientY: number): PointerEvent =>
    Object.defineProperty(
      new PointerEvent(type, { clientX, clientY, pointerType: 'mouse', pointerId: 1, isPrimary: true }),
      'target',
      { value: canvas },
    );

  return {
    build({ groups, width, height, radius, fontSize }: Scene, handlers: Handlers): void {
      BitmapFont.install({
        name: 'tiles',
        chars: '0123456789W#',
        style: { fontFamily: FONT_FAMILY, fontSize, fill: COLORS.text },
      });
      const shape = new GraphicsContext().roundRect(0, 0, width, height, radius).fill('#ffffff');
      for (const group of groups) {
        const node = stage.addChild(new Container({ x: group.x, y: group.y, isRenderGroup: true }));
        for (const { id, x, y, text } of group.tiles) {
          const box = new Graphics({ context: shape, tint: COLORS.rest });
          const label = new BitmapText({
            text,
            style: { fontFamily: 'tiles', fontSize },
            anchor: 0.5,
            x: width / 2,
            y: height / 2,
            eventMode: 'none',
          });
          const button = node.addChild(new ButtonContainer(box));
          button.position.set(x, y);
          button.addChild(label);
          button.onHover.connect((): void => {
            box.tint = COLORS.hover;
            handlers.hovered(id);
          });
          button.onOut.connect((): void => {
            box.tint = COLORS.rest;
          });
          button.onPress.connect((): void => handlers.clicked(id));
          labels.push(label);
        }
      }
      // It takes pointer events only for what it has rendered.
      renderer.render(stage);
    },
    move: (x: number, y: number): void => pointer._onPointerMove(mouse('pointermove', x, y)),
    click(x: number, y: number): void {
      pointer._onPointerDown(mouse('pointerdown', x, y));
      pointer._onPointerUp(mouse('pointerup', x, y));
    },
    repaint: (): void => renderer.render(stage),
    relabel(id: number, text: string): void {
      (labels[id] as BitmapText).text = text;
      renderer.render(stage);
    },
    destroy(): void {
      for (const node of stage.removeChildren()) node.destroy({ children: true });
      BitmapFont.uninstall('tiles');
      labels = [];
    },
    read(x: number, y: number, width: number, height: number): Uint8Array {
      const { gl } = renderer;
      const pixels = new Uint8Array(width * height * 4);
      gl.readPixels(x, HEIGHT - y - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    },
  };
}
