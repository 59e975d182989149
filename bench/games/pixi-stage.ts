import { BitmapFont, BitmapText, Container, WebGLRenderer } from 'pixi.js';
import { FONT_FAMILY, HEIGHT, type Player, type Scene, TEXT, WIDTH } from './scene';
import { addCanvas } from './stages';

/** A scene in PixiJS, tuned as its docs advise: no multisampling, nothing that listens, and a bitmap font of only the letters in use. */
export function inPixi(
  font: { fontSize: number; chars: string | string[][] },
  build: (stage: Container, makeText: (text: string) => BitmapText) => Player,
): Scene['contenders'] {
  const { fontSize, chars } = font;
  return {
    async pixi() {
      const renderer = new WebGLRenderer();
      await renderer.init({ canvas: addCanvas(), width: WIDTH, height: HEIGHT, backgroundAlpha: 0, antialias: false });
      BitmapFont.install({ name: 'letters', chars, style: { fontFamily: FONT_FAMILY, fontSize, fill: TEXT } });
      const stage = new Container({ eventMode: 'none' });
      const game = build(stage, (text) => new BitmapText({ text, style: { fontFamily: 'letters', fontSize } }));
      return {
        step(frame) {
          game.step(frame);
          renderer.render(stage);
        },
      };
    },
  };
}
