import {
  Button,
  Column,
  ContextMenu,
  Dialog,
  Events,
  explainClick,
  fromScreen,
  Label,
  ScrollView,
  Select,
  screenBounds,
  TextInput,
  toScreen,
  transformOf,
  Widget,
} from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe, Swatch } from '../../../../test/test-support/probe';
import { codeOf, expectEqualsFullRepaint, mount, pixelAt, pixelsOf } from '../../../../test/test-support/screen';

const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const QUARTER = Math.PI / 2;
const rounded = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, Math.round(value * 1000) / 1000 + 0]));
const set = <T extends Widget>(widget: T, values: object) => Object.assign(transformOf(widget), values) && widget;

describe('transformOf', () => {
  it('is one live object that looks plain', () => {
    const widget = new Widget();
    transformOf(widget).scale = 2;
    expect(transformOf(widget)).toBe(transformOf(widget));
    expect({ ...transformOf(widget) }).toEqual({
      offsetX: 0,
      offsetY: 0,
      rotation: 0,
      scaleX: 2,
      scaleY: 2,
      originX: 0.5,
      originY: 0.5,
      opacity: 1,
      zIndex: 0,
    });
  });

  it.each(['offsetX', 'offsetY', 'rotation', 'scale', 'scaleX', 'scaleY', 'originX', 'originY', 'opacity', 'zIndex'])(
    'refuses what is not finite for %s, and changes nothing',
    (field) => {
      const transform: any = transformOf(new Button({ name: 'card' }));
      const before = { ...transform };
      for (const value of [Number.NaN, Infinity, '2', undefined])
        expect(() => Object.assign(transform, { [field]: value })).toThrow(
          new RegExp(`Button "card".* ${field};.*INVALID_NUMBER`),
        );
      expect({ ...transform }).toEqual(before);
    },
  );

  it('keeps an opacity from 0 to 1, and refuses a scale past a million', () => {
    const transform = transformOf(new Widget());
    expect([1.2, -0.1].map((opacity) => Object.assign(transform, { opacity }).opacity)).toEqual([1, 0]);
    expect(codeOf(() => Object.assign(transform, { scale: 1e7 }))).toBe('LIMIT_EXCEEDED');
  });

  it('turns clockwise about its origin, nests, and leaves pos and the layout alone', () => {
    const { ui, made } = mount(() =>
      new Column({ x: 100, y: 100 }).build(() => [
        new Swatch('#f00', { width: 80 }),
        new Swatch('#00f', { width: 80 }),
      ]),
    );
    const [red, blue] = made.children as [Widget, Widget];
    set(made, { rotation: QUARTER, originX: 0, originY: 0 });
    set(blue, { offsetX: 50, scaleX: 0.5 });
    ui.advance(0);
    expect(rounded(screenBounds(red))).toEqual({ x: 80, y: 100, width: 20, height: 80 });
    expect(rounded(screenBounds(blue))).toEqual({ x: 60, y: 170, width: 20, height: 40 });
    expect([pixelAt(ui, 90, 170), pixelAt(ui, 70, 190), pixelAt(ui, 70, 160), pixelAt(ui, 150, 110)]).toEqual([
      RED,
      BLUE,
      CLEAR,
      CLEAR,
    ]);
    expect(blue.pos).toEqual({ x: 100, y: 120, width: 80, height: 20 });
    expect(rounded(toScreen(red, { x: 110, y: 105 }))).toEqual({ x: 95, y: 110 });
    expect(rounded(fromScreen(red, { x: 95, y: 110 }))).toEqual({ x: 110, y: 105 });
  });

  it('fades a subtree as one picture', () => {
    const { ui } = mount(() =>
      set(new Widget(), { opacity: 0.5 }).build(() => [new Swatch('#f00'), new Swatch('#00f', { x: 10 })]),
    );
    const [red, , blue, alpha] = pixelAt(ui, 15, 5);
    expect([red, blue]).toEqual([0, 255]);
    expect(Math.abs(alpha! - 127.5)).toBeLessThan(1);
  });

  it('gives the pixels that it had once it is back at rest', () => {
    const { ui, made } = mount(() => new Button({ x: 33, y: 21, text: 'Guard' }), {
      pixelRatio: 1.25,
      background: '#456',
    });
    const before = pixelsOf(ui);
    for (const values of [
      { rotation: 1, opacity: 0.3 },
      { rotation: 0, opacity: 1 },
    ]) {
      set(made, values);
      ui.advance(16);
    }
    expect(pixelsOf(ui).equals(before)).toBe(true);
  });

  it('draws a scale of 0 as nothing, a huge one as the part in view, and 250 nested fades as their product', () => {
    const { ui, made } = mount(() => new Swatch('#f00', { x: 50, y: 50 }));
    expect(
      [0, 1e6].map((scale) => {
        set(made, { scale });
        ui.advance(0);
        return pixelAt(ui, 60, 60);
      }),
    ).toEqual([CLEAR, RED]);
    expect(pixelAt(ui, 399, 299)).toEqual(RED);
    made.dispose();
    let inner = ui.engine.windows.topWindow() as Widget;
    for (let depth = 0; depth < 250; depth++)
      inner = set(new Widget({ parent: inner }), { opacity: depth % 50 ? 0.999 : 0.9 });
    new Swatch('#f00', { parent: inner });
    expectEqualsFullRepaint(ui);
    expect(Math.abs(pixelAt(ui, 5, 5)[3]! - 255 * 0.9 ** 5 * 0.999 ** 245)).toBeLessThan(6);
  });
});

