// What a key, a finger or a button holds on to while other things happen.
import { EventDispatcher, Events, formatBinding, InputQueue, KeyMap } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe } from '../../../test/test-support/probe';
import { mount } from '../../../test/test-support/screen';

const { LCLICK, DOUBLECLICK, SHOW_POPUP, HOVER, DRAG, DRAG_POPUP, GESTURE, KEYBOARD, KEY_NAME } = Events;

/** Probes `a`, `b`, ... on top of each other, the last in front. */
function pile(...masks: number[]) {
  const log: string[] = [];
  const { ui, made } = mount(() =>
    masks.map((mask, at) => new Probe(log, 'abc'[at]!, mask, { width: 200, height: 200 })),
  );
  const { events } = ui.engine;
  const pointer =
    (type: 'pointerdown' | 'pointermove' | 'pointerup') =>
    (x: number, y: number, more = {}) =>
      events.dispatch({ type, x, y, ...more });
  const [a, b] = made as [Probe, Probe];
  return {
    ui,
    events,
    log,
    a,
    b,
    down: pointer('pointerdown'),
    move: pointer('pointermove'),
    up: pointer('pointerup'),
  };
}
const finger = (id = 0) => ({ pointer: 'touch', id });

describe('fingers', () => {
  it('pinch about the point between them, in one gesture that the interface keeps', () => {
    const { log, a, down, move } = pile(GESTURE);
    let centre: object | undefined;
    a.gesturePinch = ({ x, y }) => {
      centre = { x, y };
    };
    down(20, 30, finger(0));
    expect(down(60, 70, finger(1))).toBe(true);
    move(80, 110, finger(1));
    expect(centre).toEqual({ x: 50, y: 70 });
    expect(log.filter((call) => call === 'a gesture true')).toHaveLength(1);
  });

  it('do not pinch across two receivers', () => {
    const { log, b, down } = pile(GESTURE, GESTURE);
    b.moveTo(200, 0);
    down(20, 30, finger(0));
    down(220, 30, finger(1));
    expect(log).toEqual([]);
  });

  it('pan nobody who has passed the gesture', () => {
    const { log, a, down, move, up } = pile(GESTURE);
    a.passes = ['gesture'];
    down(20, 20, finger());
    move(60, 20, finger());
    up(60, 20, finger());
    expect(log).toEqual(['a gesture true']);
  });

  it('stop at once for a receiver that deactivates itself while it pans', () => {
    const { log, a, down, move } = pile(GESTURE);
    a.on.gesturePanning = () => a.deactivate();
    down(20, 20, finger(0));
    down(60, 20, finger(1));
    move(100, 20, finger(1));
    expect(log).toEqual(['a gesture true', 'a gesturePanning 20,0', 'a gesture false']);
  });
});

describe('mouse buttons', () => {
  it('neither drags nor shows a popup with the middle one, and does not pan with the left', () => {
    const { log, down, move, up } = pile(DRAG_POPUP | SHOW_POPUP);
    down(20, 20, { button: 'middle' });
    move(60, 20);
    up(60, 20, { button: 'middle' });
    const panned = pile(GESTURE);
    panned.down(20, 20);
    panned.move(60, 20);
    expect([log, panned.log]).toEqual([[], []]);
  });

  it('keeps a drag when another widget stops listening, and tells only the one in front', () => {
    const { log, a, down, move, up } = pile(DRAG, DRAG);
    down(20, 20);
    move(30, 20);
    a.deactivate();
    move(45, 20);
    up(45, 20);
    expect(log).toEqual(['b mouseDragged 10,0', 'b mouseDragged 15,0', 'b dragEnded true']);
  });

  it('makes no double click of a press that wandered off and came back', () => {
    const { log, down, move, up } = pile(LCLICK | DOUBLECLICK);
    down(20, 20);
    move(60, 20);
    move(20, 20);
    up(20, 20);
    down(20, 20);
    expect(log).toEqual(['a clickPressed', 'a clickReleased', 'a clickPressed']);
  });

  it('still makes one of a press that trembled', () => {
    const { log, down, move, up } = pile(LCLICK | DOUBLECLICK);
    down(20, 20);
    move(21, 20);
    up(21, 20);
    down(20, 20);
    expect(log.at(-1)).toBe('a clickDouble');
  });

  it('gives a second finger on a pressed widget to nobody behind it', () => {
    const { log, down } = pile(LCLICK, LCLICK);
    down(20, 20, finger(0));
    down(30, 20, finger(1));
    expect(log).toEqual(['b clickPressed']);
  });
});

