import type { Rect } from '@banneret/dispatch';
import { type Box, boxOf, emptyBox, isEmpty, overlaps } from '@banneret/dispatch/internal';
import { Actions } from '@banneret/widgets';
import {
  type Content,
  Damage,
  type Frost,
  frostsOf,
  HeldWindows,
  ownExtentOf,
  type Scene,
  showAnimated,
  visiblePart,
  type WidgetNode,
} from '@banneret/widgets/internal';
import { CLEAR } from './batch';
import type { Page, Surface } from './device';
import { paintFrost } from './effects';
import type { Gpu } from './gpu';
import { TEXELS } from './shaders';
import { TreePainter } from './tree-painter';

/** Animated widgets that touch one another, and the pixels that they cover. */
interface AnimatedGroup {
  readonly box: Box;
  readonly nodes: readonly WidgetNode[];
}

/** Paints one engine's frames with WebGL. It lasts until the context is lost. */
export class FramePainter {
  readonly gpu: Gpu;
  /** The picture of the screen, unless that is painted straight on the canvas. */
  picture: Page | undefined;
  /** The frosted glass in that picture. */
  frosts: readonly Frost[] = [];
  readonly #held: HeldWindows;
  readonly #onCanvas: boolean;
  #backdrop: Page | undefined;

  constructor(gpu: Gpu, onCanvas: boolean) {
    this.gpu = gpu;
    this.#held = new HeldWindows(gpu.scene);
    this.#onCanvas = onCanvas;
  }

  paint(damaged: Box[] | null, { windows, overlay }: Content, background: string | undefined): void {
    const { device, scene, changes, scratch } = this.gpu;
    const { right: width, bottom: height } = scene.damage.screen;
    device.frame++;
    if (!this.#onCanvas) device.begin();
    scratch.trim();
    changes.beginFrame(scene.damage.resets);
    const backdrop = this.#held.choose(windows, !damaged) ? this.#repairBackdrop(width, height, background) : undefined;
    if (!this.#onCanvas) this.picture = device.resized(this.picture, width, height);
    const above = backdrop ? windows.slice(this.#held.windows.length) : windows;
    if (!this.#onCanvas) this.frosts = frostsOf(scene);
    const groups = animatedIn(scene);
    this.#repair(
      this.picture ?? { page: null, width, height },
      damaged,
      backdrop ? undefined : background,
      (painter) => {
        if (backdrop) painter.place.batch.texels(TEXELS, backdrop, 1, 1, 0, 0, -1, 0, height);
        for (const window of above) painter.paintChild(window);
        for (const group of groups) show(painter, scene.topWindow, group);
        if (overlay) painter.paintTree(overlay);
      },
    );
  }

  /** Blurs a game's scene under the frosted glass, for a picture that is about to be laid over `area`, which is a viewport. */
  frostScene(target: Surface, format: number, { x, width, height }: Rect, flipY: boolean): void {
    const { screen, scale } = this.gpu.scene.damage;
    const batch = this.gpu.batchAt(0);
    const [across, down] = [(scale * width) / screen.right, (scale * height) / screen.bottom];
    const toPixels = { a: across, b: 0, c: 0, d: flipY ? -down : down, e: x, f: flipY ? height : 0 };
    batch.surface = target;
    Object.assign(batch.clip, boxOf({ x, y: 0, width, height }));
    for (const frost of this.frosts) paintFrost(this.gpu, batch, frost, toPixels, format);
  }

  dispose(): void {
    const { scene, raw, uploader, device } = this.gpu;
    this.#held.hold([]);
    scene.changeObserver = undefined;
    for (const part of [raw, uploader, device]) part.dispose();
  }

  #repairBackdrop(width: number, height: number, background: string | undefined): Page {
    const { device, scene } = this.gpu;
    this.#backdrop = device.resized(this.#backdrop, width, height);
    if (scene.backdropDamage.isEmpty) return this.#backdrop;
    this.#repair(this.#backdrop, scene.backdropDamage.take(), background, (painter) => {
      for (const window of this.#held.windows) painter.paintChild(window);
    });
    return this.#backdrop;
  }

  #repair(
    surface: Surface,
    damaged: Box[] | null,
    fill: string | undefined,
    paint: (painter: TreePainter) => void,
  ): void {
    const { gpu } = this;
    const { screen, scale } = gpu.scene.damage;
    const batch = gpu.batchAt(0);
    batch.surface = surface;
    for (const area of damaged ?? [screen]) batch.clear(area, fill ? gpu.colors.of(fill) : CLEAR);
    try {
      for (const area of damaged ?? [undefined]) paint(new TreePainter(gpu, { batch, scale, depth: 0 }, area));
    } finally {
      gpu.flush();
    }
  }
}

/** Groups the animated widgets. Each group is uploaded on its own, so two spinners in far corners do not cost all that lies between them. */
function animatedIn({ animated, topWindow, damage }: Scene): AnimatedGroup[] {
  if (animated.size === 0) return [];
  const all = Object.assign(new Damage(), { scale: damage.scale, screen: damage.screen, all: false });
  const seen = [...animated]
    .filter((node) => node.treeTop === topWindow)
    .map((node) => ({
      node,
      box: visiblePart(node, ownExtentOf(node, node.left, node.top, emptyBox()), Actions.UPDATE),
    }))
    .filter(({ box }) => !isEmpty(box));
  for (const { box } of seen) all.add(box);
  return (all.take() ?? [damage.screen]).map((box) => {
    const area = damage.toUnits(box);
    return { box, nodes: seen.filter((one) => overlaps(one.box, area)).map(({ node }) => node) };
  });
}

function show(painter: TreePainter, top: WidgetNode | null, { box, nodes }: AnimatedGroup): void {
  const [node] = nodes;
  if (!top || !node) return;
  painter.paintIn2D({ node, name: 'show', box, changedAt: Infinity }, (inner) => showAnimated(inner, top, nodes));
}
