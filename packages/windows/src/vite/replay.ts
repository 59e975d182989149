import type { Outline } from './outline';
import { rewrite } from './rewrite';
import {
  type Container,
  differences,
  type Entry,
  fieldAt,
  isContainer,
  literalOf,
  type Step,
  shapeAt,
  stepOf,
} from './shape';
import { addAfter, addBefore, applySplices } from './splices';

/** The way to one entry of a site. */
interface Spot {
  readonly site: number;
  readonly path: readonly Step[];
}

/**
 * The text of `now` with the changes that lead from `from` to `to`, spelled as `to` spells them. It is `undefined` if `now` has other
 * code, or has itself changed one of those values. `read` parses a text.
 */
export function replay(
  now: Outline,
  from: Outline,
  to: Outline,
  read: (text: string) => Outline | undefined,
): string | undefined {
  const spots = from.sites.flatMap(({ shape }, site) =>
    differences(shape, to.sites[site]?.shape).map((path): Spot => ({ site, path })),
  );
  const agrees = (a: Outline | undefined, b: Outline, { site, path }: Spot): a is Outline =>
    a?.skeleton === b.skeleton &&
    differences(shapeAt(a.sites[site]?.shape, path), shapeAt(b.sites[site]?.shape, path)).length === 0;
  if (!spots.every((spot) => agrees(now, from, spot))) return undefined;
  // A list can lose only its last item, and an object that is never empty in between keeps its layout.
  const removed = spots.filter(({ site, path }) => !shapeAt(to.sites[site]?.shape, path));
  let outline = now;
  for (const spot of [...spots.filter((it) => !removed.includes(it)), ...removed.toReversed()]) {
    const text = copyEntry(outline, to, spot);
    const next = text === undefined ? undefined : read(text);
    if (!agrees(next, to, spot)) return undefined;
    outline = next;
  }
  return outline.text;
}

/** The text of `outline` with one entry as `model` has it, or without one that `model` lacks. */
function copyEntry(outline: Outline, model: Outline, spot: Spot): string | undefined {
  const [container, original, step] = [holderOf(outline, spot), holderOf(model, spot), spot.path.at(-1)];
  if (!container || !original || step === undefined) return undefined;
  const [field, wanted] = [fieldAt(container, step), fieldAt(original, step)];
  if (!wanted) return rewrite(outline, container, [[step], undefined]);
  const { start, end } = model.nodeOf(wanted);
  const text = model.text.slice(start, end);
  if (field) return applySplices(outline.text, [{ ...outline.nodeOf(field), text }]);
  const [listed, models] = [listedIn(outline, container), listedIn(model, original)];
  const last = listed.at(-1);
  if (!last || !models.includes(wanted)) return rewrite(outline, container, [[step], literalOf(wanted.shape)]);
  // The later of two entries wins, so it goes back to its place among them.
  const later = models.slice(models.indexOf(wanted) + 1).map(stepOf);
  const next = listed.find((entry) => later.includes(stepOf(entry)));
  const comma = outline.nodeOf(container).type === 'JSXOpeningElement' ? '' : ',';
  const add = next ? addBefore : addAfter;
  return applySplices(outline.text, add(outline, outline.nodeOf(next ?? last), text, comma));
}

function holderOf({ sites }: Outline, { site, path }: Spot): Container | undefined {
  const shape = shapeAt(sites[site]?.shape, path.slice(0, -1));
  return isContainer(shape) ? shape : undefined;
}

/** The entries between the brackets of a container, which the text of an element is not. */
function listedIn(outline: Outline, container: Container): Entry[] {
  const { end } = outline.nodeOf(container);
  return container.entries.filter((entry) => outline.nodeOf(entry).start < end);
}
