import { EventDispatcher, Events, KeyMap, type RawInput, Widget } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe } from '../../../test/test-support/probe';
import { codeOf, mount } from '../../../test/test-support/screen';

const { LCLICK, DOUBLECLICK, SHOW_POPUP, HOVER, MOVE, DRAG, DRAG_POPUP, WHEEL, GESTURE } = Events;
const { KEYBOARD, KEY_NAME, TEXTINPUT, TIME, INPUT_MODE_CHANGE } = Events;
const ON = { x: 10, y: 10 };

/** Probes `a`, `b`, ... on top of each other, the last in front. */
function pile(...masks: number[]) {
  const log: string[] = [];
  const errors: unknown[] = [];
  const { ui, window, made } = mount(() => masks.map((mask, at) => new Probe(log, 'abc'[at]!, mask)), {
    onError: (error) => errors.push(error),
  });
  const { events } = ui.engine;
  log.length = 0;
  const pointer =
    (type: 'pointerdown' | 'pointermove' | 'pointerup') =>
    (x: number, more = {}) =>
      events.dispatch({ type, x, y: 10, ...more });
  const [a, b] = made as [Probe, Probe];
  const [down, move, up] = [pointer('pointerdown'), pointer('pointermove'), pointer('pointerup')];
  return { ui, window, events, log, errors, a, b, down, move, up };
}
const finger = (id = 0) => ({ pointer: 'touch', id });

function fail(): never {
  throw new Error('from a handler');
}

describe('an event', () => {
  it.each(['ctrl', 'shift', 'alt', 'meta'])('carries %s, and no other modifier', (held) => {
    const events = new EventDispatcher();
    const seen: object[] = [];
    const note = (event: object) => void seen.push(event);
    events.activateElement({ receiveEvent: () => true, clickPressed: note, keyNamePressed: note }, LCLICK | KEY_NAME);
    events.dispatch({ type: 'pointerdown', ...ON, [held]: true });
    events.dispatch({ type: 'keydown', key: 'x', [held]: true });
    const modifiers = { ctrl: false, shift: false, alt: false, meta: false, [held]: true };
    expect(seen).toMatchObject([modifiers, { ...modifiers, code: '', repeat: false }]);
  });

  it('is in the units of the interface when that is scaled', () => {
    const { ui, log } = pile(WHEEL);
    ui.engine.scale = 2;
    ui.engine.deliver({ type: 'wheel', x: 90, y: 90, dx: 10, dy: 30 });
    expect([log, ui.engine.events.pointerPosition]).toMatchObject([['a wheelScrolled 5,15'], { x: 45, y: 45 }]);
  });

  it('sets the input mode, unless it is a lone modifier or a release', () => {
    const events = new EventDispatcher();
    const steps: [RawInput, string][] = [
      [{ type: 'keydown', key: 'Shift' }, 'mouse'],
      [{ type: 'keyup', key: 'x' }, 'mouse'],
      [{ type: 'keydown', key: 'AltGraph' }, 'keyboard'],
      [{ type: 'gamepaddown', button: 'A' }, 'gamepad'],
      [{ type: 'pointerup', ...ON }, 'gamepad'],
      [{ type: 'pointermove', pointer: 'pen', ...ON }, 'touch'],
      [{ type: 'wheel', dx: 0, dy: 1, ...ON }, 'mouse'],
    ];
    for (const [event, mode] of steps) {
      events.dispatch(event);
      expect(events.inputMode, JSON.stringify(event)).toBe(mode);
    }
  });

  it('tells everybody of a new mode, once', () => {
    const { events, log } = pile(INPUT_MODE_CHANGE, INPUT_MODE_CHANGE);
    for (const key of 'xy') events.dispatch({ type: 'keydown', key });
    expect(log).toEqual(['b inputModeChanged keyboard', 'a inputModeChanged keyboard']);
  });

  it('is taken by a handler that throws, and passes a receiveEvent that throws', () => {
    const { b, log, errors, down } = pile(LCLICK, LCLICK);
    b.on.clickPressed = fail;
    down(10);
    b.receiveEvent = fail;
    b.bringToFront();
    down(10);
    expect([log, errors.length]).toEqual([['b clickPressed', 'b clickCancel', 'a clickPressed'], 2]);
  });

  it('passes a receiver that leaves while it is being asked', () => {
    const { b, log, down } = pile(LCLICK, LCLICK);
    b.receiveEvent = () => {
      b.disable();
      return true;
    };
    b.bringToFront();
    down(10);
    expect(log).toEqual(['a clickPressed']);
  });

  it('refuses a negative time', () => {
    expect(codeOf(() => new EventDispatcher().dispatchTimer(-1))).toBe('INVALID_NUMBER');
  });
});

