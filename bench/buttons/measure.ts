import { check, median, timed } from '../statistics';
import { type Contender, makeCanvas } from './contender';
import { COLORS, COUNT, HEIGHT, type Probe, type Scene, WIDTH } from './scene';

/** One round's milliseconds. */
export type Times = Record<'build' | 'firstPaint' | 'move' | 'click' | 'relabel' | 'relabelDrawn' | 'destroy', number>;

/** The milliseconds that each repeated measurement may take. */
const BUDGET = 150;

/** Calls `step` with 0, 1, 2 and so on until the budget is spent, and returns the mean milliseconds of a call. */
function timedEach(step: (at: number) => void): number {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < BUDGET) for (const end = done + 10; done < end; ) step(done++);
  return (performance.now() - start) / done;
}

function timedWhenWarm(step: (at: number) => void): number {
  timedEach(step);
  return timedEach(step);
}

/** Says which texts an action paints, on any canvas. */
type TextSpy = (action: () => void) => string[];

/** It lasts as long as the process, and must come before a library makes its canvas, because Leafer binds the methods then. */
function spyOnText(): TextSpy {
  const prototype: CanvasRenderingContext2D = Object.getPrototypeOf(makeCanvas(1, 1).getContext('2d'));
  const { fillText } = prototype;
  const texts: string[] = [];
  prototype.fillText = function (text, ...rest) {
    texts.push(text);
    fillText.call(this, text, ...rest);
  };
  return (action) => {
    texts.length = 0;
    action();
    return texts.splice(0);
  };
}

/** One library with the scene. It checks that every pointer event reaches the right button. */
export class Trial {
  readonly #contender: Contender;
  readonly #scene: Scene;
  #clicked = -1;
  #hovered = -1;

  constructor(contender: Contender, scene: Scene) {
    this.#contender = contender;
    this.#scene = scene;
  }

  time(): Times {
    const contender = this.#contender;
    contender.prepare?.();
    const build = timed(() => this.#build());
    // A library may leave some of its building, such as measuring text, until it first paints.
    const firstPaint = build + timed(() => this.#repaint());
    const move = timedWhenWarm((at) => this.#move(at));
    const click = timedWhenWarm((at) => this.#click(at));
    this.#repaint();
    const [submitted, drawn]: [number[], number[]] = [[], []];
    for (let at = 0, spent = 0; at < 60 && spent < 2 * BUDGET; at++) {
      const calls = timed(() => contender.relabel(this.#probe(at).id, at % 2 ? 'W' : '#'));
      const whole = calls + timed(() => this.#flush());
      submitted.push(calls);
      drawn.push(whole);
      spent += whole;
    }
    const destroy = timed(() => contender.destroy());
    return { build, firstPaint, move, click, relabel: median(submitted), relabelDrawn: median(drawn), destroy };
  }

  /** The last round. It takes the same steps untimed, checks what each paints, and returns the bytes of heap for each button. */
  async audit(heapUsed: () => Promise<number>): Promise<number> {
    const contender = this.#contender;
    const textsPaintedBy = spyOnText();
    const paintsNothing = (what: string, action: () => void): void =>
      check(textsPaintedBy(action).length === 0, `${what} painted labels`);
    contender.prepare?.();
    const heapBefore = await heapUsed();
    paintsNothing('the build', () => this.#build());
    this.#checkFirstPaint(textsPaintedBy);
    paintsNothing('moving the pointer', () => timedEach((at) => this.#move(at)));
    const heap = (await heapUsed()) - heapBefore;
    check(heap > 0, 'the last round was still on the heap');
    paintsNothing('clicking', () => timedEach((at) => this.#click(at)));
    this.#repaint();
    const { id, x, y } = this.#probe(0);
    const around = (): string =>
      contender
        .context()
        .getImageData(x - 16, y - 8, 32, 16)
        .data.join();
    const before = around();
    const painted = textsPaintedBy(() => contender.relabel(id, 'W'));
    check(painted.includes('W') && around() !== before, 'a changed label was not painted');
    contender.destroy();
    check((await heapUsed()) - heapBefore < heap / 2, 'most of the destroyed buttons are still on the heap');
    return heap / COUNT;
  }

  #checkFirstPaint(textsPaintedBy: TextSpy): void {
    const { groups, width } = this.#scene;
    const labels = groups.flatMap(({ tiles }) => tiles.map(({ text }) => text));
    const painted = textsPaintedBy(() => this.#repaint());
    check(
      painted.sort().join() === labels.sort().join(),
      `the first paint drew ${painted.length} texts, and not each label once`,
    );
    const { data } = this.#contender.context().getImageData(0, 0, WIDTH, HEIGHT);
    const red = Number.parseInt(COLORS.rest.slice(1, 3), 16);
    const hasBox = (x: number, y: number): boolean =>
      Array.from({ length: width }, (_, at) => data[4 * (y * WIDTH + x + at)]).includes(red);
    const boxes = groups.flatMap((group) => group.tiles.filter(({ x, y }) => hasBox(group.x + x, group.y + y + 4)));
    // The button under the pointer has another colour.
    check(boxes.length === COUNT - 1, `the first paint drew ${boxes.length} buttons at rest`);
  }

  #probe(at: number): Probe {
    const { probes } = this.#scene;
    return probes[at % probes.length] as Probe;
  }

  #build(): void {
    this.#hovered = -1;
    this.#contender.build(this.#scene, {
      clicked: (id) => {
        this.#clicked = id;
      },
      hovered: (id) => {
        this.#hovered = id;
      },
    });
    this.#move(0);
  }

  #move(at: number): void {
    const { x, y, id } = this.#probe(at);
    this.#contender.move(x, y);
    check(this.#hovered === id, 'a move reached the wrong button');
  }

  #click(at: number): void {
    const { x, y, id } = this.#probe(at);
    this.#contender.click(x, y);
    check(this.#clicked === id, 'a click reached the wrong button');
  }

  #repaint(): void {
    this.#contender.repaint();
    this.#flush();
  }

  /** Reading a pixel makes the canvas do the drawing that it has put off. */
  #flush(): void {
    this.#contender.context().getImageData(0, 0, 1, 1);
  }
}
