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
      if (!event.button) return;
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

  it('works a menu with the first stick and the first buttons of a pad that has no mapping', () => {
    const poll = poller();
    const unmapped = (axes: number[], ...pressed: number[]) => ({ ...pad(axes, ...pressed), mapping: '' as const });
    expect(poll(0, unmapped([0, 0], 0, 9, 12))).toEqual(['0 A down']);
    expect(poll(1, unmapped([0, 1]))).toEqual(['0 A up', '0 Down down']);
    expect(poll(500, unmapped([0, 1]))).toEqual(['0 Down repeat']);
  });

  it('does not repeat for a pedal, whose axis rests at one end', () => {
    const poll = poller();
    const pedals = { ...pad([0, -1]), mapping: '' as const };
    expect([0, 500, 1000].flatMap((now) => poll(now, pedals))).toEqual(['0 Up down']);
  });

  it('releases all while it is not listening, and counts a button only once that has been let go', () => {
    const gamepads = new Gamepads();
    const poll = (listening: boolean, state: PadState) => {
      const events: string[] = [];
      gamepads.poll(
        [state],
        0,
        (event: any) => events.push(`${event.button ?? event.tilt.x} ${event.type}`),
        listening,
      );
      return events;
    };
    expect(poll(true, pad([0.2, 0], 1))).toEqual(['0.2 gamepadstick', 'B gamepaddown']);
    expect(poll(false, pad([0.2, 0], 0, 1))).toEqual(['0 gamepadstick', 'B gamepadup']);
    expect(poll(true, pad([], 0, 1))).toEqual([]);
    expect(poll(true, pad([]))).toEqual([]);
    expect(poll(true, pad([], 0))).toEqual(['A gamepaddown']);
  });

  it('reports a stick or a trigger only when it has moved outside its dead zone, and at rest when it is unplugged', () => {
    const gamepads = new Gamepads();
    const poll = (axes?: number[], value = 0) => {
      const events: unknown[] = [];
      const state = axes && { ...pad(axes), buttons: Object.assign([], { 7: { pressed: false, value } }) };
      gamepads.poll([state ?? null], 0, (event: any) => events.push([event.side, event.tilt]));
      return events;
    };
    expect(poll([0.1, -0.05, 0.02, 0], 0.01)).toEqual([]);
    expect(poll([0.1, 0, 0.30004, -1.02], 0.1)).toEqual([
      ['right', { x: 0.3, y: -1 }],
      ['right', 0.1],
    ]);
    expect(poll([0, 0, 0.3, -1], 0.1)).toEqual([]);
    expect(poll()).toEqual([
      ['right', { x: 0, y: 0 }],
      ['right', 0],
    ]);
  });
});
