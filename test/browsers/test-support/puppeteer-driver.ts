// Puppeteer drives Chromium through its DevTools protocol, and Firefox through WebDriver BiDi.
import { type Browser, type KeyInput, launch } from 'puppeteer-core';
import { CHROMIUM_ARGS } from '../../test-support/chromium';
import { startDisplay } from './display';
import type { Driver, LaunchOptions } from './driver';

async function driverOf(browser: Browser, deviceScaleFactor?: number): Promise<Driver> {
  const page = await browser.newPage();
  return {
    version: (await browser.version()).replace(/.*\//, ''),
    goto: async (url) => void (await page.goto(url)),
    run: (expression) => page.evaluate(expression) as Promise<string>,
    move: (x, y) => page.mouse.move(x, y),
    button: (action, button) => page.mouse[action]({ button }),
    doubleClick: (x, y) => page.mouse.click(x, y, { count: 2 }),
    wheel: (deltaX, deltaY) => page.mouse.wheel({ deltaX, deltaY }),
    key: (action, key) => page.keyboard[action](key as KeyInput),
    devTools: async (method, parameters) => (await page.createCDPSession()).send(method as any, parameters),
    resize: (width, height) => page.setViewport({ width, height, deviceScaleFactor }),
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    close: () => browser.close(),
  };
}

export async function launchChromiumDriver(executablePath: string, { pixelRatio }: LaunchOptions): Promise<Driver> {
  const args = [
    ...CHROMIUM_ARGS,
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // An emulated ratio alone does not reach `devicePixelContentBoxSize`.
    `--force-device-scale-factor=${pixelRatio}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return driverOf(await launch({ executablePath, args, pipe: true, defaultViewport: null }), pixelRatio);
}

/** Even headless, Firefox has WebGL only on a display, which it gets if there is an `xvfb`. */
export async function launchFirefoxDriver(
  executablePath: string,
  xvfb: string | undefined,
  { pixelRatio }: LaunchOptions,
): Promise<Driver> {
  const extraPrefsFirefox = {
    'layout.css.devPixelsPerPx': String(pixelRatio),
    // Puppeteer's profile turns off updates and telemetry. With no names and no proxy, nothing else gets out either.
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
  const display = xvfb ? await startDisplay(xvfb) : undefined;
  const env = { ...process.env, ...(display && { DISPLAY: display.name }) };
  try {
    const options = { executablePath, extraPrefsFirefox, env, defaultViewport: null, timeout: 120_000 };
    const driver = await driverOf(await launch({ browser: 'firefox', ...options }));
    return { ...driver, devTools: undefined, close: () => driver.close().finally(display?.stop) };
  } catch (error) {
    display?.stop();
    throw error;
  }
}
