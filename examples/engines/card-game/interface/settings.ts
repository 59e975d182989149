import { bind, Column, Dialog, Select, Slider, Switch } from 'banneret';
import { LANGUAGES, type Language } from '../languages';
import type { BackEnd, Game } from './game';
import { label } from './lettering';

export function languageSelect(game: Game): void {
  const options = Object.values(LANGUAGES).map((value) => ({ value, text: value.name }));
  const select = new Select<Language>({ options, onChange: (language) => (game.language = language) });
  bind(select, { value: () => game.language, ariaLabel: () => game.language.language });
}

export function settingsDialog(game: Game): Dialog {
  const { engine } = game;
  const { backEnd } = game.options;
  const dialog = bind(new Dialog({ title: '', width: 320 }), { title: () => game.language.settings });
  new Column({ parent: dialog, anchor: 'fill', gap: 4 }).build(() => {
    label(() => game.language.language, { color: 'textMuted' });
    languageSelect(game);
    label(() => game.language.volume, { color: 'textMuted' });
    const volume = new Slider({ value: game.volume, step: 10, onChange: (value) => (game.volume = value) });
    bind(volume, { ariaLabel: () => game.language.volume });
    const calm = new Switch({ checked: engine.reducedMotion, onChange: (on) => (engine.reducedMotion = on) });
    bind(calm, { text: () => game.language.lessMotion });
    if (!backEnd) return;
    label(() => game.language.backEnd, { color: 'textMuted' });
    const options = [
      { value: 'canvas', text: 'Canvas 2D' },
      { value: 'webgl', text: 'WebGL' },
    ] as const;
    bind(new Select<BackEnd>({ options, ...backEnd }), { ariaLabel: () => game.language.backEnd });
  });
  return dialog;
}
