import type { Paint } from '../css/values';
import type { Look } from '../styles/look';
import type { Backend } from './backend';
import type { Brush } from './brush';
import { borderOnPixels, roundBox, spreadBox } from './round-box';
import { shadingOf } from './shading';

/** Paints a box in the order of CSS: its outer shadows, its background from the last layer up, its inner shadows, and its border. */
export function paintLook(
  brush: Brush,
  backend: Backend,
  look: Look,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const { background, radius, boxShadow, borderColor, borderWidth } = look;
  const top = background[0];
  const isFlat = !top || (background.length === 1 && top.color && top.opacity === 1);
  if (isFlat && typeof radius === 'number' && boxShadow.length === 0)
    return brush.box(x, y, width, height, radius, top?.color, borderColor, borderWidth);

  const box = roundBox(brush.onPixels(x, y, width, height), radius);
  if (box.width <= 0 || box.height <= 0) return;
  const line = borderOnPixels(box, borderWidth, brush.scale);
  const inside = spreadBox(box, -line);
  const shadows = [...boxShadow].reverse().filter(({ color }) => brush.services.colors.of(color)[3] > 0);
  const fill = ({ color, gradient, art }: Paint): void => {
    if (gradient) return backend.fillShape(box, shadingOf(gradient, inside, brush.services.colors));
    if (color) return backend.fillShape(box, color);
    const draw = (): void => art && brush.picture(art, x, y, width, height, brush.theme.text);
    if (box.radii.some(Boolean)) backend.withShapeClip(box, draw);
    else draw();
  };
  for (const shadow of shadows) if (!shadow.inset) backend.boxShadow(box, shadow);
  for (const paint of [...background].reverse()) {
    if (paint.opacity < 1) backend.withOpacity(paint.opacity, () => fill(paint));
    else fill(paint);
  }
  for (const shadow of shadows) if (shadow.inset) backend.boxShadow(inside, shadow);
  if (line > 0 && borderColor !== 'transparent') backend.strokeShape(box, borderColor, line);
}
