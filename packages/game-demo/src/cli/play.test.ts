import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stateHash } from '../server/files/save-file';
import { CONFIG_FOLDER, connectLocalAi, newGame, playOut } from '../test-support/games';
import { scratchFolder } from '../test-support/scratch';
import { FONT_FOLDER } from '../test-support/screens';
import { fileStorage } from './file-storage';
import { runCli } from './run-cli';
import { Terminal } from './terminal';

async function play(...args: string[]) {
  const lines: string[] = [];
  const stream = { isTTY: false, write: (text: string) => void lines.push(text.trimEnd()) };
  const code = await runCli(['play', ...args], {
    version: '1.2.3',
    configFolder: CONFIG_FOLDER,
    fontFolder: FONT_FOLDER,
    terminal: new Terminal(stream, stream),
    interrupted: new AbortController().signal,
    connectAi: connectLocalAi,
  });
  return { code, lines };
}

describe('play', () => {
  it('plays two humans through the windows as the planner would, and pictures every window', async () => {
    const out = scratchFolder();
    const { code, lines } = await play(
      '--seed',
      '3',
      '--days',
      '2',
      '--players',
      'human,ai,human',
      '--json',
      '--out',
      out,
    );
    const { state } = playOut(newGame({ seed: 3, seats: ['human', 'ai', 'human'], hotseat: true }), 2);
    expect([code, JSON.parse(lines.at(-1)!)]).toEqual([0, { day: 2, stateHash: stateHash(state) }]);
    expect(lines.at(-2)).toContain(`pictures and demo.gif to ${out}.`);
    const scenes =
      'new-game load map popup tooltip town build recruit tavern hero spellbook level-up event battle-report chat settings key-bindings hand-over victory defeat';
    expect(readdirSync(out)).toEqual(expect.arrayContaining(scenes.split(' ').map((scene) => `${scene}.png`)));
    expect(readFileSync(join(out, 'demo.gif')).toString('latin1', 0, 6)).toBe('GIF89a');
  });

  it('refuses a folder that it cannot write to, before the game', async () => {
    const out = join(scratchFolder({ taken: 'a file' }), 'taken');
    expect(await play('--out', out)).toEqual({ code: 2, lines: [expect.stringMatching(/taken cannot be written/)] });
  });
});

it('keeps a player’s data in a file, and starts empty if that is damaged', () => {
  const file = join(scratchFolder(), 'data.json');
  fileStorage(file).setItem('key', 'value');
  expect([fileStorage(file).getItem('key'), fileStorage(file, false).getItem('key')]).toEqual(['value', null]);
  writeFileSync(file, '{"key": "val');
  expect(fileStorage(file).getItem('key')).toBeNull();
});