describe('input', () => {
  it('maps points and drags back, and leaves the wheel as it is', () => {
    const seen: object[] = [];
    const note = ({ x, y, dx = 0, dy = 0 }: any) => void seen.push(rounded({ x, y, dx, dy }));
    const used = Events.LCLICK | Events.DRAG | Events.WHEEL;
    const { ui, made } = mount(() =>
      Object.assign(new Widget({ x: 100, y: 100, width: 40, height: 20, used }), {
        clickPressed: note,
        mouseDragged: note,
        wheelScrolled: note,
      }),
    );
    set(made, { rotation: QUARTER, scale: 2, originX: 0, originY: 0 });
    ui.click({ x: 110, y: 110 });
    ui.drag({ x: 90, y: 120 }, { x: 90, y: 140 }, { steps: 1 });
    ui.wheel({ x: 90, y: 120 }, 30);
    expect(seen).toEqual([
      { x: 110, y: 105, dx: 0, dy: 0 },
      { x: 120, y: 105, dx: 10, dy: 0 },
      { x: 110, y: 105, dx: 0, dy: 30 },
    ]);
  });

  it.each([{ opacity: 0 }, { scaleX: 0 }, { offsetX: 100 }])(
    'ends a hover when its ancestor gets %o, and the pointer goes behind',
    (values) => {
      const log: string[] = [];
      const { ui, made } = mount(() => [
        new Probe(log, 'back', Events.HOVER),
        new Widget({ width: 50, height: 50 }).build(() => new Probe(log, 'front', Events.HOVER)),
      ]);
      ui.hover({ x: 25, y: 25 });
      set(made[1]!, values);
      ui.advance(0);
      expect(log).toEqual(['front hover true', 'front hover false', 'back hover true']);
    },
  );

  it('says why an unseen widget gets no click', () => {
    const { made } = mount(() => set(new Button({ text: 'Ghost' }), { opacity: 0 }));
    expect(explainClick(made)).toMatch(/cannot be seen/);
  });

  it('asks a higher zIndex first, whoever joins later, and never before what lies over the parent', () => {
    const { ui, made } = mount(() => {
      const hand = new Widget().build(() =>
        ['a', 'b'].map((name) => new Swatch(name === 'a' ? '#f00' : '#00f', { name, used: Events.LCLICK })),
      );
      new Widget({ name: 'over', used: Events.LCLICK });
      return hand;
    });
    const order = () => {
      ui.advance(0);
      return ui.engine.events.listeners(Events.LCLICK).map((widget: any) => widget.name);
    };
    const a = set(made.children[0]!, { zIndex: 1 });
    expect([order(), pixelAt(ui, 5, 5), made.children[0]]).toEqual([['over', 'a', 'b'], RED, a]);
    set(a, { zIndex: 0 });
    expect([order(), pixelAt(ui, 5, 5)]).toEqual([['over', 'b', 'a'], BLUE]);
    set(a, { zIndex: 1 });
    new Swatch('#0f0', { parent: made, name: 'late', used: Events.LCLICK });
    expect([order().filter((name) => name !== 'over'), pixelAt(ui, 5, 5)]).toEqual([['a', 'late', 'b'], RED]);
  });

  it('moves the focus by where widgets are seen, and by Tab as they were made', () => {
    const { ui, made } = mount(() => [0, 1, 2].map((at) => new Button({ x: 100 + 60 * at, width: 50, text: `${at}` })));
    set(made[1]!, { offsetX: -150, zIndex: 5 });
    const after = (key: string) => {
      made[0]!.focus();
      ui.press(key);
      return made.findIndex((it) => it.focused);
    };
    expect(['ArrowLeft', 'ArrowRight', 'Tab'].map(after)).toEqual([1, 2, 1]);
  });

  it('drags a scaled dialog just as far as the pointer goes', () => {
    const { ui } = mount(() => {});
    const dialog = set(new Dialog({ title: 'Half', x: 100, y: 80, width: 200, height: 120 }), { scale: 0.5 });
    ui.engine.windows.pushWindow(dialog);
    ui.drag({ x: 190, y: 120 }, { x: 230, y: 144 });
    expect([dialog.x, dialog.y]).toEqual([140, 104]);
  });
});

