import { bind, Label, Picture, ProgressBar, type StyleChoice } from 'banneret';
import type { Game } from './game';
import { ICONS } from './icons';

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function label(style: StyleChoice, text: string | (() => string)): Label {
  return typeof text === 'string' ? new Label({ style, text }) : bind(new Label({ style }), { text });
}

export function icon(name: keyof typeof ICONS, color: string, style: StyleChoice = { width: 18, height: 18 }): Picture {
  return new Picture({ image: ICONS[name], style: [style, { color }] });
}

export function meter(ariaLabel: string, color: string, value: () => number): ProgressBar {
  return bind(new ProgressBar({ height: 6, ariaLabel, color }), { value });
}

export function portrait(game: Game): Picture {
  return bind(new Picture({ style: 'portrait' }), { image: () => game.portraitOf(game.selected) });
}
