import { Button, bind, Pane, type Rect, type Widget } from 'banneret';
import { bag, chat, colonist, work } from './colonists';
import { type Game, recall, remember } from './game';
import { ICONS } from './icons';
import { isPhone } from './layout';
import { ledger } from './ledger';
import { capital } from './pieces';
import { research } from './research';

const CONTENTS = { bag, colonist, chat, research, work, ledger };

/** The bounds in a stored value, if it has any. A pane keeps itself on the screen. */
function boundsIn(stored: unknown): Rect | undefined {
  const { x, y, width, height } = Object(stored);
  const isSound = [x, y, width, height].every((value) => typeof value === 'number' && value >= 0 && value < 1e5);
  return isSound ? { x, y, width, height } : undefined;
}

/** Builds each pane where the player left it, with its button in the dock. A phone has room for one at a time. */
export function buildPanes(game: Game, dock: Widget): Pane[] {
  const panes = (Object.keys(CONTENTS) as (keyof typeof CONTENTS)[]).map((name) => {
    const [title, bounds] = [capital(name), boundsIn(recall(game, name))];
    const onBoundsChange = (now: Rect): void => remember(game, name, now);
    const pane = new Pane({ ...bounds, style: name, title, resizable: true, visible: false, onBoundsChange });
    // A pane is filled when it is first opened, so that the game starts without the tree's 150 nodes.
    let isFilled = false;
    const onChange = (on: boolean): void => {
      for (const other of isPhone(game.engine.stage) ? panes : [pane]) other.close();
      if (!on) return;
      if (!isFilled) pane.build(() => CONTENTS[name](game));
      isFilled = true;
      pane.open();
    };
    const look = { style: 'tool', icon: ICONS[name], tooltip: title };
    bind(new Button({ ...look, parent: dock, shortcut: name, toggle: true, onChange }), { checked: () => pane.isOpen });
    return pane;
  });
  return panes;
}
