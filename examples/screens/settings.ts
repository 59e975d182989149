import { Button, Column, Dialog, type Engine, Grid, Label, RadioGroup, Select, Slider, Switch } from 'banneret';
import { KeyPrompt } from './key-prompt';
import { addShortcuts, SHORTCUTS } from './shortcuts';
import { switchTheme, THEMES, themeName } from './themes';

const SCALES = [0.75, 1, 1.25].map((value: number): { value: number; text: string } => ({
  value,
  text: `${value * 100}%`,
}));

const isGamepad = (binding: string): boolean => binding.startsWith('Gamepad');

/** Every change takes effect at once, on the engine itself. */
export class Settings extends Dialog {
  readonly #engine: Engine;
  readonly #keyButtons = new Map<string, Button>();

  constructor(engine: Engine, sound: { volume: number } = { volume: 70 }) {
    super({ title: 'Settings', padding: 20 });
    this.#engine = engine;
    addShortcuts(engine.events.keyMap);
    using _ = new Column({ parent: this, width: 400, gap: 16 }).construction();
    new Grid({ columns: [110, 'grow'], gap: 8 }).build((): void => {
      new Label({ text: 'Theme' });
      new Select({
        ariaLabel: 'Theme',
        options: Object.keys(THEMES),
        value: themeName(engine),
        onChange: (name: string): void => switchTheme(engine, THEMES[name]),
      });
      new Label({ text: 'Scale' });
      new RadioGroup({
        ariaLabel: 'Scale',
        orientation: 'horizontal',
        options: SCALES,
        value: SCALES.find(({ value }: { value: number }): boolean => value === engine.scale)?.value,
        onChange: (scale: number): number => (engine.scale = scale),
      });
      new Label({ text: 'Volume' });
      new Slider({
        ariaLabel: 'Volume',
        value: sound.volume,
        step: 5,
        onChange: (volume: number): number => (sound.volume = volume),
      });
      new Label({ text: 'Motion' });
      new Switch({
        text: 'Reduce animation',
        checked: engine.reducedMotion,
        onChange: (on: boolean): boolean => (engine.reducedMotion = on),
      });
      new Label({ text: 'Keys', heading: 3, columnSpan: 2, height: 32, verticalAlign: 'bottom' });
      for (const { name, text } of SHORTCUTS) {
        new Label({ text });
        const prompt = (): KeyPrompt =>
          new KeyPrompt(engine, text, (binding: string): void => this.#rebind(name, binding));
        this.#keyButtons.set(name, new Button({ name, onClick: (): void => engine.windows.pushWindow(prompt()) }));
      }
    });
    new Button({ text: 'Done', variant: 'primary', width: 96, alignSelf: 'end', onClick: (): void => this.close() });
    this.#showKeys();
  }

  /** Replaces the shortcut's binding on that device, and takes the key from any other of the game's shortcuts. */
  #rebind(shortcut: string, binding: string): void {
    const { keyMap } = this.#engine.events;
    for (const { name } of SHORTCUTS) {
      const mine = name === shortcut;
      const kept = keyMap
        .keysFor(name)
        .filter((key: string): boolean => (mine ? isGamepad(key) !== isGamepad(binding) : key !== binding));
      keyMap.bind(name, mine ? [binding, ...kept] : kept);
    }
    this.#showKeys();
  }

  #showKeys(): void {
    for (const { name, text } of SHORTCUTS) {
      const button = this.#keyButtons.get(name);
      if (!button) continue;
      button.text = this.#engine.events.keyMap.keysFor(name).join(' or ').replace('Gamepad', 'Pad ') || 'None';
      button.ariaLabel = `${text}: ${button.text}`;
    }
  }
}
