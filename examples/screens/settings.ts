import {
  Button,
  Column,
  Dialog,
  type Engine,
  Grid,
  Label,
  RadioGroup,
  RebindButton,
  Select,
  Slider,
  Switch,
  type Theme,
} from 'banneret';
import { addShortcuts, SHORTCUTS } from './shortcuts';
import { switchTheme, THEMES, themeName } from './themes';

const SCALES = [0.75, 1, 1.25].map((value: number): { value: number; text: string } => ({
  value,
  text: `${value * 100}%`,
}));

/** Without the keys of these shortcuts, a player could not get back to the settings. */
const MENU_SHORTCUTS = ['accept', 'cancel', 'next', 'previous', 'up', 'down', 'left', 'right'];

/** Where a game would keep its volume. It outlasts the window. */
const mixer: { volume: number } = { volume: 70 };

/** Every change takes effect at once, on the engine itself. */
export class Settings extends Dialog {
  constructor(engine: Engine, sound: { volume: number } = mixer) {
    super({ title: 'Settings', width: 440, padding: 20 });
    addShortcuts(engine.events.keyMap);
    // A look that is not on the list is added to it, so that the player can go back to it.
    const looks: Record<string, Theme> = themeName(engine) ? THEMES : { ...THEMES, Custom: engine.theme };
    using _ = new Column({ parent: this, anchor: 'fill', gap: 16 }).construction();
    new Grid({ columns: [90, 'grow'], gap: 8 }).build(() => {
      new Label({ text: 'Theme' });
      new Select({
        ariaLabel: 'Theme',
        options: Object.keys(looks),
        value: themeName(engine) ?? 'Custom',
        onChange: (name: string) => switchTheme(engine, looks[name]),
      });
      new Label({ text: 'Scale' });
      new RadioGroup({
        ariaLabel: 'Scale',
        orientation: 'horizontal',
        options: SCALES,
        value: SCALES.find(({ value }) => value === engine.scale)?.value,
        onChange: (scale: number) => (engine.scale = scale),
      });
      new Label({ text: 'Volume' });
      new Slider({
        ariaLabel: 'Volume',
        value: sound.volume,
        step: 5,
        onChange: (volume: number) => (sound.volume = volume),
      });
      new Label({ text: 'Motion' });
      new Switch({
        text: 'Reduce animation',
        checked: engine.reducedMotion,
        onChange: (on) => (engine.reducedMotion = on),
      });
      new Label({ text: 'Keys', heading: 3, columnSpan: 2, height: 32, verticalAlign: 'bottom' });
      for (const { name, text } of SHORTCUTS) {
        new Label({ text });
        new RebindButton({ shortcut: name, ariaLabel: text, reserved: MENU_SHORTCUTS });
      }
    });
    new Button({ text: 'Done', variant: 'primary', width: 96, alignSelf: 'end', onClick: () => this.close() });
  }
}
