import { launchChromium } from '../../test/test-support/chromium';
import type { Options } from '../options';
import { figure, table } from '../report/markdown';
import type { SceneName } from './page';
import { compare, type Entry, type Result } from './rounds';
import type { ContenderName } from './scene';
import { bundlePage } from './tab';

const BESIDE_HTML: ContenderName[] = ['html', 'htmlLayers', 'webgl', 'canvas'];

/** Scenes that take their rounds in turn, because a target compares them. */
interface Heat {
  readonly scenes: Partial<Record<SceneName, ContenderName[]>>;
  readonly frames: number;
  readonly starts?: number;
}

const HEATS: readonly Heat[] = [
  { scenes: { plates: [...BESIDE_HTML, 'pixi', 'quads', 'kept'], hud: BESIDE_HTML }, frames: 30 },
  { scenes: { few: ['webgl', 'canvas'], crowd: BESIDE_HTML }, frames: 30 },
  { scenes: { cards: ['pixi', 'webgl', 'shared', 'canvas', 'kept'] }, frames: 20, starts: 3 },
];

function detailTable(results: readonly Result[]): string {
  const columns: Record<string, (result: Result) => number | undefined> = {
    Script: ({ script }) => script,
    'Script CPU': ({ scriptCpu }) => scriptCpu,
    Main: ({ main }) => main,
    First: ({ first }) => first,
    'With build': ({ start }) => start,
    Draws: ({ draws }) => draws,
    Uploads: ({ uploads }) => uploads,
    kB: ({ bytes }) => bytes / 1000,
    Copies: ({ copies }) => copies,
    'Still paints': ({ stillPaints }) => stillPaints,
    'Calls at rest': ({ callsAtRest }) => callsAtRest,
  };
  const rows = results.map((result) => [
    `${result.scene}/${result.contender}`,
    ...Object.values(columns).map((read) => figure(read(result))),
  ]);
  return table(['', ...Object.keys(columns)], rows);
}

export async function games(options: Options): Promise<void> {
  const script = await bundlePage(options.source);
  const browser = await launchChromium();
  try {
    for (const heat of HEATS) {
      const entries = Object.entries(heat.scenes)
        .flatMap(([scene, names]) => names.map((contender): Entry => ({ scene: scene as SceneName, contender })))
        .filter(({ scene }) => options.scenes?.includes(scene) ?? true)
        .filter(({ contender }) => options.contenders?.includes(contender) ?? true);
      if (entries.length === 0) continue;
      const { quick, pictures, profile } = options;
      const [rounds, starts] = quick ? [1, 1] : [5, heat.starts ?? 1];
      const plan = { script, rounds: options.rounds ?? rounds, frames: heat.frames, starts, pictures, profile };
      console.log(`${detailTable(await compare(browser, entries, plan))}\n`);
    }
  } finally {
    await browser.close();
  }
}
