import { afterEach, describe, expect, it } from 'vitest';

const DOM = ['window', 'document', 'HTMLElement', 'Element', 'matchMedia', 'requestAnimationFrame', 'devicePixelRatio'];

describe('on a server', () => {
  afterEach(() => {
    for (const name of DOM) Reflect.deleteProperty(globalThis, name);
  });

  it('imports every entry point without touching the DOM, and says why BrowserHost cannot start', async () => {
    const touched: string[] = [];
    for (const name of DOM)
      Object.defineProperty(globalThis, name, { configurable: true, get: () => void touched.push(name) });
    const [{ BrowserHost }] = await Promise.all([
      import('banneret/browser'),
      import('banneret'),
      import('banneret/dispatch'),
      import('banneret/widgets'),
      import('banneret/windows'),
      import('banneret/node'),
      import('banneret/testing'),
    ]);
    expect(touched).toEqual([]);
    expect(() => new BrowserHost({})).toThrow('BrowserHost needs one element of a page');
  });
});