describe('a hit', () => {
  it('is found by receiverAt without a handler, also on a widget that is new', () => {
    const { events, window, log } = pile(LCLICK);
    const fresh = new Probe(log, 'fresh', LCLICK, { parent: window });
    expect(events.receiverAt(ON, LCLICK)).toBe(fresh);
    expect([events.receiverAt({ x: 60, y: 10 }, LCLICK), log]).toEqual([undefined, []]);
    expect(new EventDispatcher().receiverAt(ON, LCLICK)).toBeUndefined();
  });

  it('counts the left and top edges of a clip as inside, and the others as outside', () => {
    const { ui } = mount(() =>
      new Widget({ x: 20, y: 20, width: 10, height: 10, clip: true }).build(
        () => new Probe([], 'a', LCLICK, { x: -20, y: -20 }),
      ),
    );
    const hits = (x: number, y: number) => ui.engine.events.receiverAt({ x, y }, LCLICK) !== undefined;
    expect([hits(20, 20), hits(29, 29)]).toEqual([true, true]);
    expect([hits(19, 25), hits(25, 19), hits(30, 25), hits(25, 30)]).toEqual([false, false, false, false]);
  });

  it('is found in a crowd after hitBounds is withdrawn', () => {
    const { ui, made } = mount(() => {
      const lure = Object.assign(new Widget({ used: LCLICK }), {
        hitBounds: { x: 0, y: 0, width: 5, height: 5 } as object | undefined,
        receiveEvent: () => true,
      });
      for (let at = 0; at < 40; at++) new Widget({ x: at * 5, y: 10, width: 5, height: 5, used: LCLICK });
      return lure;
    });
    made.hitBounds = undefined;
    made.redraw();
    for (let at = 0; at < 20; at++) {
      expect(ui.engine.events.receiverAt({ x: 300 - at * 30, y: 200 }, LCLICK)).toBe(made);
    }
  });

  it('on a blocker goes on to the view that it scrolls in, for the wheel and a pan only', () => {
    const log: string[] = [];
    const { ui } = mount(() =>
      new Probe(log, 'outer', WHEEL, { clip: true }).build(() =>
        Object.assign(new Probe(log, 'view', WHEEL | GESTURE | MOVE, { clip: true }), {
          passes: ['wheelScrolled'],
        }).build(() => new Widget({ width: 50, height: 50, blocksPointer: true })),
      ),
    );
    ui.engine.events.dispatchMouseMoved(ON);
    ui.engine.events.dispatchMouseScrolled(ON, 0, 1);
    ui.engine.events.dispatch({ type: 'pointerdown', button: 'middle', ...ON });
    ui.engine.events.dispatchMouseMoved({ x: 30, y: 10 });
    expect(log.slice(0, 3)).toEqual(['view wheelScrolled 0,1', 'outer wheelScrolled 0,1', 'view gesture true']);
  });
});

describe('hover', () => {
  it('skips a receiver that the end of the last hover has taken away', () => {
    const { a, b, log, move } = pile(HOVER, HOVER);
    b.moveTo(100, 0);
    move(10);
    a.on.hover = () => b.disable();
    move(110);
    expect(log).toEqual(['a hover true', 'a hover false']);
  });

  it('gives the host the cursor of what is hovered', () => {
    const { ui, a, move } = pile(HOVER);
    const cursors: unknown[] = [];
    Object.assign(ui.host, { present: ({ cursor }: { cursor?: string }) => cursors.push(cursor) });
    a.cursor = 'grab';
    for (const x of [10, 60]) {
      move(x);
      ui.engine.frame(0);
    }
    expect(cursors).toEqual(['grab', undefined]);
  });
});

