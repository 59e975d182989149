import {
  Button,
  Column,
  type Engine,
  Inspector,
  Label,
  Panel,
  Picture,
  Row,
  SafeArea,
  ScrollView,
  Select,
  Switch,
  Tabs,
  type Widget,
  WindowBase,
} from 'banneret';
import { WarCouncil } from '../screens/arabic';
import { ChatBox } from '../screens/chat-box';
import { Frontier } from '../screens/frontier';
import { Hud } from '../screens/hud';
import { icons } from '../screens/icons';
import { Inventory } from '../screens/inventory';
import { MainMenu } from '../screens/main-menu';
import { QuestLog } from '../screens/quest-log';
import { Settings } from '../screens/settings';
import { switchTheme, THEMES, themeName } from '../screens/themes';
import { GAME_CONTROLS, GAME_OPENERS } from './game-controls';
import { MORE } from './more';
import { motionSpecimens } from './motion';
import { pixelTheme } from './pixel-theme';
import { MESSAGES, OPENERS } from './popups';
import { skinnedTheme } from './skinned-theme';
import { CONTAINERS, CONTROLS, DISPLAYS, type Specimens } from './specimens';
import { STYLES } from './styles';

const SCREENS: Readonly<Record<string, (engine: Engine) => void>> = {
  'Main menu': (engine: Engine): void => engine.windows.pushWindow(new MainMenu()),
  Settings: (engine: Engine): void => engine.windows.pushWindow(new Settings(engine)),
  Inventory: (engine: Engine): void => engine.windows.pushWindow(new Inventory()),
  'Quest log': (engine: Engine): void => engine.windows.pushWindow(new QuestLog()),
  Arabic: (engine: Engine): void => engine.windows.pushWindow(new WarCouncil()),
  Frontier: (engine: Engine): void => engine.windows.pushWindow(new Frontier()),
  HUD: (engine: Engine): void => engine.windows.pushWindow(new Hud()),
};

function chatBox(): Widget {
  const chat = new ChatBox((text) => chat.add('You', text), { width: 320 });
  chat.add('Maud', 'Riders on the north road.', 'success');
  return chat;
}

/** A scrolling page with one captioned card for each specimen. */
function page(specimens: Specimens): void {
  using _ = new Row({
    parent: new ScrollView({ orientation: 'vertical' }),
    wrap: true,
    gap: 12,
    padding: { top: 12 },
  }).construction();
  for (const [text, create] of Object.entries(specimens)) {
    using _card = new Column({
      parent: new Panel({ padding: 12, grow: 1, shrink: 0, maxWidth: '100%' }),
      anchor: 'fill',
      minWidth: 168,
      gap: 8,
      align: 'start',
    }).construction();
    new Label({ text, color: 'textMuted', fontSize: 12 });
    create();
  }
}

/** Every control, live, with the popups, the dialogs and the example screens a click away. */
export class GalleryWindow extends WindowBase {
  readonly #themes: Select;
  #inspector: Inspector | undefined;

  constructor() {
    super({ background: 'background' });
    const style = {
      anchor: { top: 0, bottom: 0, centerX: 0 },
      width: '100%',
      maxWidth: 1400,
      padding: 16,
      '@width<700, @height<440': { padding: 8 },
    };
    using _ = new Column({ parent: new SafeArea({ parent: this }), gap: 8, style }).construction();
    const top = new Row({ gap: 8, wrap: true, justify: 'between' });
    new Row({ parent: top, gap: 8, align: 'center' }).build(() => {
      new Picture({ image: icons.shield, width: 32, height: 32 });
      new Label({ text: 'Banneret', heading: 1 });
    });
    const header = new Row({ parent: top, gap: 8, align: 'center', maxWidth: '100%' });
    const options = [...Object.keys(THEMES), 'Skinned', 'Pixel'];
    this.#themes = new Select({
      parent: header,
      ariaLabel: 'Look',
      shrink: 1,
      minWidth: 0,
      options,
      onChange: (name: string) => this.#restyle(name),
    });
    new Switch({ parent: header, text: 'Greyed', onChange: (on) => tabs.setInputEnabled(!on) });
    new Button({ parent: header, text: 'Inspect', onClick: () => this.#inspect() });
    const tabs = new Tabs({
      name: 'pages',
      options: ['Controls', 'Content', 'Styles', 'Popups', 'Motion', 'Game', 'More', 'Screens'],
      grow: 1,
      height: 0,
    }).build(() => {
      page(CONTROLS);
      page({ ...CONTAINERS, ...DISPLAYS });
      page(STYLES);
      page({ ...OPENERS, Messages: (): Widget => this.#buttons(MESSAGES) });
      page(motionSpecimens(() => this.engine));
      page({ ...GAME_CONTROLS, ...GAME_OPENERS });
      page(MORE);
      page({ Windows: (): Widget => this.#buttons(SCREENS), 'Chat box': chatBox });
    });
  }

  override activate(): void {
    super.activate();
    if (this.engine)
      this.#themes.value = themeName(this.engine) ?? (this.engine.theme.bitmapFont ? 'Pixel' : 'Skinned');
  }

  override dispose(): void {
    this.#inspector?.dispose();
    super.dispose();
  }

  #buttons(actions: Readonly<Record<string, (engine: Engine) => unknown>>): Widget {
    return new Column({ width: 168, gap: 8 }).build(() => {
      for (const [text, act] of Object.entries(actions))
        new Button({ text, onClick: () => this.engine && act(this.engine) });
    });
  }

  #restyle(name: string): void {
    if (this.engine)
      switchTheme(this.engine, THEMES[name] ?? (name === 'Pixel' ? pixelTheme : skinnedTheme)(this.engine.host));
  }

  #inspect(): void {
    this.#inspector?.dispose();
    this.#inspector = this.engine && new Inspector({ engine: this.engine, flashDamage: false });
  }
}
