import { WindowBase } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { applyPack } from '../../../rules/apply-pack';
import { tileOf } from '../../../rules/game-map';
import type { GameState } from '../../../rules/game-state';
import { field, newGame, Table } from '../../../test-support/games';
import { newScreen } from '../../../test-support/screens';
import { MapView } from './map-view';

const largest = newGame({ seats: ['human', 'ai'], settings: { map: { size: 144 } } }).state;
applyPack(largest, { type: 'SetFog', team: largest.players.red!.team, explored: true });

function mount(state: GameState, centre = { x: 70, y: 70, z: 0 }) {
  const ui = newScreen({ width: 560, height: 336 });
  const onChoose = vi.fn();
  const window = new WindowBase();
  const map = new MapView({ parent: window, anchor: 'fill', engine: ui.engine, state, player: 'red', onChoose });
  ui.engine.windows.pushWindow(window);
  map.centreOn(centre);
  const pixels = () => {
    ui.advance(0);
    return Buffer.from(ui.host.context.getImageData(0, 0, 560, 336).data);
  };
  return { ui, map, onChoose, pixels };
}

describe('MapView', () => {
  it('reports the tile that is clicked, but pans for a drag by mouse or finger', () => {
    const { ui, map, onChoose } = mount(largest);
    const middle = { x: 280, y: 168 };
    ui.click({ x: 280 + 56, y: 168 });
    ui.drag(middle, { x: 280 - 112, y: 168 });
    ui.drag(middle, { x: 280, y: 168 + 56 }, { pointer: 'touch' });
    expect(onChoose.mock.calls).toEqual([[{ x: 71, y: 70, z: 0 }]]);
    expect(map.tileAt(middle)).toEqual({ x: 72, y: 69, z: 0 });
  });

  it('zooms about the pointer by wheel and by pinch', () => {
    const { ui, map } = mount(largest);
    const point = { x: 280 + 168, y: 168 + 56 };
    ui.wheel(point, 100);
    expect([map.view.width, map.tileAt(point)]).toEqual([560 / 44, { x: 73, y: 71, z: 0 }]);
    ui.pinch(point, 2);
    expect(map.view.width).toBeLessThan(10);
  });

  it('holds a bounded number of chunks, and reuses them without a trace', () => {
    const { ui, map, pixels } = mount(largest, { x: 10, y: 70, z: 0 });
    const created = vi.spyOn(ui.host, 'createSurface');
    for (let x = 10; x <= 130; x += 5) {
      map.centreOn({ x, y: 70, z: 0 });
      pixels();
    }
    // The walk crosses 27 × 2 chunks of 5 tiles; a view touches 3 × 3 at most, and three views are kept.
    expect(created.mock.calls.filter(([side]) => side === 5 * 56).length).toBeLessThanOrEqual(27);
    expect(pixels().equals(mount(largest, { x: 130, y: 70, z: 0 }).pixels())).toBe(true);
  });

  it('shows no object or hero behind the fog, until the tile is revealed', () => {
    const centre = { x: 11, y: 2, z: 0 };
    const { state } = new Table({
      scenario: field([2, 13], { objects: [{ kind: 'chest', at: [11, 2], gold: 1, experience: 1 }] }),
    });
    const { map, pixels } = mount(state, centre);
    const hidden = pixels();
    expect(hidden.equals(mount(new Table({ scenario: field([2, 40]) }).state, centre).pixels())).toBe(true);
    applyPack(state, { type: 'TilesRevealed', team: state.players.red!.team, tiles: [tileOf(state.map, centre)] });
    map.redraw();
    expect([pixels().equals(hidden), pixels().equals(mount(state, centre).pixels())]).toEqual([false, true]);
  });

  it('lets go of a walk when it is disposed, so that no pack waits for it', async () => {
    const { map } = mount(largest);
    const walk = map.walk(
      'nobody',
      [
        { x: 1, y: 1, z: 0 },
        { x: 2, y: 1, z: 0 },
      ],
      () => true,
    );
    map.dispose();
    await expect(walk).resolves.toBeUndefined();
  });
});