describe('a contact', () => {
  it('is told from another of the same id by its kind', () => {
    const { log, down, move, up } = pile(LCLICK | DRAG);
    down(10);
    move(20, finger());
    up(10, finger());
    expect(log).toEqual(['a clickPressed']);
  });

  it('is cancelled alone when the cancel names it, and the game hears only of its own', () => {
    const { events, b, log, down } = pile(LCLICK, LCLICK);
    b.moveTo(100, 0);
    for (const id of [0, 1, 2]) down(10 + id * 100, finger(id));
    const cancel = (more: object) => events.dispatch({ type: 'pointercancel', ...more });
    expect([cancel({ pointer: 'mouse' }), cancel(finger(1)), cancel(finger(2))]).toEqual([true, true, false]);
    expect(log).toEqual(['a clickPressed', 'b clickPressed', 'b clickCancel']);
  });

  it('makes a double tap within twenty pixels, whoever else leaves the lists meanwhile', () => {
    const { a, b, log, down, up } = pile(LCLICK | DOUBLECLICK | TIME, LCLICK);
    b.moveTo(100, 0);
    down(10, finger());
    up(10, finger());
    b.disable();
    a.removeUsedEvents(TIME);
    down(30, finger());
    expect(log.at(-1)).toBe('a clickDouble');
  });

  it('makes no double click on a receiver that stopped listening in between', () => {
    const { a, log, down, up } = pile(LCLICK | DOUBLECLICK);
    down(10);
    up(10);
    a.disable();
    a.enable();
    down(10);
    expect(log.at(-1)).toBe('a clickPressed');
  });

  it('is swallowed by a widget that greys itself as the press focuses it', () => {
    const { b, log, down } = pile(LCLICK, LCLICK);
    b.focusable = true;
    b.focusChanged = () => b.setInputEnabled(false);
    expect([down(10), log]).toEqual([true, []]);
  });

  it('stays a press when it rests where there is no popup', () => {
    const { events, log, down, up } = pile(LCLICK);
    down(10, finger());
    events.dispatchTimer(600);
    up(10, finger());
    expect(log).toEqual(['a clickPressed', 'a clickReleased']);
  });

  it('opens no second popup on a receiver that shows one, nor one behind it', () => {
    const { events, log, down } = pile(SHOW_POPUP, SHOW_POPUP);
    down(10, { button: 'right' });
    down(10, finger());
    events.dispatchTimer(500);
    expect(log).toEqual(['b showPopupWindow']);
  });

  it.each([
    ['left', LCLICK, DRAG, 'mouseDragged'],
    ['right', SHOW_POPUP, DRAG_POPUP, 'mouseDraggedPopup'],
  ])('of the %s button drags its holder, or else what is in front of that', (button, press, drag, handler) => {
    const dragged = (...masks: number[]) => {
      const { log, down, move } = pile(...masks);
      down(10, { button });
      move(30);
      return log.slice(1);
    };
    expect(dragged(press | drag, drag)).toEqual([`a ${handler} 20,0`]);
    expect(dragged(press, drag)).toEqual([`b ${handler} 20,0`]);
  });

  it('drags or pans by which of the two is in front', () => {
    const outcome = (...masks: number[]) => {
      const { log, down, move } = pile(...masks);
      down(10, finger());
      move(30, finger());
      return log;
    };
    expect(outcome(GESTURE, DRAG)).toEqual(['b mouseDragged 20,0']);
    expect(outcome(DRAG, GESTURE)).toEqual(['b gesture true', 'b gesturePanning 20,0']);
  });

  it('keeps its pan when others leave the lists, or its receiver leaves another', () => {
    const { a, b, log, down, move } = pile(TIME, GESTURE | TIME | MOVE);
    down(10, finger());
    a.disable();
    b.removeUsedEvents(MOVE);
    move(30, finger());
    a.enable();
    a.disable();
    b.removeUsedEvents(TIME);
    move(35, finger());
    expect(log).toEqual(['b gesture true', 'b gesturePanning 20,0', 'b gesturePanning 5,0']);
  });

  it('starts no pan behind the receiver that it went down on, once that has left', () => {
    const { b, log, down, move } = pile(GESTURE, GESTURE);
    down(10, finger());
    b.disable();
    move(30, finger());
    expect(log).toEqual([]);
  });

  it('makes no pinch with a mouse', () => {
    const panning = pile(GESTURE);
    panning.down(10, finger());
    panning.down(30, { button: 'middle' });
    expect(panning.log).toEqual([]);
  });
});

