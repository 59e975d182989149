import { describe, expect, it } from 'vitest';
import { Gamepads, type PadState } from './gamepads';

const pad = (axes: number[], ...pressed: number[]): PadState => ({
  mapping: 'standard',
  axes,
  buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) })),
});

function poller() {
  const gamepads = new Gamepads();
  return (now: number, ...pads: (PadState | null)[]) => {
    const events: string[] = [];
    gamepads.poll(pads, now, (event: any) => {
      events.push(`${event.pad} ${event.button} ${event.repeat ? 'repeat' : event.type.slice('gamepad'.length)}`);
    });
    return events;
  };
}

describe('Gamepads', () => {
  it('names the standard buttons, and does not repeat them', () => {
    const poll = poller();
    expect(poll(0, pad([], 0, 9, 16))).toEqual(['0 A down', '0 Start down']);
    expect(poll(5000, pad([], 0))).toEqual(['0 Start up']);
  });

  it('ignores a stick in its dead zone, and does not flutter at the edge', () => {
    const poll = poller();
    const events = [0.45, 0.55, 0.45, 0.55, 0.25].map((x) => poll(0, pad([x, 0])));
    expect(events).toEqual([[], ['0 Right down'], [], [], ['0 Right up']]);
  });

  it('presses only the stronger direction of a diagonal', () => {
    expect(poller()(0, pad([-0.6, -0.8]))).toEqual(['0 Up down']);
  });

  it('repeats a direction after 400 ms, and then every 100', () => {
    const poll = poller();
    const events = [0, 399, 400, 499, 500].map((now) => poll(now, pad([], 13)));
    expect(events).toEqual([['0 Down down'], [], ['0 Down repeat'], [], ['0 Down repeat']]);
  });

  it('releases what an unplugged pad held, and tells pads apart', () => {
    const poll = poller();
    expect(poll(0, null, pad([], 1))).toEqual(['1 B down']);
    expect(poll(1, pad([], 1))).toEqual(['0 B down', '1 B up']);
  });

  it('ignores a pad whose mapping is unknown', () => {
    expect(poller()(0, { ...pad([1, 0], 0), mapping: '' })).toEqual([]);
  });
});
