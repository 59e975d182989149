import { Column, darkTheme, Engine, Grid, Label, Panel, ProgressBar, WindowBase } from 'banneret';
import { NodeHost } from 'banneret/node';
import { fonts, withInter } from '../../examples/gallery/pictures/fonts';
import type { Figures } from '../scene/measure';
import type { SceneResult } from '../scene/rounds';
import { figure } from './markdown';
import { ROWS, TITLES } from './scene-tables';

const CHARTED = ['build', 'move', 'repaint', 'relabel', 'heap', 'destroy'] as const;

function bars(result: SceneResult, row: keyof Figures): void {
  const [title, scale] = ROWS[row];
  const names = Object.keys(result).filter((name: string): boolean => name !== 'raw');
  const values = names.map((name: string): number => (result[name]?.[row] ?? 0) * scale);
  new Grid({ parent: new Panel({ padding: 14 }), width: 388, columns: [92, 'grow', 56], gap: 8, rowGap: 6 }).build(
    (): void => {
      new Label({ text: title, bold: true, columnSpan: 3 });
      for (const [at, name] of names.entries()) {
        const ours = name === 'banneret';
        const color = ours ? 'accent' : 'textMuted';
        new Label({ text: TITLES[name], color, bold: ours });
        new ProgressBar({
          height: 16,
          alignSelf: 'center',
          theme: { radius: 0, borderWidth: 0, field: 'transparent' },
          value: values[at],
          max: Math.max(...values),
          color: ours ? 'accent' : 'borderStrong',
        });
        new Label({ text: figure(values[at]), color, bold: ours, align: 'right' });
      }
    },
  );
}

/** Draws one scene's figures with the toolkit's own controls. */
export async function drawChart(result: SceneResult, file: string): Promise<void> {
  const host = new NodeHost({
    width: 880,
    height: 580,
    pixelRatio: 1.5,
    fonts,
  });
  const engine = new Engine({
    host,
    background: darkTheme.background,
    theme: withInter(),
  });
  const page = (): void => {
    new Label({ text: '10,000 buttons in Node. Shorter is better.', bold: true, fontSize: 18 });
    new Grid({ columns: 2, gap: 12 }).build((): void => {
      for (const row of CHARTED) bars(result, row);
    });
  };
  engine.windows.pushWindow(
    new WindowBase().build((): Column => new Column({ anchor: 'center', gap: 12 }).build(page)),
  );
  engine.frame(0);
  await host.savePng(file);
}
