import { cssOf } from '@banneret/widgets/internal';
import { type Hsva, hexOf, hsvaOf, mixedWith, wordIn } from '../model/css-pieces';
import type { Palette } from '../model/palette';
import { button, element, finishEdit, setAttributes } from './elements';
import { type Input, padInput, rangeInput, textInput } from './inputs';

/** Picks a colour by eye, or one of the theme's by its name. With `typed`, it has a field for the colour's text too. */
export function colorPicker(
  label: string,
  palette: Palette,
  set: (color: string) => void,
  typed = true,
): Input<string> {
  let hsva: Hsva = { hue: 0, saturation: 0, value: 0, alpha: 1 };
  /** The opaque colour of the theme that is shown, perhaps faded. */
  let token: string | undefined;
  const change = (part: Partial<Hsva>): void => {
    // Whoever picks a shade of nothing wants to see it.
    hsva = { ...hsva, alpha: hsva.alpha || 1, ...part };
    set(hexOf(hsva));
  };
  const shade = padInput(`${label} shade`, 0.01, ({ x, y }) => change({ saturation: x, value: 1 - y }));
  const hue = rangeInput(`${label} hue`, { min: 0, max: 360, step: 1 }, (it) => change({ hue: it }));
  const alpha = rangeInput(`${label} opacity`, { min: 0, max: 1, step: 0.01 }, (it) =>
    token ? set(mixedWith(token, it, 'transparent')) : change({ alpha: it }),
  );
  const text = typed ? textInput(`${label} colour`, set) : undefined;
  shade.element.classList.add('shade');
  hue.element.classList.add('hue');
  alpha.element.classList.add('alpha');

  const tokens = element('div', { class: 'tokens', role: 'toolbar', 'aria-label': `${label} theme colours` });
  const swatches = palette.names().map((name) => {
    const swatch = button({ class: 'swatch', 'aria-label': name, title: name }, () => {
      set(name);
      finishEdit(swatch);
    });
    return tokens.appendChild(swatch);
  });
  tokens.addEventListener('keydown', ({ key, target }) => {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (step) swatches[swatches.indexOf(target as HTMLButtonElement) + step]?.focus();
  });

  const picker = element('div', { class: 'stack' }, shade.element, hue.element, alpha.element, text?.element, tokens);
  return {
    element: picker,
    show(color) {
      token = palette.names().find((name) => name === wordIn(color) && palette.read(name)[3] === 1);
      const given = hsvaOf(palette.read(color));
      // A grey has no hue and black has no saturation, so the picker keeps its own while they give the same colour.
      if (hexOf(given) !== hexOf(hsva)) hsva = given;
      shade.show({ x: hsva.saturation, y: 1 - hsva.value });
      hue.show(hsva.hue);
      alpha.show(hsva.alpha);
      text?.show(color);
      picker.style.setProperty('--hue', `hsl(${hsva.hue} 100% 50%)`);
      picker.style.setProperty('--solid', hexOf({ ...hsva, alpha: 1 }));
      const stop = swatches.find(({ title }) => title === wordIn(color)) ?? swatches[0];
      for (const swatch of swatches) {
        swatch.style.setProperty('--paint', paintOf(palette, swatch.title));
        setAttributes(swatch, { 'aria-pressed': swatch.title === wordIn(color), tabindex: swatch === stop ? 0 : -1 });
      }
    },
  };
}

/** A colour as an image, which can lie over the checks that show its opacity. */
export function paintOf(palette: Palette, color: string): string {
  const css = cssOf(palette.read(color));
  return `linear-gradient(${css}, ${css})`;
}
