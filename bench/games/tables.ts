import { figure, judged, table } from '../markdown';
import type { SceneName } from './page';
import type { Result } from './rounds';
import type { ContenderName } from './scene';

type Measure = Exclude<keyof Result, 'scene' | 'contender'>;
type Results = readonly Result[];

const BACK_ENDS = ['webgl', 'canvas'] as const;
const SCRIPT: readonly Measure[] = ['script', 'scriptCpu'];

/** Reads one contender's figures. HTML is whichever has the less `main`, with `will-change` or without. */
function find(results: Results, scene: SceneName, name: ContenderName): (measure: Measure) => number {
  const names = name === 'html' ? ['html', 'htmlLayers'] : [name];
  const [best] = results
    .filter((result) => result.scene === scene && names.includes(result.contender))
    .sort((a, b) => a.main - b.main);
  return (measure) => best?.[measure] ?? Number.NaN;
}

/** Of several fair ways to measure, the one that flatters Banneret least. */
function harshest(measures: readonly Measure[], ours: (measure: Measure) => number, theirs: typeof ours): Measure {
  return measures.reduce((a, b) => (ours(b) / theirs(b) > ours(a) / theirs(a) ? b : a));
}

/** Every figure of every contender, for the terminal. */
export function detailTable(results: Results): string {
  const columns: Partial<Record<Measure, string>> = {
    script: 'Script',
    scriptCpu: 'Script CPU',
    main: 'Main',
    interval: 'Interval',
    first: 'First',
    start: 'With build',
    firstMain: 'First main',
    draws: 'Draws',
    uploads: 'Uploads',
    bytes: 'Bytes',
    copies: 'Copies',
    stillPaints: 'Still paints',
    callsAtRest: 'Calls at rest',
  };
  const rows = results.map((result) => [
    `${result.scene}/${result.contender}`,
    ...Object.keys(columns).map((measure) => figure(result[measure as Measure])),
  ]);
  return table(['', ...Object.values(columns)], rows);
}

export function platesTable(results: Results): string {
  const of = (name: ContenderName): ((measure: Measure) => number) => find(results, 'plates', name);
  const script = harshest(SCRIPT, of('webgl'), of('pixi'));
  const ratio = (name: ContenderName, peer: ContenderName, measure: Measure, most: number): string =>
    judged(of(name)(measure) / of(peer)(measure), most, '×');
  const row = (title: string, name: ContenderName, target = '', read = of(name)): string[] => [
    title,
    ...[script, 'main' as const].map((measure) => figure(read(measure))),
    name === 'html' ? '' : (['draws', 'uploads', 'copies'] as const).map((count) => figure(read(count))).join('/'),
    target,
  ];
  const lone = find(results, 'lone', 'webgl');
  const onWebGl = [
    `script ${ratio('webgl', 'pixi', script, 1 / 3)} PixiJS's (⅓)`,
    `main ${ratio('webgl', 'html', 'main', 1 / 4)} HTML's (¼)`,
    `draws ${judged(of('webgl')('draws'), 4)} (4)`,
  ];
  return table(
    ['', 'Script', 'Main', 'Draws/uploads/copies', 'Result (target)'],
    [
      row('HTML', 'html'),
      row('PixiJS 8', 'pixi'),
      row('Banneret, WebGL', 'webgl', onWebGl.join('; ')),
      row(
        '… with one plate',
        'webgl',
        `script ${judged(lone(script) / of('pixi')(script), Infinity, '×')} PixiJS's 500`,
        lone,
      ),
      row('WebGL by hand', 'quads', `main ${ratio('quads', 'html', 'main', 1 / 4)} HTML's`),
      row('Banneret, Canvas 2D', 'canvas', `main ${ratio('canvas', 'html', 'main', 3 / 4)} HTML's (¾)`),
      row('Canvas 2D by hand', 'kept', `main ${ratio('kept', 'html', 'main', 3 / 4)} HTML's`),
    ],
  );
}

