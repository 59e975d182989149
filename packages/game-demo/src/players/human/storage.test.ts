import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { field, pikes, Table } from '../../test-support/games';
import { newScreen } from '../../test-support/screens';
import { PlayerLocalState } from './player-local-state';
import { Preferences } from './preferences';
import { memoryStorage } from './storage';

const FIXTURE = new URL('fixtures/format-1.player-data.json', import.meta.url);
const stored = () => new Map<string, string>(Object.entries(JSON.parse(readFileSync(FIXTURE, 'utf8'))));

describe('a player’s data in the first format', () => {
  it('gives back the notes', () => {
    const scenario = field([2, 30]);
    scenario.heroes.push({ id: 'scout', class: 'marshal', owner: 'red', at: [5, 3], army: pikes(1) });
    const local = new PlayerLocalState(
      memoryStorage(stored()),
      new Table({ scenario }).state,
      'red',
      '5f3a9c0e1b7d2468',
    );
    expect([local.selectedHero, local.isSleeping('redHero'), local.goalOf('scout'), local.bookmark]).toEqual([
      'scout',
      true,
      { x: 8, y: 3, z: 0 },
      { school: 'fire', page: 0 },
    ]);
  });

  it('gives back the settings, which are written the same way still', () => {
    const items = stored();
    const preferences = new Preferences(newScreen().engine, memoryStorage(items));
    expect(preferences.choices).toMatchObject({
      theme: 'Parchment',
      scale: 1.25,
      animate: false,
      remind: false,
      keys: { endTurn: 'Q', spellbook: 'C', chat: 'B', move: 'M' },
    });
    items.delete('banneret-demo/settings');
    preferences.set({});
    expect(items).toEqual(stored());
  });
});
