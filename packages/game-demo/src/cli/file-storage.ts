import { type KeyValueStorage, memoryStorage } from '../players/human';
import { fieldsOf } from '../players/human/storage';
import { readBounded, writeAtomically } from '../server/files/disk';

const MAX_MEGABYTES = 4;

/** Keeps a player's own data in one JSON file. It starts empty unless `resume` is set and the file can be read. */
export function fileStorage(path: string, resume = true): KeyValueStorage {
  const items = new Map(resume ? readItems(path) : []);
  const memory = memoryStorage(items);
  return {
    getItem: memory.getItem,
    setItem(key: string, value: string): void {
      memory.setItem(key, value);
      writeAtomically(path, `${JSON.stringify(Object.fromEntries(items), null, 2)}\n`);
    },
  };
}

function readItems(path: string): [string, string][] {
  try {
    const fields = fieldsOf(JSON.parse(new TextDecoder().decode(readBounded(path, MAX_MEGABYTES))));
    return Object.entries(fields).filter((item): item is [string, string] => typeof item[1] === 'string');
  } catch {
    return [];
  }
}