describe('a key', () => {
  const key = (type: 'keydown' | 'keyup', more = {}) => ({ type, key: 'Enter', ...more }) as const;

  it('is released by name when only one of its events has a code', () => {
    const { events } = pile();
    expect([events.dispatch(key('keydown', { code: 'Enter' })), events.dispatch(key('keyup'))]).toEqual([false, false]);
  });

  it('whose press was never seen is released down the list, and a known one only to its taker', () => {
    const { events, a, log } = pile(KEY_NAME);
    events.dispatch(key('keyup'));
    a.passes = ['keyNamePressed'];
    events.dispatch(key('keydown'));
    events.dispatch(key('keyup'));
    expect(log).toEqual(['a keyNameReleased Enter', 'a keyNamePressed Enter']);
  });

  it('is offered once to each, in the order of the two lists together', () => {
    const { events, window, a, b, log } = pile(KEYBOARD, KEY_NAME);
    const c = new Probe(log, 'c', KEYBOARD, { parent: window });
    for (const probe of [a, b, c]) probe.passes = ['keyPressed', 'keyNamePressed'];
    events.dispatch(key('keydown'));
    a.focus();
    events.dispatch(key('keydown'));
    expect(log.map((line) => line[0]).join('')).toBe('cbaacb');
  });

  it('repeats on after a receiver that passed it has left', () => {
    const { events, b, log } = pile(KEY_NAME, KEY_NAME);
    b.passes = ['keyNamePressed'];
    b.on.keyNamePressed = () => b.disable();
    events.dispatch(key('keydown'));
    events.dispatch(key('keydown', { repeat: true }));
    expect(log.map((line) => line[0]).join('')).toBe('baa');
  });

  it('has default names for paging, tabs and the menu', () => {
    expect(new KeyMap().toJSON()).toMatchObject({
      pageUp: ['PageUp', 'GamepadLT'],
      pageDown: ['PageDown', 'GamepadRT'],
      home: ['Home'],
      end: ['End'],
      nextTab: ['Ctrl+PageDown', 'GamepadRB', 'Alt+PageDown'],
      previousTab: ['Ctrl+PageUp', 'GamepadLB', 'Alt+PageUp'],
      menu: ['ContextMenu', 'Shift+F10', 'GamepadY'],
    });
  });

  it('is bound with Shift if it is the space bar, and never to a number', () => {
    expect(new KeyMap({ back: 'shift+space' }).keysFor('back')).toEqual(['Shift+Space']);
    expect(codeOf(() => new KeyMap({ first: 1 as never }))).toBe('BAD_KEY_BINDING');
  });
});

it('tells the loser of the focus before the winner, and sends compositions to the winner', () => {
  const { events, a, b, log } = pile(TEXTINPUT, TEXTINPUT);
  for (const probe of [a, b]) probe.focusChanged = (on) => void log.push(`${probe.name} focus ${on}`);
  a.focus();
  b.focus();
  events.dispatch({ type: 'composition', text: 'か' });
  expect(log).toEqual(['a focus true', 'a focus false', 'b focus true', 'b textEdited か']);
});
