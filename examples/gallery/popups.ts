import {
  alert,
  Button,
  Column,
  ContextMenu,
  confirm,
  type Engine,
  HoldPopup,
  Label,
  type LinkTooltips,
  type MarkupTags,
  type MenuOptions,
  prompt,
  RichLabel,
  Row,
  revealText,
  Toast,
  Tooltip,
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

const TAGS: MarkupTags = {
  title: { fontSize: 20, bold: true },
  harm: { color: 'danger', bold: true },
  pause: (ms) => ({ pause: Number(ms) }),
};
const prose = (text: string): RichLabel => new RichLabel({ text, wrap: true, tags: TAGS, tooltips: GLOSSARY });
const GLOSSARY: LinkTooltips = {
  burn: () => prose('[harm]2[/harm] a turn, unless [link=wet]Wet[/link].'),
  wet: 'Lasts until noon.',
};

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
  'Nested tooltips': (): Widget =>
    new Button({ text: 'Fire arrow', color: 'warning', fontSize: 18 }).build(
      () =>
        new Tooltip({
          content: () => prose('[title]Fire arrow[/title]\nDeals [harm]6[/harm] and [link=burn]Burn[/link].'),
        }),
    ),
  'Tooltip, greyed': (): Widget => new Button({ text: 'Upgrade', inputEnabled: false, tooltip: 'Needs 200 gold.' }),
  'Revealed text': (): Widget =>
    new Column({ width: 220, gap: 8, align: 'start' }).build(() => {
      new Button({ text: 'Knock', onClick: () => revealText(line, { punctuationPause: 200 }) });
      const line = prose('[title]Halt![/title] Who goes there?[pause=500] Speak, or [harm]burn[/harm].');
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
