import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { stateHash } from '../server/files/save-file';
import { newGame, playOut } from '../test-support/games';
import { scratchFolder } from '../test-support/scratch';

const root = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const run = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [root('dist/demo/cli.js'), ...args], { cwd, encoding: 'utf8' });

describe('the built command', () => {
  it('has a shebang and the package’s version', () => {
    expect(readFileSync(root('dist/demo/cli.js'), 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
    expect(run(scratchFolder(), '--version').stdout).toBe(
      `${JSON.parse(readFileSync(root('package.json'), 'utf8')).version}\n`,
    );
  });

  it('plays the same game with the AI in a thread as with no thread at all', () => {
    const { stdout, stderr, status } = run(
      scratchFolder(),
      'simulate',
      '--seed',
      '5',
      '--days',
      '15',
      '--players',
      'ai,ai,ai',
      '--json',
    );
    expect([status, stderr]).toEqual([0, '']);
    const { state } = playOut(newGame({ seed: 5, seats: ['ai', 'ai', 'ai'] }), 15);
    expect(JSON.parse(stdout.trimEnd().split('\n').at(-1)!)).toEqual({ day: 15, stateHash: stateHash(state) });
  });

  it('takes a new alias from --config with no rebuild, and only with cheatsAllowed', () => {
    const cheats = { playerTargetedCheats: { winGame: ['AllMine'] } };
    const folder = scratchFolder({
      'on/cheats.json': cheats,
      'on/settings.json': { cheatsAllowed: true },
      'off/cheats.json': cheats,
    });
    const play = (config: string) => {
      const { stdout } = run(
        folder,
        'simulate',
        '--days',
        '1',
        '--config',
        config,
        '--say',
        'ALLMINE',
        '--packs',
        'packs',
      );
      const packs = readFileSync(join(folder, 'packs'), 'utf8')
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      return [stdout.includes('Red wins'), packs.filter(({ type }) => type === 'Chat' || type === 'CheatUsed')];
    };
    expect(play('on')).toMatchObject([true, [{ type: 'CheatUsed', cheat: 'winGame' }]]);
    expect(play('off')).toMatchObject([false, [{ type: 'Chat', text: 'ALLMINE' }]]);
  });

  it.each([
    ['--days 1', 0],
    ['--days none', 2],
  ])('ends "simulate %s" with code %i when nobody reads its output', async (line, code) => {
    const child = spawn(process.execPath, [root('dist/demo/cli.js'), 'simulate', ...line.split(' ')]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([code, null]);
  });

  it.runIf(existsSync('/dev/full'))('still saves when its output is on a full disk, and says so once', () => {
    const [cwd, full] = [scratchFolder(), openSync('/dev/full', 'w')];
    const args = [root('dist/demo/cli.js'), 'simulate', '--days', '1', '--save', 'game.json'];
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd,
      encoding: 'utf8',
      stdio: ['ignore', full, 'pipe'],
    });
    closeSync(full);
    expect([status, stderr]).toEqual([2, 'banneret-demo: The output cannot be written: the disk is full.\n']);
    expect(existsSync(join(cwd, 'game.json'))).toBe(true);
  });

  it('finds out before the game that it cannot write its pictures', () => {
    const folder = scratchFolder({ 'out/demo.gif': 'mine' });
    chmodSync(join(folder, 'out/demo.gif'), 0o444);
    expect(run(folder, '--out', 'out')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/demo.gif cannot be written/),
    });
  });

  it('reports a mistake in one line with exit code 2', () => {
    const { status, stderr } = run(scratchFolder({ 'settings.json': '{ "cheats": true }' }), '--config', '.');
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^banneret-demo: settings.json: "cheats" is not a known key.*\n$/),
    ]);
  });
});
