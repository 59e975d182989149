import {
  alert,
  Button,
  Column,
  ContextMenu,
  confirm,
  type Engine,
  HoldPopup,
  Label,
  type MenuOptions,
  prompt,
  Row,
  Toast,
  type Widget,
} from 'banneret';
import { icons } from '../screens/icons';
import { type Specimens, slot } from './specimens';

const MENU: MenuOptions['items'] = [
  { text: 'Rally here', icon: icons.banner, hint: 'R' },
  { text: 'Keep watch', checked: true },
  'separator',
  { text: 'Disband', inputEnabled: false },
];

/** Controls that open something when they are hovered, held or dragged. */
export const OPENERS = {
  Tooltip: (): Widget => new Button({ text: 'Rest here', tooltip: 'Heals 20, and ends the day.' }),
  ContextMenu: (): Widget => new Button({ text: 'Right-click' }).build(() => new ContextMenu({ items: MENU })),
  HoldPopup: (): Widget =>
    new Button({ text: 'Hold the right button' }).build(() => {
      new HoldPopup({
        content: () => {
          using _ = new Column({ gap: 4 }).construction();
          new Label({ text: 'Pikeman', heading: 3 });
          new Label({ text: 'Attack 4, defence 5', color: 'textMuted' });
        },
      });
    }),
  'Drag and drop': (): Widget =>
    new Row({ gap: 12 }).build(() => {
      slot({ text: 'Sword', icon: icons.sword });
      slot();
      slot(undefined, () => false);
    }),
} satisfies Specimens;

/** What a program opens by itself. */
export const MESSAGES = {
  Toasts: (engine: Engine): void => {
    new Toast({ engine, text: 'A new week begins.' });
    new Toast({ engine, text: 'The game is saved.', variant: 'success' });
    new Toast({ engine, text: 'Food is running low.', variant: 'warning' });
    new Toast({ engine, text: 'The keep has fallen.', variant: 'danger' });
  },
  alert: (engine: Engine): unknown => alert(engine, 'The river has frozen.'),
  confirm: (engine: Engine): unknown =>
    confirm(engine, { title: 'Disband', text: 'Send 12 pikemen home?', okText: 'Disband', variant: 'danger' }),
  prompt: (engine: Engine): unknown => prompt(engine, { text: 'Who leads the army?', value: 'Aldric' }),
};
