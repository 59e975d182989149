import { expect, it, vi } from 'vitest';
import { TextMeasurer } from './text-measurer';

it('remembers what is in use, and forgets the rest', () => {
  const measureText = vi.fn((text: string) => ({ width: text.length }));
  const measurer = new TextMeasurer({ measureText } as any, false);
  measurer.measure('once', 'f');
  for (let count = 0; count < 1000; count++) {
    measurer.measure('often', 'f');
    measurer.measure(String(count).padEnd(1000), 'f');
  }
  measurer.measure('once', 'f');
  const asked = (text: string) => measureText.mock.calls.filter(([it]) => it === text).length;
  expect([asked('often'), asked('once')]).toEqual([1, 2]);
});
