// Runs in the page: the usual fixture, with a screen to design on either back end, in React or without.
import './fixture';
import * as R from 'banneret/react';
import { WebGLHost } from 'banneret/webgl';
import { createElement } from 'react';

/** A control of a user's own, which the inspector knows only by its descriptions. */
function gauge() {
  class Gauge extends B.Widget {
    static override options = {
      level: { kind: 'number', min: 0, max: 1, default: 0.5 },
      needle: { kind: 'choice', choices: ['thin', 'wide'], default: 'thin' },
      glow: { kind: 'look', syntax: 'boxShadow' },
    } as const;
  }
  return new Gauge({ name: '<img src=x onerror=alert(1)>', x: 20, y: 220, width: 60, height: 40, background: 'teal' });
}

async function design({ webgl = false, react = false, options = {} }) {
  const host = webgl ? new WebGLHost({ canvas }) : new B.BrowserHost({ over: canvas });
  const engine = new B.Engine({ host, theme: B.createTheme({ styles: { card: { background: '#008000' } } }) });
  const top = new B.WindowBase().build(() => {
    for (const x of [20, 100]) new B.Panel({ style: 'card', x, y: 140, width: 60, height: 40 });
    new B.TextInput({ ariaLabel: 'Chat', x: 100, y: 220, width: 120 });
    gauge();
  });
  const hire = { text: 'Hire', x: 40, y: 40, width: 100, height: 40, onClick: () => calls.push(['hire']) };
  const turned = { ...hire, style: { rotation: '90deg' } };
  if (react) R.createRoot(top).render(createElement(R.Button, turned));
  else new B.Button({ ...turned, parent: top });
  engine.windows.pushWindow(top);
  engine.mainLoop();
  await nextFrames();
  const inspector = new B.Inspector({ engine, flashDamage: false, ...options });
  Object.assign(window, { engine, inspector });
}

Object.assign(window, { design });
