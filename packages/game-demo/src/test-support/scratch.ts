import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with these files in it, which is removed when the test ends. Objects are written as JSON. */
export function scratchFolder(files: Record<string, string | Uint8Array | object> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'banneret-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data));
  }
  return folder;
}
