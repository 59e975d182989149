// What fixture.ts puts on the page's window.
declare const B: typeof import('banneret') & typeof import('banneret/browser');
declare const calls: any[][];
declare const game: string[];
declare const raw: any[];
declare const canvas: HTMLCanvasElement;
declare const host: import('banneret/browser').BrowserHost;
declare const engine: import('banneret').Engine;
declare const loop: Promise<void>;
declare const buildJournalScene: typeof import('./journal-scene').buildJournalScene;
declare const runRepaintProgram: typeof import('../../test-support/repaint-program').runRepaintProgram;
declare const addForgetfulWidget: typeof import('../../test-support/repaint-scene').addForgetfulWidget;
declare const rasterisePathsOneByOne: typeof import('./paths-one-by-one').rasterisePathsOneByOne;
declare function probe(options: import('banneret').WidgetOptions): import('banneret').Widget;
declare function nextFrames(count?: number): Promise<void>;
declare function start(
  host: import('banneret/browser').BrowserHostOptions,
  create: () => unknown,
  options?: object,
): Promise<void>;
declare const layTilesInPage: typeof import('../../judges/test-support/picture-program').layTiles;