it('ends a frame even if a widget dodges the pointer for ever', () => {
  const { ui, log, a } = pile(HOVER);
  a.on.hover = () => a.moveTo(a.x === 0 ? 200 : 0, 0);
  ui.engine.input.push({ type: 'pointermove', x: 20, y: 20 });
  ui.engine.frame(0);
  expect(log.length).toBeLessThan(12);
});

describe('keys', () => {
  it('are released each to its own taker, on a keyboard and on two gamepads', () => {
    const { events, log, a, b } = pile(KEYBOARD, KEYBOARD);
    const presses = [
      [
        { type: 'keydown', key: 'ArrowUp', code: 'ArrowUp' },
        { type: 'keydown', key: 'Enter', code: 'Enter' },
      ],
      [
        { type: 'gamepaddown', button: 'A', pad: 0 },
        { type: 'gamepaddown', button: 'A', pad: 1 },
      ],
    ] as const;
    for (const [first, second] of presses) {
      a.bringToFront();
      events.dispatch(first);
      b.bringToFront();
      events.dispatch(second);
      log.length = 0;
      for (const press of [second, first]) events.dispatch({ ...press, type: press.type.replace('down', 'up') } as any);
      expect(log.map((call) => call[0])).toEqual(['b', 'a']);
    }
  });

  it('owe no release to a taker that has left the list by which it took the key', () => {
    const { events, log, a } = pile(KEYBOARD | KEY_NAME);
    a.passes = ['keyNamePressed'];
    events.dispatch({ type: 'keydown', key: 'Enter' });
    a.removeUsedEvents(KEYBOARD);
    events.dispatch({ type: 'keyup', key: 'Enter' });
    expect(log).toEqual(['a keyNamePressed Enter', 'a keyPressed accept']);
  });

  it('are offered to the focused widget once, and are taken if it takes them', () => {
    const { events, log, a } = pile(KEY_NAME);
    a.focus();
    expect(events.dispatch({ type: 'keydown', key: 'x' })).toBe(true);
    a.passes = ['keyNamePressed'];
    expect(events.dispatch({ type: 'keydown', key: 'y' })).toBe(false);
    expect(log).toEqual(['a keyNamePressed x', 'a keyNamePressed y']);
  });

  it('stop at the first of their shortcuts that is taken, and are the game’s if they have none', () => {
    const { events, log } = pile(KEYBOARD);
    events.keyMap.bind('endTurn', 'Enter');
    expect(['Enter', 'q'].map((key) => events.dispatch({ type: 'keydown', key }))).toEqual([true, false]);
    expect(log).toEqual(['a keyPressed accept']);
  });

  it('are named in capitals, unless that makes two letters of one', () => {
    const plain = { code: '', ctrl: false, shift: false, alt: false, meta: false, repeat: false };
    expect(['e', 'ß', 'F1'].map((key) => formatBinding({ ...plain, key }))).toEqual(['E', 'ß', 'F1']);
    expect(new KeyMap({ erase: 'Backspace' }).keysFor('erase')).toEqual(['Backspace']);
    expect(() => new KeyMap('e' as any)).toThrow('KeyMap got "e"; give an object');
  });
});

describe('the focus', () => {
  it('is lost by a widget that stops listening, and is not announced twice', () => {
    const { events, a } = pile(KEY_NAME);
    const changes: boolean[] = [];
    a.focusChanged = (focused) => void changes.push(focused);
    a.focus();
    a.focus();
    a.deactivate();
    expect([changes, events.focused]).toEqual([[true, false], undefined]);
  });
});

it('leaves a receiver alone that listens in another engine', () => {
  const { events, a } = pile(LCLICK);
  new EventDispatcher().deactivateElement(a, LCLICK);
  expect(events.listeners(LCLICK)).toEqual([a]);
});

it('counts the events that are still waiting', () => {
  const queue = new InputQueue();
  for (let event = 0; event < 3; event++) queue.push({ type: 'blur' });
  queue.shift();
  expect(queue.length).toBe(2);
});
