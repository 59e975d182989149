import { Button, Grid, ScrollView, setFocusNeighbors, setFocusWrap, type Widget } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

/** a b c over d e, with z below the group. */
function keypad() {
  const keys: Record<string, Button> = {};
  const key = (text: string, y?: number) => Object.assign(keys, { [text]: new Button({ text, y, width: 40 }) });
  const { ui, made } = mount(() => {
    const group = new Grid({ columns: [40, 40, 40], gap: 4 }).build(() => [...'abcde'].map((text) => key(text)));
    key('z', 200);
    return group;
  });
  const walk = (from: string, ...ways: string[]) => {
    keys[from]!.focus();
    return ways
      .map((way) => {
        ui.press(way.endsWith('Tab') ? way : `Arrow${way}`);
        return (ui.engine.events.focused as Button).text;
      })
      .join('');
  };
  return { group: made as Widget, keys: keys as any, walk };
}

describe('setFocusNeighbors', () => {
  it('overrides only the moves that it names, until it is called again', () => {
    const { keys, walk } = keypad();
    setFocusNeighbors(keys.a, { left: keys.z, right: null, next: keys.e });
    // A view brings rules of its own, which must not displace these.
    new ScrollView();
    expect(['Left', 'Right', 'Down', 'Tab', 'Shift+Tab'].map((way) => walk('a', way)).join('')).toBe('zadez');
    setFocusNeighbors(keys.a);
    expect(walk('a', 'Right')).toBe('b');
  });

  it('passes over a neighbour that is greyed out, and ends a ring of them', () => {
    const { keys, walk } = keypad();
    setFocusNeighbors(keys.a, { right: keys.e });
    setFocusNeighbors(keys.e, { right: keys.z });
    setFocusNeighbors(keys.z, { right: keys.e });
    keys.e.setInputEnabled(false);
    expect(walk('a', 'Right')).toBe('z');
    keys.z.dispose();
    expect(walk('a', 'Right')).toBe('b');
  });

  it('leads into a group, and out of one only where the group ends', () => {
    const { group, keys, walk } = keypad();
    setFocusNeighbors(group, { right: keys.z, down: null });
    setFocusNeighbors(keys.z, { up: group });
    expect(walk('b', 'Right', 'Right', 'Up', 'Down', 'Down')).toBe('czadd');
  });

  it('refuses what is no move, and what is no widget', () => {
    const { a } = keypad().keys;
    expect(() => setFocusNeighbors(a, { top: a } as any)).toThrow(/"top" for a move of the focus; use up/);
    expect(() => setFocusNeighbors(a, { up: 'b' } as any)).toThrow(/"b" for its neighbour up; give a widget/);
  });
});

describe('setFocusWrap', () => {
  it('comes round in the same row or column', () => {
    const { group, walk } = keypad();
    setFocusWrap(group);
    expect(walk('b', 'Right', 'Right', 'Left', 'Left', 'Up', 'Down')).toBe('cacbeb');
  });

  it('lets the focus leave along the other axis, and by Tab', () => {
    const { group, walk } = keypad();
    setFocusWrap(group, 'horizontal');
    expect([walk('a', 'Left'), walk('d', 'Down'), walk('e', 'Tab')]).toEqual(['c', 'z', 'z']);
  });
});