export function headlineTable(results: Results): string {
  const contenders = {
    HTML: 'html',
    'PixiJS 8': 'pixi',
    'Banneret, WebGL': 'webgl',
    'Banneret, Canvas 2D': 'canvas',
  } as const;
  const script = harshest(SCRIPT, find(results, 'plates', 'webgl'), find(results, 'plates', 'pixi'));
  const row = (title: string, measure: Measure): string[] => [
    title,
    ...Object.values(contenders).map((name) => figure(find(results, 'plates', name)(measure), 2)),
  ];
  return table(
    ['500 moving nameplates (ms a frame)', ...Object.keys(contenders)],
    [row('Script', script), row('All of the main thread', 'main')],
  );
}

/** Our milliseconds, and their ratio to another figure. */
function cell(ours: number, theirs: number, most = Infinity): string {
  return `${figure(ours, 2)} (${judged(ours / theirs, most, '×')})`;
}

export function furtherTable(results: Results): string {
  const of = (scene: SceneName, name: ContenderName): ((measure: Measure) => number) => find(results, scene, name);
  const besidePixi = (name: ContenderName, measures: readonly Measure[], most: number): string => {
    const measure = harshest(measures, of('cards', name), of('cards', 'pixi'));
    return cell(of('cards', name)(measure), of('cards', 'pixi')(measure), most);
  };
  const besideOurs = (title: string, scene: SceneName, base: SceneName, most: number, target: string): string[] => [
    title,
    figure(of(scene, 'html')('main'), 2),
    ...BACK_ENDS.map((name) => {
      const measure = harshest(['main', 'scriptCpu'], of(scene, name), of(base, name));
      return `${figure(of(scene, name)('main'), 2)} (${judged(of(scene, name)(measure) / of(base, name)(measure), most, '×')})`;
    }),
    target,
  ];
  const besideHtml = (title: string, scene: SceneName, measure: Measure = 'main'): string[] => {
    const net = (name: ContenderName): number => Math.max(0, of(scene, name)(measure) - of('empty', name)('main'));
    return [
      title,
      figure(net('html'), 2),
      cell(net('webgl'), net('html'), 1),
      cell(net('canvas'), net('html')),
      'HTML, on WebGL',
    ];
  };
  const atRest = (name: ContenderName): number =>
    Math.max(...results.filter(({ contender }) => contender === name).map(({ callsAtRest }) => callsAtRest ?? 0));
  return table(
    ['', 'HTML', 'WebGL', 'Canvas 2D', 'At most'],
    [
      [
        '1,000 turning cards',
        '',
        besidePixi('webgl', SCRIPT, 1 / 3),
        besidePixi('canvas', SCRIPT, 1),
        '⅓ PixiJS; 1× on Canvas',
      ],
      ["… in an engine's context", '', besidePixi('shared', SCRIPT, 1 / 3), '', '⅓ PixiJS'],
      [
        '… all of the main thread',
        '',
        ...BACK_ENDS.map((name) => besidePixi(name, ['main'], Infinity)),
        'none; beside PixiJS',
      ],
      ['… their first frame', '', ...BACK_ENDS.map((name) => besidePixi(name, ['first', 'start'], 1)), 'PixiJS'],
      besideOurs('Nameplates behind a HUD', 'hud', 'plates', 1.2, '1.2× nameplates alone'),
      ['… HUD widgets painted', '', ...BACK_ENDS.map((name) => judged(of('hud', name)('stillPaints'), 0)), '0'],
      besideOurs('10,000 units, 200 in view', 'crowd', 'few', 2, '2× 200 units'),
      besideHtml('Opening 300 styled widgets', 'inventory'),
      besideHtml('… the first time', 'inventory', 'firstMain'),
      besideHtml('50 buttons in transition', 'transitions'),
      besideHtml('Flinging 100,000 table rows', 'table'),
      besideHtml('Panning 500 nodes', 'tree'),
      ['Canvas calls at rest', '', ...BACK_ENDS.map((name) => judged(atRest(name), 0)), '0'],
    ],
  );
}
