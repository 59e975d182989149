import { animate, Easings, glide, Row, screenBounds, transformOf, Widget } from 'banneret';
import { describe, expect, it } from 'vitest';
import { codeOf, mount } from '../../../../test/test-support/screen';

const linear = { duration: 100, easing: Easings.linear };

function card(options = {}) {
  const { ui, made } = mount(() => new Widget({ width: 20, height: 20 }), options);
  const transform = transformOf(made);
  /** The offset after each of these many milliseconds. */
  const offsets = (...steps: number[]) =>
    steps.map((ms) => {
      ui.engine.frame(ms);
      return Math.round(transform.offsetX * 1e6) / 1e6;
    });
  return { ui, made, transform, offsets };
}

describe('animate', () => {
  it('runs on engine time, ends exactly, and leaves no timer', async () => {
    const { ui, made, transform, offsets } = card();
    const run = animate(made, { offsetX: 80, scale: 2 }, { ...linear, delay: 50 });
    expect(offsets(50, 25, 50, 1000)).toEqual([0, 20, 60, 80]);
    expect([await run.finished, transform.scaleX, transform.scaleY, ui.engine.stage.timerCount]).toEqual([
      true,
      2,
      2,
      0,
    ]);
  });

  it('starts at the first keyframe at once, and meets each at even intervals', () => {
    const { made, transform, offsets } = card();
    animate(made, { offsetX: [10, 50, -30] }, { ...linear, delay: 10 });
    expect([transform.offsetX, ...offsets(35, 25, 25, 25)]).toEqual([10, 30, 50, 10, -30]);
  });

  it('repeats, and goes back with yoyo', () => {
    const [plain, yoyo, endless] = [card(), card(), card()];
    animate(plain.made, { offsetX: 100 }, { ...linear, repeat: 1 });
    animate(yoyo.made, { offsetX: 100 }, { ...linear, repeat: 1, yoyo: true });
    animate(endless.made, { offsetX: 100 }, { ...linear, repeat: Infinity, yoyo: true });
    expect([plain, yoyo, endless].map(({ offsets }) => offsets(75, 50, 100))).toEqual([
      [75, 25, 100],
      [75, 75, 0],
      [75, 75, 25],
    ]);
  });

  it('takes over only the fields that it names, from where they are', async () => {
    const { made, transform, offsets } = card();
    const first = animate(made, { offsetX: 100, offsetY: 100 }, linear);
    offsets(50);
    const second = animate(made, { offsetX: 0 }, linear);
    expect([...offsets(50), transform.offsetY, ...offsets(50)]).toEqual([25, 100, 0]);
    expect([await first.finished, await second.finished]).toEqual([false, true]);
  });

  it('ends with false when it is cancelled or its widget is disposed, and stays where it is', async () => {
    const { ui, made, offsets } = card();
    const cancelled = animate(made, { offsetX: 100 }, linear);
    offsets(30);
    cancelled.cancel();
    expect(offsets(100)).toEqual([30]);
    const disposed = animate(made, { offsetX: 100 }, linear);
    ui.engine.dispose();
    const late = animate(made, { offsetX: 100 }, linear);
    expect(await Promise.all([cancelled, disposed, late].map((run) => run.finished))).toEqual([false, false, false]);
  });

  it('reports an easing that throws or gives no number, and ends with false', async () => {
    const errors: any[] = [];
    const { made, offsets } = card({ onError: (error: unknown) => errors.push(error) });
    const run = animate(made, { offsetX: 100 }, { easing: () => Number.NaN });
    expect([offsets(16, 16), errors.map(({ code }) => code), await run.finished]).toEqual([
      [0, 0],
      ['INVALID_NUMBER'],
      false,
    ]);
  });

  it.each([{ duration: 5000, delay: 900, repeat: 3 }, { spring: true }])(
    'arrives in one frame under reduced motion with %o',
    (options) => {
      const { made, offsets } = card({ reducedMotion: true });
      animate(made, { offsetX: 40 }, options);
      expect(offsets(1)).toEqual([40]);
    },
  );

  it.each([4, 20, 60])('moves as a spring with a damping of %d does, at any frame rate', (damping) => {
    // The same spring, worked out in small steps.
    let [at, speed] = [0, 0];
    const pull = (to: number, ms: number) => {
      for (let step = 0; step < ms * 100; step++) {
        speed += (100 * (to - at) - damping * speed) * 1e-5;
        at += speed * 1e-5;
      }
      return at;
    };
    const { made, offsets } = card();
    const spring = { stiffness: 100, damping };
    animate(made, { offsetX: 100 }, { spring });
    expect(offsets(7, 33, 80).at(-1)).toBeCloseTo(pull(100, 120), 1);
    // Taken over, it keeps its speed.
    animate(made, { offsetX: -50 }, { spring });
    expect(offsets(60)[0]).toBeCloseTo(pull(-50, 60), 1);
    expect(offsets(10_000)).toEqual([-50]);
  });

  it.each([
    [{ offsetX: Number.NaN }, {}, 'INVALID_NUMBER'],
    [{ offsetX: [0, Infinity] }, {}, 'INVALID_NUMBER'],
    [{ offsetX: [] }, {}, 'INVALID_OPTION'],
    [{ x: 5 }, {}, 'INVALID_OPTION'],
    [null, {}, 'INVALID_OPTION'],
    [{ scale: 2 }, { duration: -1 }, 'INVALID_NUMBER'],
    [{ scale: 2 }, { delay: Infinity }, 'INVALID_NUMBER'],
    [{ scale: 2 }, { repeat: 0.5 }, 'INVALID_NUMBER'],
    [{ scale: 2 }, { easing: 'linear' }, 'INVALID_OPTION'],
    [{ scale: 2 }, { spring: true, duration: 100 }, 'INVALID_OPTION'],
    [{ scale: 2 }, { spring: { damping: 0 } }, 'INVALID_NUMBER'],
    [{ scale: [1, 2, 1] }, { spring: true }, 'INVALID_OPTION'],
  ])('refuses %o with %o at the call', (targets, options, code) => {
    const { ui, made } = card();
    expect([codeOf(() => animate(made, targets as any, options as any)), ui.engine.stage.timerCount]).toEqual([
      code,
      0,
    ]);
  });
});

