import { describe, expect, it } from 'vitest';
import { describeAmounts } from './resources';
import { counted, figure } from './text';

describe('an amount', () => {
  it('has its thousands set apart', () => {
    expect([0, 999, 1000, -100, -2500, 1234567].map(figure)).toEqual([
      '0',
      '999',
      '1,000',
      '-100',
      '-2,500',
      '1,234,567',
    ]);
  });

  it('reads the same in prose as on a counter', () => {
    expect(describeAmounts({ gold: 2500, ore: 5 })).toBe('2,500 gold, 5 ore');
    expect(counted(3600, 'second')).toBe('3,600 seconds');
  });
});
