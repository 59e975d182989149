import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program that the environment's `variable` names, or else the first of `names` on the `PATH`. */
export function findProgram(variable: string, names: string[], env = process.env): string | undefined {
  const named = env[variable];
  if (named && !isProgram(named)) throw new Error(`${variable} is ${named}, which is not a program.`);
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return named || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** The program that `CHROMIUM_PATH` names, or else the first Chromium on the `PATH`. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findProgram('CHROMIUM_PATH', NAMES, env);
}

/** For `describe.skipIf`: whether tests must be skipped for want of something. It says so loudly, and throws in CI. */
export function skipWithout(present: unknown, what: string, fix: string): boolean {
  if (present) return false;
  if (process.env.CI) throw new Error(`These tests need ${what}; ${fix}.`);
  process.stderr.write(`\nSKIPPED: these tests need ${what}; ${fix}.\n`);
  return true;
}

/** Use as `describe.skipIf(lacksChromium())(…)`. */
export function lacksChromium(): boolean {
  return skipWithout(findChromium(), 'Chromium', 'put chromium on the PATH, or set CHROMIUM_PATH');
}

/** A second `--disable-features` replaces the driver's own, so this list holds what the tests need of that one too. */
const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, and start a spare process. That doubles the cost of a test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // These make requests of their own.
  'AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // These get in a driver's way.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,SuppressFullscreenFromUnfocusedView',
];

/** With these, Chromium has software WebGL and makes no request of its own. */
export const CHROMIUM_ARGS = [
  '--enable-unsafe-swiftshader',
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-compositing',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES}`,
];

/** Starts a headless Chromium. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found; put chromium on the PATH, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: [...CHROMIUM_ARGS, ...args] });
}
