import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { env } from './run';

/** A terminal signals the whole group of processes. `kill` and service managers may signal npm alone. */
const STOPS = [
  ['one Ctrl-C', 'SIGINT', 'group'],
  ['a closed terminal', 'SIGHUP', 'group'],
  ['a kill of npx', 'SIGTERM', 'npx'],
] as const;

/** Tests that every way of stopping `npx banneret-demo serve` saves, in the project that `folder` gives. */
export function itSavesOnSignals(folder: () => string) {
  // bash hands its process over to the command, so that npm's copy of a signal arrives too. dash stays in between.
  const cases = ['bash', 'sh'].flatMap((shell) => STOPS.map((stop) => [shell, ...stop] as const));
  it.skipIf(process.platform === 'win32').each(cases)(
    'saves once under npx with %s, on %s',
    async (shell, _, signal, target) => {
      const out = mkdtempSync(join(folder(), 'saves-'));
      const args = ['--no', `--script-shell=${shell}`, '--', 'banneret-demo', 'serve', '--scenario', 'two-fords'];
      const child = spawn('npx', [...args, '--port', '0', '--out', out], {
        cwd: folder(),
        env: { ...env, XDG_STATE_HOME: join(folder(), 'state') },
        detached: true,
      });
      const pid = child.pid!;
      // The pipes close when the game has gone, which may be after npx has.
      const closed = once(child, 'close');
      let [output, gone] = ['', false];
      void closed.then(() => (gone = true));
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
      try {
        await expect.poll(() => output, { timeout: 60_000 }).toContain('Day 1 begins');
        process.kill(target === 'group' ? -pid : pid, signal);
        await expect.poll(() => gone, { timeout: 60_000 }).toBe(true);
      } finally {
        if (!gone) process.kill(-pid, 'SIGKILL');
      }
      const days = readdirSync(out).map((name) => JSON.parse(readFileSync(join(out, name), 'utf8')).game.state.day);
      expect([days, output.match(/Saved to/g)]).toEqual([[1], ['Saved to']]);
    },
  );
}
