import type { Engine } from 'banneret';
import { MapView } from '../../packages/game-demo/src/players/human/map/map-view';
import type { GameState } from '../../packages/game-demo/src/rules/game-state';
import type { Workload } from './workloads';

export const MAP_TITLE = "Scrolling the game's largest map, with no fog";

/** The game's own map widget, filling the screen and moving 720 pixels a second over land that it has not shown yet. */
export function scrollMap(state: GameState): Workload {
  return {
    title: MAP_TITLE,
    start: (engine: Engine): ((frame: number) => void) => {
      const map = new MapView({ anchor: 'fill', engine, state, player: 'red' });
      map.centreOn({ x: 20, y: 20, z: 0 });
      return (): void => map.scrollBy(10, 7);
    },
  };
}
