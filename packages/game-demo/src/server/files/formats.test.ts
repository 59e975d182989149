import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { config, content, playOut } from '../../test-support/games';
import { scratchFolder } from '../../test-support/scratch';
import { keptSecret, SeatLinks } from '../hosting/seat-links';
import { createGame } from '../setup/create-game';
import { overlayConfig, readScenario } from './config-files';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

describe('the first format', () => {
  it('of settings.json and cheats.json is read, with its version or without', () => {
    const { settings, cheats } = overlayConfig(config, fixture('format-1.config'));
    expect(settings).toMatchObject({
      cheatsAllowed: true,
      timers: { turnSeconds: 90 },
      map: { size: 48, teams: [1, 2] },
    });
    expect(settings).not.toHaveProperty('format');
    expect(cheats.heroTargetedCheats.fly).toEqual(['fly', 'UpUpAndAway']);
  });

  it('of a scenario is played', () => {
    const scenario = readScenario(fixture('format-1.scenario.json'), content);
    expect(playOut(createGame({ config, seed: 1, scenario, seats: ['ai', 'ai'] }), 2).state).toMatchObject({
      name: 'Two Fords',
      day: 2,
    });
  });

  it('of the secret gives the links that it always gave', () => {
    const links = new SeatLinks(keptSecret(fixture('format-1.secret')), { id: 'set', hotseat: false });
    expect(links.tokenOf('red')).toBe('1HeYtsJciBEjzZtulWPpN6C_7Fz79z13');
  });
});

describe.each(['settings.json', 'cheats.json'])('%s', (name) => {
  it.each([
    [2, /"format" is 2, and this version reads format 1; update the game/],
    ['one', /"format" must be the number 1/],
  ])('of format %s is refused', (format, message) => {
    expect(() => overlayConfig(config, scratchFolder({ [name]: { format, novelty: true } }))).toThrow(message);
  });
});
