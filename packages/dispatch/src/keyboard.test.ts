import { Events, formatBinding, KeyMap, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe } from '../../../test/test-support/probe';
import { seeded } from '../../../test/test-support/random';
import { codeOf, mount } from '../../../test/test-support/screen';

const { KEYBOARD, KEY_NAME, TEXTINPUT } = Events;
const key = (name: string, more = {}) => ({
  key: name,
  code: '',
  ctrl: false,
  shift: false,
  alt: false,
  meta: false,
  repeat: false,
  ...more,
});

function scene(...used: number[]) {
  const log: string[] = [];
  const create = () => used.map((mask, at) => new Probe(log, 'abc'[at]!, mask));
  return {
    ...mount(create, {
      keys: { endTurn: ['e', 'GamepadStart'] },
      onUnhandled: (event) => log.push(`game ${event.type}`),
    }),
    log,
  };
}

describe('keys', () => {
  it('go to the focus first, then down the list, past greyed receivers', () => {
    const { ui, made, log } = scene(KEYBOARD, KEYBOARD, KEYBOARD);
    made[0]!.focus();
    made[0]!.passes = ['keyPressed'];
    made[2]!.setInputEnabled(false);
    ui.press('e');
    expect(log).toEqual(['a keyPressed endTurn', 'b keyPressed endTurn', 'b keyReleased endTurn']);
  });

  it('ask whatever is in front first, by key or by name', () => {
    const { ui, made, log } = scene(KEYBOARD, KEY_NAME, KEYBOARD);
    made[2]!.passes = ['keyPressed'];
    ui.press('e');
    expect(log).toEqual(['c keyPressed endTurn', 'b keyNamePressed e', 'b keyNameReleased e']);
  });

  it('from a gamepad are shortcuts only', () => {
    const { ui, log } = scene(KEYBOARD, KEY_NAME);
    ui.gamepad('Start');
    expect(log).toEqual(['a keyPressed endTurn', 'a keyReleased endTurn']);
  });

  it('that the game got stay with the game, repeats and release too', () => {
    const { ui, made, log } = scene(0);
    ui.keyDown('e');
    made[0]!.addUsedEvents(KEYBOARD);
    ui.keyDown('e', true);
    ui.keyUp('e');
    ui.keyUp('x');
    expect(log).toEqual(['game keydown', 'game keydown', 'game keyup']);
  });

  it('that opened a window do not repeat into it', () => {
    const { ui, made, log } = scene(KEYBOARD);
    made[0]!.on.keyPressed = () =>
      ui.engine.windows.pushWindow(new WindowBase().build(() => new Probe(log, 'dialog', KEYBOARD)));
    ui.keyDown('Enter');
    ui.keyDown('Enter', true);
    ui.keyUp('Enter');
    expect(log).toEqual(['a keyPressed accept']);
  });

  it('are matched to their release by place, and released when the page loses focus', () => {
    const { ui, log } = scene(KEY_NAME);
    ui.send(
      { type: 'keydown', key: '!', code: 'Digit1' },
      { type: 'keydown', key: 'w' },
      { type: 'keyup', key: '1', code: 'Digit1' },
      { type: 'blur' },
    );
    expect(log.slice(2)).toEqual(['a keyNameReleased 1', 'a keyNameReleased w', 'game blur']);
  });

  it('give text to the focused widget only', () => {
    const { ui, made, log } = scene(TEXTINPUT, TEXTINPUT);
    ui.send({ type: 'text', text: 'x' });
    made[0]!.focus();
    ui.send({ type: 'composition', text: 'y' }, { type: 'text', text: 'z' });
    expect(log).toEqual(['game text', 'a textEdited y', 'a textInputted z']);
  });
});

describe('the key map', () => {
  it('ignores letter case and the order of modifiers, and Shift on symbols', () => {
    const map = new KeyMap({ redo: 'shift+CTRL+z', zoom: '+', jump: 'space' });
    expect(map.shortcutsFor(key('Z', { ctrl: true, shift: true }))).toEqual(['redo']);
    expect(map.shortcutsFor(key('z', { ctrl: true }))).toEqual([]);
    expect(map.shortcutsFor(key('+', { shift: true }))).toEqual(['zoom']);
    expect(map.shortcutsFor(key(' '))).toEqual(['accept', 'jump']);
    expect(formatBinding(key('z', { meta: true, alt: true }))).toBe('Alt+Meta+Z');
  });

  it('rebinds, unbinds, and comes back from JSON', () => {
    const map = new KeyMap({ endTurn: 'e' });
    map.bind('endTurn', ['F2']);
    map.bind('cancel', []);
    const copy = new KeyMap(JSON.parse(JSON.stringify(map)));
    expect([copy.keysFor('endTurn'), copy.shortcutsFor(key('Escape')), copy.keysFor('none')]).toEqual([['F2'], [], []]);
  });

  it('changes nothing when one binding is bad', () => {
    const map = new KeyMap();
    expect(codeOf(() => map.load({ accept: 'x', cancel: 'Ctrl+' }))).toBe('BAD_KEY_BINDING');
    expect(codeOf(() => map.load(null as any))).toBe('BAD_KEY_BINDING');
    expect(map.keysFor('accept')).toEqual(['Enter', 'Space', 'GamepadA']);
  });

  it('either refuses random bindings or reads back what it stored', () => {
    const { int, pick } = seeded(1);
    const parts = [
      'Ctrl+',
      'shift+',
      '+',
      'a',
      'É',
      'ß',
      'İ',
      '😀',
      'F5',
      ' ',
      '\n',
      '\0',
      '__proto__',
      'Space',
      5,
      null,
      {},
    ];
    const outcomes = new Set<unknown>();
    for (let round = 0; round < 3000; round++) {
      const binding: any = round % 9 ? Array.from({ length: int(0, 4) }, () => pick(parts)).join('') : pick(parts);
      const map = new KeyMap();
      outcomes.add(codeOf(() => map.bind(String(pick(parts)), [binding])));
      expect(new KeyMap(JSON.parse(JSON.stringify(map))).toJSON()).toEqual(map.toJSON());
    }
    expect(outcomes).toEqual(new Set([undefined, 'BAD_KEY_BINDING']));
  });
});

it.each([
  ['Shift', 'shift', 'Shift+Shift'],
  ['Control', 'ctrl', 'ctrl+control'],
  ['Alt', 'alt', 'Alt+Alt'],
  ['Meta', 'meta', 'Meta+Meta'],
])('matches %s alone as a browser sends it, also in a map that was stored with its own flag', (name, flag, stored) => {
  const map = new KeyMap({ plain: name, stored });
  expect(formatBinding(key(name, { [flag]: true }))).toBe(name);
  expect(map.shortcutsFor(key(name, { [flag]: true }))).toEqual(['plain', 'stored']);
  expect(map.shortcutsFor(key(name))).toEqual(['plain', 'stored']);
});

it("knows a letter or a digit by its place while a Mac's Option key changes it, but not under AltGr", () => {
  const map = new KeyMap({ army: 'Alt+A', enemy: 'Alt+E', first: 'Alt+1', both: 'Ctrl+Alt+A' });
  const found = (name: string, code: string, more = {}) => map.shortcutsFor(key(name, { code, alt: true, ...more }));
  expect([found('å', 'KeyA'), found('Dead', 'KeyE'), found('¡', 'Digit1')]).toEqual([['army'], ['enemy'], ['first']]);
  expect([found('q', 'KeyA'), found('ą', 'KeyA', { ctrl: true })]).toEqual([[], []]);
});
