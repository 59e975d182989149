import { Button } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

const square = (ctx, width, height) => {
  ctx.fillStyle = '#ff0000';
  ctx.fillRect(0, 0, width, height);
};

describe('Button', () => {
  it('is clicked by mouse, touch, keyboard and gamepad', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new Button({ text: 'OK', onClick }));
    ui.click(made);
    ui.tap(made);
    ui.press('Tab');
    ui.press('Enter');
    ui.gamepad('A');
    expect(onClick).toHaveBeenCalledTimes(4);
  });

  it('centres an icon that stands alone, and takes its name from the tooltip', () => {
    const { ui, made } = mount(() => new Button({ icon: square, tooltip: 'Sleep' }));
    expect([made.width, made.height]).toEqual([32, 32]);
    expect(pixelAt(ui, 6, 6)).toEqual([255, 0, 0, 255]);
    expect(pixelAt(ui, 25, 25)).toEqual([255, 0, 0, 255]);
    expect(pixelAt(ui, 26, 16)).not.toEqual([255, 0, 0, 255]);
    expect(ui.getByRole('button', { name: 'Sleep' })).toBe(made);
  });

  it('grows to make room for an icon beside its text', () => {
    const { ui, made } = mount(() => new Button({ text: 'Sleep' }));
    const plain = made.width;
    made.icon = square;
    expectEqualsFullRepaint(ui);
    expect(made.width).toBe(plain + 26);
  });

  it('toggles for the player, and silently for the program', () => {
    const onChange = vi.fn();
    const { ui, made } = mount(() => new Button({ text: 'Grid', toggle: true, onChange }));
    ui.click(made);
    expect(ui.getByRole('button', { pressed: true })).toBe(made);
    made.checked = false;
    expect(made.describe().pressed).toBe(false);
    expect(onChange.mock.calls).toEqual([[true]]);
  });

  it('repeats after 400 ms and then every 80 ms, until it is let go', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new Button({ text: '+', repeat: true, onClick }));
    ui.pointerDown(made);
    ui.advance(384);
    expect(onClick).toHaveBeenCalledTimes(1);
    ui.advance(16 + 160);
    expect(onClick).toHaveBeenCalledTimes(4);
    ui.pointerUp(made);
    ui.advance(200);
    expect(onClick).toHaveBeenCalledTimes(4);
  });

  it('leaves no timer when it is disposed while it repeats', () => {
    const { ui, made, window } = mount(() => new Button({ text: '+', repeat: true }));
    ui.pointerDown(made);
    made.dispose();
    expect(window.stage.timerCount).toBe(0);
  });

  it('answers its shortcut without the focus, once for a held key, and not while greyed out', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new Button({ text: 'End turn', shortcut: 'endTurn', onClick }));
    ui.engine.events.keyMap.bind('endTurn', 'e');
    ui.keyDown('e');
    ui.keyDown('e', true);
    ui.keyUp('e');
    made.setInputEnabled(false);
    ui.press('e');
    expect(onClick).toHaveBeenCalledTimes(1);
  });

  it('calls an onChange that is given later', () => {
    const { ui, made } = mount(() => new Button({ text: 'Mute', toggle: true }));
    made.onChange = vi.fn();
    ui.click(made);
    expect(made.onChange).toHaveBeenCalledExactlyOnceWith(true);
  });

  it('refuses an unknown variant', () => {
    expect(codeOf(() => new Button({ variant: 'loud' }))).toBe('INVALID_OPTION');
  });
});
