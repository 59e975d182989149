import { cpus } from 'node:os';
import { launchChromium } from '../../test/test-support/chromium';
import { publish } from '../markdown';
import type { Options } from '../options';
import type { SceneName } from './page';
import { compare, type Entry, type Result } from './rounds';
import type { ContenderName } from './scene';
import { bundlePage } from './tab';
import { detailTable, furtherTable, headlineTable, platesTable } from './tables';

const ROUNDS = 5;
const BESIDE_HTML: ContenderName[] = ['html', 'htmlLayers', 'webgl', 'canvas'];

/** Scenes that take their rounds in turn, because a target compares them. */
interface Heat {
  readonly scenes: Partial<Record<SceneName, ContenderName[]>>;
  readonly frames: number;
  readonly rounds?: number;
  readonly starts?: number;
}

const HEATS: readonly Heat[] = [
  { scenes: { plates: [...BESIDE_HTML, 'pixi', 'quads', 'kept'], lone: ['webgl'], hud: BESIDE_HTML }, frames: 30 },
  { scenes: { few: ['webgl', 'canvas'], crowd: BESIDE_HTML }, frames: 30 },
  { scenes: { cards: ['pixi', 'webgl', 'shared', 'canvas', 'kept'] }, frames: 20, starts: 7 },
  { scenes: { empty: ['html', 'webgl', 'canvas'], table: BESIDE_HTML, tree: BESIDE_HTML }, frames: 20 },
  // Software WebGL is very slow to draw a screen of gradients and shadows, so these take few frames.
  { scenes: { inventory: BESIDE_HTML }, frames: 4, rounds: 3, starts: 3 },
  { scenes: { transitions: BESIDE_HTML }, frames: 10, rounds: 3 },
];

function entriesOf(heat: Heat, { scenes, contenders }: Options): Entry[] {
  return Object.entries(heat.scenes)
    .flatMap(([scene, names]) => names.map((contender): Entry => ({ scene: scene as SceneName, contender })))
    .filter(({ scene, contender }) => (scenes?.includes(scene) ?? true) && (contenders?.includes(contender) ?? true));
}

/** A heat that fails has no figures, and fails the part once the others have been published. */
export async function games(options: Options): Promise<void> {
  const { quick, pictures, profile } = options;
  const heats = HEATS.filter((heat) => entriesOf(heat, options).length > 0);
  if (heats.length === 0)
    throw new Error('No scene of those names has such a contender; bench/games/main.ts lists them.');
  const script = await bundlePage(options.source);
  const results: Result[] = [];
  const failures: unknown[] = [];
  let version = '';
  for (const heat of heats) {
    const browser = await launchChromium();
    version = browser.version();
    try {
      const rounds = options.rounds ?? (quick ? 1 : (heat.rounds ?? ROUNDS));
      const plan = { script, rounds, frames: heat.frames, starts: quick ? 1 : (heat.starts ?? 1), pictures, profile };
      const taken = await compare(browser, entriesOf(heat, options), plan);
      console.log(`${detailTable(taken)}\n`);
      results.push(...taken);
    } catch (error) {
      failures.push(error);
    } finally {
      await browser.close();
    }
  }
  if (!options.scenes && !options.contenders) {
    const machine = `${cpus().length} cores of ${cpus()[0]?.model}`;
    publish(options, 'machine', `Chromium ${version} and Node ${process.version}, on ${machine}.`);
    publish(options, 'plates', platesTable(results));
    publish(options, 'further', furtherTable(results));
    publish(options, 'headline', headlineTable(results), 'README.md');
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some scenes have no figures.');
}
