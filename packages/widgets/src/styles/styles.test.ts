import type { Brush, Part, Style, Theme, WidgetOptions } from 'banneret';
import {
  Button,
  Column,
  Control,
  configure,
  createTheme,
  Easings,
  Engine,
  Grid,
  Label,
  Panel,
  screenBounds,
  TextInput,
  transformOf,
  Widget,
  WindowBase,
} from 'banneret';
import { NodeHost } from 'banneret/node';
import { createDriver } from 'banneret/testing';
import { describe, expect, it } from 'vitest';

const BOX = { x: 20, y: 20, width: 100, height: 60 };
const [RED, LIME, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const linear = (duration: number) => ({ duration, easing: Easings.linear });

function screen<W extends Widget>(make: () => W, styles?: Theme['styles']) {
  const errors: string[] = [];
  const theme = createTheme({ styles });
  const ui = createDriver({ width: 300, height: 200, theme, onError: (error) => void errors.push(String(error)) });
  let widget!: W;
  ui.engine.windows.pushWindow(new WindowBase().build(() => void (widget = make())));
  ui.advance(0);
  const at = (x = 70, y = 50) => [...ui.host.context.getImageData(x, y, 1, 1).data];
  const point = (x = 70, y = 50) => ui.send({ type: 'pointermove', x, y });
  return { ui, widget, at, point, errors };
}

const near = (color: number[], by = 3) =>
  color.map((channel) => expect.toSatisfy((it: number) => Math.abs(it - channel) <= by));

describe('the look of a widget', () => {
  it('paints a gradient from one edge to the other', () => {
    const { at } = screen(() => new Widget({ ...BOX, background: 'linear-gradient(to right, black, red)' }));
    expect([at(20), at(70), at(119), at(120)]).toEqual([
      near([1, 0, 0, 255]),
      near([129, 0, 0, 255]),
      near(RED),
      CLEAR,
    ]);
  });

  it('fades into transparent without turning grey', () => {
    const { at } = screen(() => new Widget({ ...BOX, background: 'linear-gradient(90deg, white, transparent), red' }));
    expect(at(70)).toEqual(near([255, 126, 126, 255]));
  });

  it('makes a circle, with a border', () => {
    const { at } = screen(
      () => new Widget({ ...BOX, width: 60, radius: '50%', background: 'red', borderColor: 'blue', borderWidth: 4 }),
    );
    expect([at(24, 24), at(50, 50), at(22, 50)]).toEqual([CLEAR, RED, BLUE]);
  });

  it('takes a shadow away with the widget, though no paint margin was given', () => {
    const { ui, widget, at } = screen(() => new Widget({ ...BOX, boxShadow: '0 0 0 10px lime' }));
    expect([at(125), at(70), at(131)]).toEqual([LIME, CLEAR, CLEAR]);
    widget.x = 150;
    ui.advance(0);
    expect([at(125), at(255)]).toEqual([CLEAR, LIME]);
  });

  it('is painted under code that never calls super', () => {
    class Dot extends Control {
      override paint(ctx: CanvasRenderingContext2D) {
        ctx.fillStyle = 'blue';
        ctx.fillRect(0, 0, 10, 10);
      }
    }
    const { at } = screen(() => new Dot({ ...BOX, background: 'red' }));
    expect([at(25, 25), at()]).toEqual([BLUE, RED]);
  });

  it('leaves the stock box out for a subclass that paints its own', () => {
    class Bare extends Panel {
      override paintWith() {}
    }
    expect(screen(() => new Bare(BOX)).at()).toEqual(CLEAR);
  });

  it('draws a path', () => {
    class Wedge extends Widget {
      override paintWith(brush: Brush) {
        brush.path('M0 0 H100 Q100 60 0 60 Z', { fill: 'red' });
      }
    }
    const { at } = screen(() => new Wedge(BOX));
    expect([at(30, 30), at(115, 75)]).toEqual([RED, CLEAR]);
  });

  it("keeps a field's two kinds of filter apart", () => {
    const { ui, widget } = screen(() => new TextInput({ filter: (text) => text.toUpperCase(), style: { radius: 0 } }));
    ui.click(widget);
    ui.type('a');
    expect(widget.value).toBe('A');
    expect(() => new Button({ filter: (text) => text })).toThrow(/for filter/);
  });
});

describe('styles', () => {
  it.each<[string, WidgetOptions, number[]]>([
    ["the part's style over the stock look", {}, RED],
    ['a style over that', { style: 'green' }, LIME],
    ['the later of two', { style: ['green', false, { background: 'blue' }] }, BLUE],
    ['a style over the one that it names', { style: { style: 'green', background: 'blue' } }, BLUE],
    ['an option over all', { style: { background: 'blue' }, background: 'lime' }, LIME],
  ])('lay %s', (_, options, color) => {
    const styles = { panel: { background: 'red' }, green: { background: 'lime' } };
    expect(screen(() => new Panel({ ...BOX, ...options }), styles).at()).toEqual(color);
  });

  it('give other options, until the program gives them, and take them back', () => {
    const { ui, widget } = screen(() => new Column({ style: { width: 80, padding: 5, fontSize: 20 } }));
    expect([widget.width, widget.height]).toEqual([80, 10]);
    widget.width = 50;
    widget.style = { width: 90 };
    ui.advance(0);
    expect([widget.width, widget.height]).toEqual([50, 0]);
    widget.width = undefined;
    ui.advance(0);
    expect(widget.width).toBe(90);
  });

  it('come before the defaults that a control sets', () => {
    const { widget } = screen(() => new Label({ text: 'a', heading: 1, style: { fontSize: 40, color: 'accent' } }));
    expect([widget.fontSize, widget.bold, widget.color]).toEqual([40, true, '#f0b84b']);
  });

  it('follow the pointer on a widget that is no control, and leave its clicks to the game', () => {
    const style = { background: 'red', ':hover': { background: 'lime' } };
    const { ui, at, point } = screen(() => new Widget({ ...BOX, style }));
    point();
    expect(at()).toEqual(LIME);
    expect(ui.engine.deliver({ type: 'pointerdown', x: 70, y: 50 })).toBe(false);
    ui.send({ type: 'pointerup', x: 70, y: 50 });
    point(200);
    expect(at()).toEqual(RED);
  });

  it('count a press or a hover of a descendant', () => {
    const style = { background: 'red', ':hover': { background: 'lime', ':pressed': { background: 'blue' } } };
    const { ui, at, point } = screen(() =>
      new Panel({ ...BOX, style }).build(() => new Button({ width: 20, height: 20 })),
    );
    point(30, 30);
    expect(at()).toEqual(LIME);
    ui.send({ type: 'pointerdown', x: 30, y: 30 });
    expect(at()).toEqual(BLUE);
    ui.send({ type: 'pointerup', x: 30, y: 30 });
    expect(at()).toEqual(LIME);
  });

  it.each(['checked', 'selected', 'invalid', 'focused', 'disabled'])(
    "follow :%s on a control of the program's",
    (state) => {
      class Own extends Control {
        on = false;
        override describe() {
          return this.describeAs({ role: 'button', name: 'Own', [state]: this.on });
        }
      }
      const { ui, widget, at } = screen(
        () => new Own({ ...BOX, style: { background: 'red', [`:${state}`]: { background: 'blue' } } }),
      );
      expect(at()).toEqual(RED);
      if (state === 'focused') widget.focus();
      else if (state === 'disabled') widget.parent!.inputEnabled = false;
      else Object.assign(widget, { on: true }).redraw();
      ui.advance(0);
      expect(at()).toEqual(BLUE);
    },
  );

  it('follow the screen and the device', () => {
    const style: Style = {
      width: 10,
      '@width<300': { width: 20, '@portrait': { width: 30 } },
      '@gamepad': { height: 7 },
    };
    const { ui, widget } = screen(() => new Widget({ style }));
    const widths = [300, 299, 150, 400].map((width) => {
      ui.host.resize(width, 200);
      ui.advance(0);
      return widget.width;
    });
    expect(widths).toEqual([10, 20, 30, 10]);
    ui.gamepad('X');
    expect(widget.height).toBe(7);
  });

  it('take back a size, and hold under either of two conditions', () => {
    const style = { maxWidth: 40, width: 90, ':hover, @height<300': { maxWidth: 'none' } };
    const { ui, widget } = screen(() => new Widget({ style }));
    expect(widget.width).toBe(90);
    ui.host.resize(300, 300);
    ui.advance(0);
    expect(widget.width).toBe(40);
  });

  it('take the lengths of layout and text as CSS spells them', () => {
    const style = { width: '200px;', aspectRatio: '2 / 1', margin: '10px auto 0', padding: '4px 8px', gap: '6px' };
    const { widget } = screen(() =>
      new Column({ style: [style, { justify: 'space-between', align: 'flex-start' }] }).build(() => {
        new Label({ text: 'a', style: { fontSize: '20px', width: '50%' } });
        new Widget({ style: { width: '10PX', height: '10px', scale: '200%', rotation: '90deg' } });
      }),
    );
    const [label, dot] = widget.children as [Label, Widget];
    expect(widget.pos).toEqual({ x: 50, y: 10, width: 200, height: 100 });
    expect(label.pos).toEqual({ x: 58, y: 14, width: 92, height: 28 });
    expect(Object.values(screenBounds(dot)).map(Math.round)).toEqual([53, 91, 20, 20]);
  });

  it.each(['200ms', '0.2s'] as const)('take %s as a transition', (transition) => {
    const { ui, widget, at } = screen(() => new Widget({ ...BOX, style: { background: 'blue' } }));
    widget.style = { background: 'red', transition };
    ui.advance(100);
    expect([RED, BLUE]).not.toContainEqual(at());
    ui.advance(130);
    expect(at()).toEqual(RED);
  });

  it('give a grid its columns', () => {
    const style = { columns: 3, '@width<400': { columns: 2 } };
    const { widget } = screen(() => new Grid({ width: 120, style }).build(() => new Widget({ height: 10 })));
    expect(widget.children[0]?.width).toBe(60);
  });

  it("fade a colour of the theme's", () => {
    const { at } = screen(() => new Widget({ ...BOX, background: 'color-mix(in srgb, accent 80%, transparent)' }));
    expect(at()).toEqual(near([0xf0, 0xb8, 0x4b, 204]));
  });

  it('are those for touch on a touch screen, before any touch', () => {
    const engine = new Engine({ host: Object.assign(new NodeHost({ width: 9, height: 9 }), { isTouchScreen: true }) });
    const widget = new Widget({ parent: engine.stage.overlay, style: { '@touch': { width: 44 } } });
    engine.frame(0);
    expect(widget.width).toBe(44);
  });

  it('are swapped with the theme, and a field keeps its text and focus', () => {
    const { ui, widget } = screen(() => new TextInput({ style: 'name' }), { name: { width: 100, transition: 500 } });
    ui.click(widget);
    ui.type('Ann');
    ui.engine.theme = createTheme({ styles: { name: { width: 150 } } });
    ui.advance(0);
    expect([widget.width, widget.value, widget.focused]).toEqual([150, 'Ann', true]);
  });

  it("lay their transform over the program's", () => {
    const { widget, ui, point } = screen(() => new Control({ ...BOX, style: { ':hover': { scale: 1.2 } } }));
    transformOf(widget).offsetX = 10;
    point();
    ui.advance(0);
    expect(screenBounds(widget)).toEqual({ x: 20, y: 14, width: 120, height: 72 });
  });

  it('keep the hover of a widget that they lift from under the pointer', () => {
    const { widget, ui, point } = screen(() => new Control({ ...BOX, style: { ':hover': { offsetY: -15 } } }));
    point(70, 78);
    const tops = [1, 2, 3].map(() => {
      ui.advance(16);
      return screenBounds(widget).y;
    });
    expect(tops).toEqual([5, 5, 5]);
  });

  it('notice a theme that was changed in place and given again', () => {
    const styles = { card: { background: 'red' } };
    const { ui, at } = screen(() => new Widget({ ...BOX, style: 'card', theme: { radius: 1 } }), styles);
    const { theme } = ui.engine;
    styles.card.background = 'blue';
    ui.engine.theme = theme;
    ui.advance(0);
    expect(at()).toEqual(BLUE);
  });

  it('notice a style that was changed in place and given again', () => {
    const style = { background: 'red' };
    const { ui, widget, at } = screen(() => new Widget({ ...BOX, style }));
    configure(widget, { style: Object.assign(style, { background: 'blue' }) });
    ui.advance(0);
    expect(at()).toEqual(BLUE);
  });
});

describe('a transition', () => {
  const style = { background: 'red', transition: linear(100), ':hover': { background: 'blue' } };

  it('eases, turns back from where it is, and then rests', () => {
    const { ui, at, point } = screen(() => new Control({ ...BOX, style }));
    point();
    ui.engine.frame(50);
    expect(at()).toEqual(near([128, 0, 128, 255]));
    point(200);
    ui.engine.frame(50);
    expect(at()).toEqual(near([191, 0, 64, 255]));
    ui.engine.frame(50);
    expect([at(), ui.engine.frame(16)]).toEqual([RED, false]);
  });

  it('eases a colour into a gradient, and a shadow out of nothing, when the style changes', () => {
    const { ui, widget, at } = screen(() => new Widget({ ...BOX, style }));
    widget.style = { background: 'linear-gradient(lime, lime)', boxShadow: '0 0 0 20px blue', transition: linear(100) };
    ui.engine.frame(0);
    ui.engine.frame(50);
    expect([at(), at(125), at(135)]).toEqual([near([128, 128, 0, 255]), near([0, 0, 255, 128]), CLEAR]);
  });

  it('eases the parts that a control names', () => {
    const pip: Part = { name: 'pip', look: () => ({ background: 'lime' }) };
    class Pips extends Control {
      override describeLook() {
        return { parts: [pip] };
      }
      override paintWith(brush: Brush) {
        brush.part(pip, 0, 0, 60, 60);
        brush.part(pip, 60, 0, 40, 60, { conditions: {} });
      }
    }
    const { ui, at, point } = screen(() => new Pips(BOX), { pip: style });
    point();
    ui.engine.frame(50);
    expect([at(), at(100)]).toEqual([near([128, 0, 128, 255]), RED]);
  });

  it('is skipped under reduced motion, and for an option', () => {
    const { ui, widget, at, point } = screen(() => new Control({ ...BOX, style }));
    widget.background = 'lime';
    ui.advance(0);
    expect(at()).toEqual(LIME);
    widget.background = undefined;
    ui.advance(0);
    ui.engine.reducedMotion = true;
    point();
    expect(at()).toEqual(BLUE);
  });
});

describe('a bad style', () => {
  const loop: Record<string, unknown> = {};
  loop[':hover'] = loop;
  const nested = (depth: number): Style => (depth ? { ':hover': nested(depth - 1) } : {});
  const doubled = (depth: number): Style => ((inner) => ({ style: [inner, inner] }))(depth ? doubled(depth - 1) : {});

  it.each<[unknown, RegExp]>([
    [{ raduis: 4 }, /did you mean radius\?/],
    [{ borderRadius: 4 }, /did you mean radius\?/],
    [{ ':hovr': {} }, /did you mean :hover\?/],
    [{ '@width<wide': {} }, /unknown condition/],
    [{ ':hover': { boxShadow: '0 2em red' } }, /for boxShadow; give a length in px in place of "2em"/],
    [{ filter: 'blur(9000px)' }, /from 0 to 256/],
    [{ width: -1 }, /for width/],
    [{ padding: 'wide' }, /padding/],
    [{ opacity: 2 }, /for opacity/],
    [{ transition: '1s wobbly' }, /for transition; give one duration/],
    [{ margin: '1em' }, /margin/],
    [{ padding: [4, 8] }, /padding/],
    [{ padding: { lft: 4 } }, /"lft"/],
    [{ gap: 'wide' }, /for gap/],
    [{ ':active': {} }, /did you mean :pressed\?/],
    [{ flexGrow: 1 }, /did you mean grow\?/],
    [{ onHover: () => {} }, /cannot take onHover/],
    [{ ':hover': 3 }, /for a style/],
    [loop, /refers to itself/],
    [nested(17), /over 16 deep/],
    [doubled(11), /over 1024 styles/],
  ])('is refused by a widget and by a theme: %#', (style, message) => {
    expect(() => new Widget({ style: style as Style })).toThrow(message);
    expect(() => createTheme({ styles: { bad: style as Style } })).toThrow(message);
  });

  it("or a style's word that is given as an option is refused, unless a subclass has a use for it", () => {
    class Card extends Panel {}
    expect(() => new Button({ opacity: 0.5 } as object)).toThrow('no option "opacity"; put it in its style.');
    expect(() => new Label({ ':hover': {} } as object)).toThrow('put it in its style.');
    expect(() => new Panel({ borderRadius: 4 } as object)).toThrow('did you mean radius?');
    expect(() => new Card({ scale: 2, border: 'gold' } as object)).not.toThrow();
  });

  it('that names itself through a base theme is refused', () => {
    const base = createTheme({ styles: { a: { style: 'b' } } });
    expect(() => createTheme({ styles: { b: { ':hover': { style: 'a' } } } }, base)).toThrow(
      /"b", which refers to itself/,
    );
  });

  it('with an unknown name is reported once, with the nearest', () => {
    const { errors, point } = screen(() => [1, 2].map(() => new Control({ ...BOX, style: 'abilty' }))[0]!, {
      ability: {},
    });
    point();
    expect(errors).toEqual([expect.stringMatching(/no style "abilty"; did you mean "ability"\?/)]);
  });

  it('with an option that the widget lacks is reported once, and the rest of it holds', () => {
    const { errors, widget } = screen(() => new Widget({ style: 'rank' }), { rank: { pips: 3, width: 40 } });
    expect([errors, widget.width]).toEqual([[expect.stringMatching(/no option "pips"/)], 40]);
  });
});
