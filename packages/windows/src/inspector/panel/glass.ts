import type { Point, RawInput } from '@banneret/dispatch';
import { fromScreen, type Widget } from '@banneret/widgets';
import { nodeOf, sameFields } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import type { PageDisplay } from '../../screen/page-display';
import type { Design } from '../model/design';
import { beginDrag, type Grip } from '../model/dragging';
import type { History } from '../model/history';
import { rounded } from '../model/literals';
import { type Quad, quadsOf, widgetsAt } from '../model/picking';
import { nameOf } from '../outline';
import { type Drag, element, onArrows, onDrag, setAttributes, setText, svgElement } from './elements';
import type { TreeOwner } from './tree-list';

const WHOLE: Grip = { x: 0, y: 0 };
const GRIPS: readonly Grip[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);
/** How far a press may travel and still be a click, in CSS pixels. */
const SLOP = 4;
const SHAPES = ['margin', 'padding', 'findings', 'pointed', 'box', 'handles'] as const;

/** What the glass needs of its panel. */
export interface GlassOwner extends TreeOwner {
  readonly history: History;
  readonly design: Design | undefined;
}

/** What is marked on the screen. */
export interface Marks {
  readonly picked: Widget | undefined;
  readonly pointed: Widget | undefined;
  readonly findings: readonly Widget[];
}

/** Lies over the game. It marks widgets, and while Select is on it takes the pointer, to pick, move and resize them. */
export class Glass {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #display: PageDisplay;
  readonly #owner: GlassOwner;
  readonly #catcher: HTMLElement;
  readonly #tag = element('div', { class: 'tag', 'aria-hidden': true });
  readonly #shapes = SHAPES.map((name) => [name, svgElement('path', { class: name })] as const);
  /** The drag under way, by the pointer or by the arrow keys. */
  #drag: { readonly changes: ReturnType<typeof beginDrag>; travel: Point; isCancelled?: boolean } | undefined;