describe('what opens beside a widget', () => {
  const moved = { offsetX: 150, offsetY: 100 };

  it('is placed by where the widget is seen', () => {
    const { ui, made } = mount(() => [
      set(new Button({ width: 80, text: 'Rest', tooltip: 'Heals' }), moved),
      set(new Select({ y: 50, options: ['One'] }), moved),
      set(new Label({ text: 'Map', width: 50, height: 20 }), { offsetX: 20, offsetY: 200 }).build(
        () => new ContextMenu({ items: [{ text: 'Go' }] }),
      ),
    ]);
    ui.hover(made[0]!);
    ui.advance(600);
    const { x, y, width } = ui.getByRole('tooltip').pos;
    expect([Math.round(x + width / 2 - 0.1), y]).toEqual([190, 138]);
    ui.click(made[1]!);
    expect(ui.getByRole('listbox').parent!.pos).toMatchObject({ x: 150, y: 186 });
    ui.press('Escape');
    ui.click({ x: 30, y: 210 }, { button: 'right' });
    expect(ui.getByRole('menu').pos).toMatchObject({ x: 30, y: 214 });
  });

  it('includes the caret that the host is told of', () => {
    const { ui, made } = mount(() => new TextInput({ width: 100 }));
    const carets: any[] = [];
    Object.assign(ui.host, { present: ({ textField }: any) => carets.push(textField.caret) });
    made.focus();
    ui.advance(0);
    set(made, { ...moved, scale: 2, originX: 0, originY: 0 });
    ui.advance(0);
    const [{ x, y, width, height }, after] = carets;
    expect(after).toEqual({ x: 150 + 2 * x, y: 100 + 2 * y, width: 2 * width, height: 2 * height });
  });

  it('is scrolled into view by where it is seen', () => {
    const { ui, made } = mount(() =>
      new ScrollView({ width: 100, height: 100 }).build(() => [
        new Button({ height: 30 }),
        new Widget({ width: 1, height: 500 }),
      ]),
    );
    set(made.children[0]!, { offsetY: 300 }).scrollIntoView();
    ui.advance(0);
    // Its bottom edge, and 4 for the focus ring, at the bottom of the view.
    expect(made.scrollY).toBe(234);
  });
});
