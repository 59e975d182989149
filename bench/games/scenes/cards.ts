// 1,000 buttons with an icon and a label, all turning and pulsing.
import { Button, imageDrawable, transformOf, type WindowBase } from 'banneret';
import { Container, Sprite, Texture } from 'pixi.js';
import { inPixi } from '../pixi-stage';
import { dot, FACE, FONT_FAMILY, HEIGHT, ink, type Mark, type Player, type Scene, TEXT, times, WIDTH } from '../scene';
import { addCanvas, contextOf, inBanneret, makeCanvas } from '../stages';

const COUNT = 1000;
const CARD = { width: 60, height: 40, radius: 6 };
const ICON = { x: 9, y: 10, size: 20, color: '#f0b84b' };
const LABEL = { x: 35, y: 12, baseline: 25 };

const middleX = (at: number): number => CARD.width / 2 + ((at * 197) % (WIDTH - CARD.width));
const middleY = (at: number): number => CARD.height / 2 + ((at * 89) % (HEIGHT - CARD.height));
const labelOf = (at: number): string => String(10 + (at % 90));
const rotationOf = (at: number, frame: number): number => at + frame / 30;
const scaleOf = (at: number, frame: number): number => 1 + 0.1 * Math.sin(at + frame / 10);

function drawn(width: number, height: number, color: string, radius: number): HTMLCanvasElement {
  const ctx = contextOf(makeCanvas(width, height));
  ctx.fillStyle = color;
  ctx.roundRect(0, 0, width, height, radius);
  ctx.fill();
  return ctx.canvas;
}

const face = (): HTMLCanvasElement => drawn(CARD.width, CARD.height, FACE, CARD.radius);
const icon = (): HTMLCanvasElement => drawn(ICON.size, ICON.size, ICON.color, ICON.size / 2);

function banneret(parent: WindowBase): Player {
  const options = { ...CARD, parent, background: FACE, borderWidth: 0, icon: imageDrawable(icon()) };
  const cards = times(COUNT, (at) => {
    const [x, y] = [middleX(at) - CARD.width / 2, middleY(at) - CARD.height / 2];
    return transformOf(new Button({ ...options, x, y, text: labelOf(at) }));
  });
  return {
    step: (frame) =>
      cards.forEach((card, at) => {
        card.rotation = rotationOf(at, frame);
        card.scale = scaleOf(at, frame);
      }),
  };
}

const pixi = inPixi({ fontSize: 14, chars: '0123456789' }, (stage, makeText) => {
  const [faceTexture, iconTexture] = [Texture.from(face()), Texture.from(icon())];
  const pivot = { x: CARD.width / 2, y: CARD.height / 2 };
  const cards = times(COUNT, (at) => {
    const label = makeText(labelOf(at));
    label.position.set(LABEL.x, LABEL.y);
    const children = [new Sprite(faceTexture), new Sprite({ texture: iconTexture, x: ICON.x, y: ICON.y }), label];
    return stage.addChild(new Container({ x: middleX(at), y: middleY(at), pivot, children }));
  });
  return {
    step: (frame) =>
      cards.forEach((card, at) => {
        card.rotation = rotationOf(at, frame);
        card.scale.set(scaleOf(at, frame));
      }),
  };
});

/** Where a point of each card is on the screen, as the arguments of `setTransform`. */
function matrixOf(at: number, frame: number): [number, number, number, number, number, number] {
  const cos = scaleOf(at, frame) * Math.cos(rotationOf(at, frame));
  const sin = scaleOf(at, frame) * Math.sin(rotationOf(at, frame));
  return [cos, sin, -sin, cos, middleX(at), middleY(at)];
}

function keptPictures(): Player {
  const ctx = contextOf(addCanvas());
  const sharedIcon = icon();
  const pictures = times(COUNT, (at) => {
    const pen = contextOf(face());
    pen.drawImage(sharedIcon, ICON.x, ICON.y);
    Object.assign(pen, { fillStyle: TEXT, font: `14px ${FONT_FAMILY}` }).fillText(labelOf(at), LABEL.x, LABEL.baseline);
    return pen.canvas;
  });
  return {
    step(frame) {
      ctx.resetTransform();
      ctx.clearRect(0, 0, WIDTH, HEIGHT);
      pictures.forEach((picture, at) => {
        ctx.setTransform(...matrixOf(at, frame));
        ctx.drawImage(picture, -CARD.width / 2, -CARD.height / 2);
      });
    },
  };
}

/** The icon, the label and a corner of each card that no later one can reach. */
function marks(frame: number): Mark[] {
  const all = times(COUNT, (at) => at);
  const near = (a: number, b: number): boolean => Math.hypot(middleX(a) - middleX(b), middleY(a) - middleY(b)) < 72;
  const isInside = (at: number): boolean =>
    Math.abs(middleX(at) - WIDTH / 2) < WIDTH / 2 - 40 && Math.abs(middleY(at) - HEIGHT / 2) < HEIGHT / 2 - 40;
  return all
    .filter((at) => isInside(at) && !all.some((other) => other > at && near(at, other)))
    .flatMap((at) => {
      const place = (x: number, y: number): DOMPoint =>
        new DOMMatrix(matrixOf(at, frame)).transformPoint({ x: x - CARD.width / 2, y: y - CARD.height / 2 });
      const [middle, label, corner] = [place(ICON.x + 10, 20), place(LABEL.x + 8, 20), place(54, 34)];
      return [
        dot(`the icon of card ${at}`, middle.x, middle.y, ICON.color),
        dot(`the corner of card ${at}`, corner.x, corner.y, FACE),
        ink(`the label of card ${at}`, { x: label.x - 8, y: label.y - 8, width: 16, height: 16 }),
      ];
    });
}

export function cards(): Scene {
  return { contenders: { ...inBanneret(banneret), ...pixi, kept: keptPictures }, marks };
}
