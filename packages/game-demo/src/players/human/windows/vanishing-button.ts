import { Button, type ButtonOptions, startTimer, Widget } from 'banneret';
import type { SeatContext } from '../seat-context';

/** A little over the longest double click of the common desktops. */
export const DOUBLE_CLICK_MS = 650;

/** Constructs a button that goes away when it is used. The rest of a double click does not reach what lay under it. */
export function showVanishingButton({ engine }: SeatContext, options: ButtonOptions, action: () => void): void {
  const onClick = (): void => {
    const { x, y, width, height } = button.pos;
    const shield = new Widget({ parent: engine.stage.overlay, x, y, width, height, blocksPointer: true });
    startTimer(shield, DOUBLE_CLICK_MS, () => shield.dispose());
    action();
  };
  const button = new Button({ ...options, onClick });
}
