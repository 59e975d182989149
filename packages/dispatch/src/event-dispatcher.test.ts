import { describe, expect, it } from 'vitest';
import { codeOf } from '../../../test/test-support/screen';
import { EventDispatcher, Events, InputQueue, PASS_THROUGH } from './index';

function setUp() {
  const events = new EventDispatcher();
  const log: string[] = [];
  const add = (name: string, mask: number, more: object = {}) => {
    const receiver = { pos: { x: 10, y: 10, width: 20, height: 20 }, clickPressed: () => void log.push(name), ...more };
    events.activateElement(receiver, mask);
    return receiver;
  };
  const press = (x: number, y: number) => {
    const taken = events.dispatchMouseLeftButtonPressed({ x, y });
    events.dispatchMouseLeftButtonReleased({ x, y });
    return taken;
  };
  return { events, log, add, press };
}

describe('the lists', () => {
  it('are fourteen, one bit each', () => {
    expect(Object.values(Events)).toEqual(Array.from({ length: 14 }, (_, bit) => 2 ** bit));
  });

  it.each(Object.entries(Events))('keep %s front first, and move a member that joins again to the front', (_, list) => {
    const { events, add } = setUp();
    const [a, b, c] = [add('a', list), add('b', list), add('c', list)];
    events.activateElement(a, list);
    events.deactivateElement(b, list);
    events.deactivateElement(b, list);
    expect(events.listeners(list).map((it) => [a, b, c].indexOf(it as any))).toEqual([0, 2]);
  });

  it('keep an order of their own each', () => {
    const { events, add } = setUp();
    const [a, b] = [add('a', Events.LCLICK | Events.HOVER), add('b', Events.LCLICK | Events.HOVER)];
    events.activateElement(a, Events.HOVER);
    expect(events.listeners(Events.HOVER)[0]).toBe(a);
    expect(events.listeners(Events.LCLICK)[0]).toBe(b);
  });

  it('refuse a mask or a list that is not made of Events', () => {
    const { events } = setUp();
    for (const mask of [-1, 1.5, 2 ** 14, undefined as any])
      expect(codeOf(() => events.activateElement({}, mask))).toBe('INVALID_OPTION');
    for (const list of [0, 3, 2 ** 14]) expect(codeOf(() => events.listeners(list))).toBe('INVALID_OPTION');
  });
});

describe('a walk', () => {
  it('ends at the first receiver that accepts', () => {
    const { log, add, press } = setUp();
    add('back', Events.LCLICK);
    add('middle', Events.LCLICK);
    add('front', Events.LCLICK, { receiveEvent: () => false });
    expect(press(15, 15)).toBe(true);
    expect(log).toEqual(['middle']);
  });

  it('counts the left and top edges as inside, and the right and bottom edges as outside', () => {
    const { add, press } = setUp();
    add('a', Events.LCLICK);
    expect([press(10, 10), press(29.9, 29.9), press(30, 15), press(15, 30), press(9.9, 15), press(15, 9.9)]).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  it('follows a plain receiver that moves without telling anybody', () => {
    const { add, press } = setUp();
    add('a', Events.LCLICK).pos.x = 100;
    expect([press(15, 15), press(105, 15)]).toEqual([false, true]);
  });

  it('asks a receiver that declares hitBounds only within them, and says which list asks', () => {
    const { add, press } = setUp();
    const asked: number[][] = [];
    add('a', Events.LCLICK, {
      hitBounds: { x: 0, y: 0, width: 5, height: 5 },
      receiveEvent: (point: any, kind: number) => asked.push([point.x, kind]) < 0,
    });
    press(15, 15);
    press(2, 2);
    expect(asked).toEqual([[2, Events.LCLICK]]);
  });

  it('gives no release to a receiver that passed the press', () => {
    const { log, add, press } = setUp();
    add('back', Events.LCLICK, { clickReleased: () => log.push('back released') });
    add('front', Events.LCLICK, {
      clickPressed: () => PASS_THROUGH,
      clickReleased: () => log.push('no'),
      clickCancel: () => log.push('no'),
    });
    press(15, 15);
    expect(log).toEqual(['back', 'back released']);
  });

  it('leaves out a receiver that joins while the event is in flight', () => {
    const { log, add, press } = setUp();
    add('first', Events.LCLICK, { clickPressed: () => add('late', Events.LCLICK) && PASS_THROUGH });
    expect(press(15, 15)).toBe(false);
    expect(log).toEqual([]);
  });

  it('ticks everybody, and throws the first exception only afterwards', () => {
    const { events, log, add } = setUp();
    add('a', Events.TIME, { tick: (ms: number) => log.push(`a ${ms}`) });
    for (const name of ['second', 'first']) add(name, Events.TIME, { tick: () => expect.unreachable(name) });
    expect(() => events.dispatchTimer(7)).toThrow(/first/);
    expect(log).toEqual(['a 7']);
  });

  it('has a method for each button, the mouse and the wheel', () => {
    const { events, log, add } = setUp();
    const note = (name: string) => (event?: any) => void log.push(`${name}${event?.dy ?? ''}`);
    add('a', Events.SHOW_POPUP | Events.MOVE | Events.WHEEL, {
      showPopupWindow: note('show'),
      closePopupWindow: note('close'),
      mouseMoved: note('move'),
      wheelScrolled: note('wheel'),
    });
    const point = { x: 15, y: 15 };
    events.dispatchMouseRightButtonPressed(point);
    events.dispatchMouseRightButtonReleased(point);
    events.dispatchMouseMoved(point);
    events.dispatchMouseScrolled(point, 0, 3);
    expect(log).toEqual(['show', 'close', 'move', 'wheel3']);
    expect(events.pointerPosition).toMatchObject(point);
  });
});

describe('the input queue', () => {
  it('is first in, first out', () => {
    const queue = new InputQueue();
    for (const text of 'abc') queue.push({ type: 'text', text });
    expect(queue.length).toBe(3);
    expect([queue.shift(), queue.shift(), queue.shift(), queue.shift()].map((event: any) => event?.text)).toEqual([
      'a',
      'b',
      'c',
      undefined,
    ]);
    expect(queue.length).toBe(0);
  });

  it.each([
    [null, 'type'],
    [{ type: 'click' }, 'type'],
    [{ type: 'pointermove', x: Number.NaN, y: 0 }, 'x'],
    [{ type: 'pointerup', x: 0 }, 'y'],
    [{ type: 'pointerdown', x: 0, y: 0, button: 0 }, 'button'],
    [{ type: 'pointerdown', x: 0, y: 0, pointer: 'finger' }, 'pointer'],
    [{ type: 'wheel', x: 0, y: 0, dy: 1 }, 'dx'],
    [{ type: 'wheel', x: 0, y: 0, dx: 1 }, 'dy'],
    [{ type: 'keydown' }, 'key'],
    [{ type: 'keyup', key: 'a', code: 65 }, 'code'],
    [{ type: 'text', text: 1 }, 'text'],
    [{ type: 'gamepaddown', button: 'Z' }, 'button'],
  ])('refuses %j and names %s', (event, field) => {
    expect(() => new InputQueue().push(event as any)).toThrow(new RegExp(`for ${field};.*INVALID_INPUT`));
  });
});