it.each(Object.entries(Easings))('has the easing %s go from 0 to 1', (_, easing) => {
  expect(easing(0)).toBeCloseTo(0, 9);
  expect(easing(1)).toBeCloseTo(1, 9);
});

describe('glide', () => {
  function row(options: object, engine = {}) {
    const { ui, made } = mount(() => {
      const row = new Row(options).build(() => [0, 1].map(() => new Widget({ width: 40, height: 20 })));
      return { row, stop: glide(row, linear) };
    }, engine);
    const last = made.row.children[1]!;
    const seen = (...steps: number[]) =>
      steps.map((ms) => {
        ui.engine.frame(ms);
        return screenBounds(last).x;
      });
    return { ...made, last, seen };
  }

  it("takes a child from where it was seen to its new place, on top of the child's own transform", () => {
    const { row: hand, last, seen } = row({});
    transformOf(last).offsetX = 5;
    hand.children[0]!.dispose();
    expect([seen(0, 25, 75), last.pos.x, transformOf(last).offsetX]).toEqual([[45, 35, 5], 0, 5]);
  });

  it('goes on beside an animation of the same field', () => {
    const { row: hand, last, seen } = row({});
    animate(last, { offsetX: 20 }, linear);
    hand.children[0]!.dispose();
    expect(seen(0, 25, 75)).toEqual([40, 30 + 5, 20]);
  });

  it('does not jump when a centred container grows, or when a glide is cut short', () => {
    const { row: hand, seen } = row({ anchor: 'center' });
    const added = new Widget({ parent: hand, width: 40, height: 20 });
    expect([seen(0, 50), screenBounds(added).x]).toEqual([[200, 190], 220]);
    added.dispose();
    expect(seen(0, 100)).toEqual([190, 200]);
  });

  it('moves at once under reduced motion, and after it is stopped', () => {
    const [reduced, stopped] = [row({}, { reducedMotion: true }), row({})];
    stopped.stop();
    for (const { row: hand } of [reduced, stopped]) hand.children[0]!.dispose();
    expect([reduced.seen(0), stopped.seen(0)]).toEqual([[0], [0]]);
  });
});