  constructor(engine: Engine, display: PageDisplay, owner: GlassOwner) {
    this.#engine = engine;
    this.#display = display;
    this.#owner = owner;
    const label = 'Game screen. Arrows move the widget, and with Alt they resize it.';
    const catcher = element('div', {
      class: 'catcher',
      role: 'application',
      tabindex: 0,
      'aria-label': label,
      hidden: true,
    });
    this.#catcher = catcher;
    const marks = svgElement('svg', { 'aria-hidden': true }, ...this.#shapes.map(([, path]) => path));
    this.element = element('div', { class: 'glass' }, marks, this.#tag, catcher);
    onDrag(catcher, (press) => this.#press(press));
    onArrows(catcher, (by, { altKey }) => this.#nudge(by, altKey));
    catcher.addEventListener('change', () => this.#drop());
    catcher.addEventListener('pointermove', (event) => event.buttons === 0 && this.#hover(event));
    catcher.addEventListener('pointerleave', () => owner.point(undefined));
    catcher.addEventListener('wheel', (event) => this.#scroll(event), { passive: false });
    catcher.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#drag) return;
      event.preventDefault();
      this.#drag.isCancelled = true;
      owner.history.cancel();
    });
  }

  get isSelecting(): boolean {
    return !this.#catcher.hidden;
  }

  set isSelecting(on: boolean) {
    this.#catcher.hidden = !on;
  }

  /** A screen on a mesh lies where only the game knows, so nothing can be marked over it. */
  get canMark(): boolean {
    return this.#display.interceptor === undefined;
  }

  show({ picked, pointed, findings }: Marks): void {
    const { stage } = this.#engine;
    const isIdle = !this.isSelecting && !picked && !pointed && findings.length === 0;
    setAttributes(this.element, { hidden: isIdle });
    if (isIdle) return;
    const { x, y, width, height } = this.#display.screen;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    const seen = (quad: Quad): Quad =>
      quad.map((at) => ({ x: (at.x * width) / stage.width, y: (at.y * height) / stage.height }));
    const trace = (...quads: (Quad | undefined)[]): string =>
      quads
        .map((quad) => (quad ? `M${seen(quad).map((at) => `${rounded(at.x, 1)} ${rounded(at.y, 1)}`)}Z` : ''))
        .join('');
    const quadsFor = (widget: Widget | undefined): Partial<ReturnType<typeof quadsOf>> =>
      widget?.stage && this.canMark ? quadsOf(widget) : {};
    const { margin, box, content } = quadsFor(picked);
    const other = quadsFor(pointed === picked ? undefined : pointed).box;
    const handles = box && this.isSelecting ? seen(GRIPS.map((grip) => gripPoint(box, grip))) : [];
    const paths = {
      margin: sameFields(margin, box) ? '' : trace(margin, box),
      padding: sameFields(box, content) ? '' : trace(box, content),
      findings: trace(...findings.map((widget) => quadsFor(widget).box)),
      pointed: trace(other),
      box: trace(box),
      handles: handles.map((at) => `M${Math.round(at.x) - 2.5} ${Math.round(at.y) - 2.5}h5v5h-5Z`).join(''),
    };
    for (const [name, path] of this.#shapes) setAttributes(path, { d: paths[name] || undefined });
    this.#tag.hidden = !other;
    if (!other || !pointed) return;
    const corners = seen(other);
    const [left, top] = [Math.min(...corners.map((at) => at.x)), Math.min(...corners.map((at) => at.y))];
    setText(this.#tag, `${nameOf(pointed)}  ${Math.round(pointed.width)} × ${Math.round(pointed.height)}`);
    Object.assign(this.#tag.style, { left: `${Math.max(0, left)}px`, top: `${Math.max(0, top - 22)}px` });
  }

  /** An event at the pointer as the engine would get it, unless the pointer misses a screen that is on a mesh. */
  #located<E extends RawInput>({ clientX, clientY }: MouseEvent, event: E): (E & Point) | undefined {
    const { screen, interceptor } = this.#display;
    const { width, height } = this.#engine.host;
    let found: (E & Point) | undefined = {
      ...event,
      x: ((clientX - screen.x) * width) / screen.width,
      y: ((clientY - screen.y) * height) / screen.height,
    };
    interceptor?.(found, (mapped) => {
      found = 'x' in mapped ? { ...event, x: mapped.x, y: mapped.y } : undefined;
      return true;
    });
    return found;
  }

  #pointOf(event: MouseEvent): Point | undefined {
    const { scale } = this.#engine;
    const at = this.#located(event, { type: 'pointermove', x: 0, y: 0 });
    return at && { x: at.x / scale, y: at.y / scale };
  }

  /** What a press would hold of the picked widget. Within a small one, it is always the whole. */
  #gripAt(event: PointerEvent): Grip | undefined {
    const widget = this.#owner.design?.widget;
    const point = this.#pointOf(event);
    if (!widget?.stage || !point) return undefined;
    const reach = ((event.pointerType === 'mouse' ? 7 : 16) * widget.stage.width) / this.#display.screen.width;
    const { box } = quadsOf(widget);
    const distance = (grip: Grip): number => {
      const { x, y } = gripPoint(box, grip);
      return Math.hypot(x - point.x, y - point.y);
    };
    const [nearest = WHOLE] = [...GRIPS, WHOLE].sort((a, b) => distance(a) - distance(b));
    if (distance(nearest) <= reach) return nearest;
    return nodeOf(widget).boxHolds(fromScreen(widget, point)) ? WHOLE : undefined;
  }

  #widgetsAt(event: MouseEvent): Widget[] {
    const point = this.#pointOf(event);
    return point ? widgetsAt(this.#owner.roots(), point) : [];
  }

  #hover(event: PointerEvent): void {
    const grip = this.#gripAt(event);
    const resizes = grip !== undefined && grip !== WHOLE;
    const sides = resizes ? ['n', '', 's'][grip.y + 1]?.concat(['w', '', 'e'][grip.x + 1] ?? '') : '';
    this.#catcher.style.cursor = resizes ? `${sides}-resize` : grip ? 'move' : '';
    this.#owner.point(resizes ? undefined : this.#widgetsAt(event)[0]);
  }

  /** A drag moves the picked widget, or what it began on. A click picks what is in front, or with Alt what is behind the picked one. */
  #press(press: PointerEvent): Drag | undefined {
    const owner = this.#owner;
    const from = this.#pointOf(press);
    if (!from) return undefined;
    const hits = this.#widgetsAt(press);
    const picked = owner.design?.widget;
    const grip = this.#gripAt(press);
    const clicked = hits[press.altKey && picked ? (hits.indexOf(picked) + 1) % hits.length : 0];
    owner.history.commit();
    return {
      move: (event, travel) => {
        const to = this.#pointOf(event);
        if (!to || (!this.#drag && Math.hypot(travel.x, travel.y) < SLOP)) return;
        if (!this.#drag && !grip) owner.pick(clicked);
        const { x, y } = { x: to.x - from.x, y: to.y - from.y };
        const isAcross = Math.abs(x) > Math.abs(y);
        owner.point(undefined);
        this.#carry(grip ?? WHOLE, event.shiftKey ? { x: isAcross ? x : 0, y: isAcross ? 0 : y } : { x, y });
      },
      end: (cancelled) => {
        if (cancelled) owner.history.cancel();
        else if (!this.#drag) owner.pick(clicked);
        this.#drop();
      },
    };
  }

  #nudge(by: Point, resizes: boolean): void {
    const { x, y } = this.#drag?.travel ?? WHOLE;
    this.#carry(resizes ? { x: 1, y: 1 } : WHOLE, { x: x + by.x, y: y + by.y });
  }

  #carry(grip: Grip, travel: Point): void {
    const { design, history } = this.#owner;
    if (!design || this.#drag?.isCancelled) return;
    this.#drag = { changes: this.#drag?.changes ?? beginDrag(design.widget, grip), travel };
    try {
      history.preview(design, this.#drag.changes(travel));
    } catch (error) {
      history.refuse(error);
    }
  }

  #drop(): void {
    this.#drag = undefined;
    this.#owner.history.commit();
  }

  /** The wheel still scrolls the interface, so that all of it can be picked. */
  #scroll(event: WheelEvent): void {
    const turn = this.#located(event, { type: 'wheel', x: 0, y: 0, dx: event.deltaX, dy: event.deltaY });
    if (turn && this.#engine.deliver(turn)) event.preventDefault();
    // The interface would otherwise go on hovering what the wheel was turned over.
    this.#engine.deliver({ type: 'pointerleave' });
  }
}

function gripPoint([topLeft = WHOLE, topRight = WHOLE, , bottomLeft = WHOLE]: Quad, grip: Grip): Point {
  const along = (axis: keyof Point): number =>
    topLeft[axis] +
    ((topRight[axis] - topLeft[axis]) * (grip.x + 1) + (bottomLeft[axis] - topLeft[axis]) * (grip.y + 1)) / 2;
  return { x: along('x'), y: along('y') };
}
