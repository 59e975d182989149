import { createTheme, type Host, parseAtlas, parseBitmapFont, type Theme } from 'banneret';
import { pixelAtlas, pixelFont } from './pixel-art';

/** Plum and mint at twice their size: every skin comes from one atlas, and all text from one bitmap font. */
export function pixelTheme(host: Host): Theme {
  const [art, letters] = [pixelAtlas(host), pixelFont(host)];
  const atlas = parseAtlas(art.text, () => art.image, { scale: 2 });
  const bitmapFont = parseBitmapFont(letters.text, () => letters.image);
  const [panel, dialog] = [atlas.drawable('panel', { tile: true }), atlas.drawable('dialog', { tile: true })];
  return createTheme({
    skins: { ...atlas.skins(), panel, dialog },
    bitmapFont,
    fontSize: bitmapFont.size * 2,
    radius: 0,
    borderWidth: 2,
    background: '#0d0b1a',
    surface: '#262242',
    surfaceRaised: '#262242',
    field: '#17142b',
    border: '#454163',
    borderStrong: '#8580b3',
    text: '#f4f1ff',
    textMuted: '#bfbae3',
    textDisabled: '#7c789c',
    control: '#51489a',
    controlHover: '#3d3673',
    controlPressed: '#352e6e',
    controlDisabled: '#312e47',
    accent: '#7de3b0',
    accentHover: '#a3f5cb',
    accentPressed: '#55b992',
    onAccent: '#0d0b1a',
    selection: '#51489a',
    danger: '#ff8f9b',
    focusRing: '#ffe066',
    shadow: 'transparent',
  });
}
