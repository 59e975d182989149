// One screen in plain code and in React, before and after it has been designed with the inspector.

const STYLES = `import { createTheme, type Style } from 'banneret';

export const theme = createTheme({ styles: { ability: { radius: 4 } } });
export const FIELD = { width: 150 } satisfies Style;
`;

const MAIN = `import { Engine, Inspector, WindowBase } from 'banneret';
import { BrowserHost } from 'banneret/browser';
import { build } from './hud';
import { theme } from './styles';

const engine = new Engine({ host: new BrowserHost({ canvas: document.querySelector('canvas')! }), theme });
const screen = new WindowBase().build(build);
engine.windows.pushWindow(screen);
engine.mainLoop();
Object.assign(window, { hud: screen, inspect: () => void new Inspector({ engine, flashDamage: false }) });
`;

const config = (plugins: string) => `import react from '@vitejs/plugin-react';
import banneret from 'banneret/vite';
export default { plugins: [${plugins}] };`;

const calls = (cleave: string) => `import { Button, TextInput } from 'banneret';
import { FIELD } from './styles';

export function build(): void {
  // Größe und Farbe 🎨
  new Button({
    text: 'Cleave',${cleave}
  });
  new Button({ text: 'Kick', x: 20, y: 120, style: 'ability' });
  new TextInput({ x: 20, y: 180, style: FIELD });
}
`;

const elements = (cleave: string) => `import { Button, createRoot, TextInput } from 'banneret/react';
import { FIELD } from './styles';

// Größe und Farbe 🎨
const Hud = () => (
  <>
    <Button
      text="Cleave"${cleave}
    />
    <Button x={20} y={120} style="ability">Kick</Button>
    <TextInput x={20} y={180} style={FIELD} />
  </>
);

export const build = (window) => createRoot(window).render(<Hud />);
`;

const DESIGNED_STYLES = STYLES.replace('radius: 4', 'radius: 12');
const SHARED = { 'main.ts': MAIN, 'styles.ts': STYLES };

export const DESIGN_APPS = [
  {
    name: 'plain code',
    files: {
      ...SHARED,
      'vite.config.js': config('banneret()'),
      'hud.ts': calls(`
    x: 20, // Clear of the edge.
    y: 20,
    style: ['ability', { background: '#204060' }],`),
    },
    designed: {
      'styles.ts': DESIGNED_STYLES,
      'hud.ts': calls(`
    x: 60, // Clear of the edge.
    y: 50,
    style: ['ability', { background: '#a02040', ':hover': { background: '#20a040' } }],
    boxShadow: '0 4px 8px black',`),
    },
  },
  {
    name: 'React',
    files: {
      ...SHARED,
      'vite.config.js': config('react(), banneret()'),
      'hud.tsx': elements(`
      x={20} // Clear of the edge.
      y={20}
      style={['ability', { background: '#204060' }]}`),
    },
    designed: {
      'styles.ts': DESIGNED_STYLES,
      'hud.tsx': elements(`
      x={60} // Clear of the edge.
      y={50}
      style={['ability', { background: '#a02040', ':hover': { background: '#20a040' } }]}
      boxShadow="0 4px 8px black"`),
    },
  },
];
