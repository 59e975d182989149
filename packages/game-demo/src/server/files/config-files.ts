import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Content } from '../../rules/content';
import { InputError } from '../input-error';
import { type Config, parseCheats, parseSettings } from '../setup/config';
import { parseContent } from '../setup/content-schema';
import { decodeText, parseJsonText } from '../setup/json-text';
import { parseScenario, type Scenario } from '../setup/scenario';
import { onDisk, placeOf, readBounded, sameFile } from './disk';

const MAX_MEGABYTES = 2;
/** The files that `overlayConfig` looks for. */
const OVERLAY_FILES = ['settings.json', 'cheats.json'];
/** For each of those, the names that editors and slips of the hand give it. */
const NEAR_MISSES = [/^set+ings?(\.(json[c5]?|txt|ya?ml))*$/i, /^cheats?(\.(json[c5]?|txt|ya?ml))*$/i];

function readJson(file: string): unknown {
  return parseJsonText(decodeText(readBounded(file, MAX_MEGABYTES)), file);
}

/** Reads a folder that holds every config file. */
export function readConfig(folder: string): Config {
  const read = (name: string): { file: string; data: unknown } => {
    const file = join(folder, name);
    return { file, data: readJson(file) };
  };
  const [settings, cheats] = [read('settings.json'), read('cheats.json')];
  return {
    settings: parseSettings(settings.data, settings.file),
    cheats: parseCheats(cheats.data, cheats.file),
    content: parseContent(read),
  };
}

/** Whether `overlayConfig` reads this file, or would stumble on it once it is made. */
export function isOverlayFile(file: string, folder: string): boolean {
  const name = basename(file);
  if (NEAR_MISSES.some((pattern) => pattern.test(name)) && placeOf(file) === placeOf(join(folder, name))) return true;
  return namesIn(folder).some(
    (each) => OVERLAY_FILES.includes(each.toLowerCase()) && sameFile(file, join(folder, each)),
  );
}

function namesIn(folder: string): string[] {
  return onDisk(folder, 'read', () => {
    if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file; give the folder that holds it.`);
    return readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
      each.isDirectory() && !each.name.includes('.') ? [] : [each.name],
    );
  });
}

/**
 * Lays a folder's `settings.json` and `cheats.json` over those of `base`, key by key. Either may be absent. A file that
 * is nearly one of them is refused if it stands alone, and goes to `warn` if the real one is there too.
 */
export function overlayConfig<Base extends Pick<Config, 'settings' | 'cheats'>>(
  base: Base,
  folder: string,
  warn?: (line: string) => void,
): Base {
  const names = namesIn(folder);
  const find = (wanted: string): string | undefined => {
    const name = names.includes(wanted) ? wanted : names.find((each) => each.toLowerCase() === wanted);
    return name && join(folder, name);
  };
  const files = OVERLAY_FILES.map(find);
  const [settings, cheats] = files;
  const stray = names.find((name) => /\.(jsonc?|txt)$/i.test(name));
  if (!settings && !cheats && stray) {
    throw new InputError(
      `${folder} holds ${stray}, but neither settings.json nor cheats.json; rename it, or give another folder.`,
    );
  }
  for (const [index, file] of files.entries()) {
    const misses = names.filter((name) => NEAR_MISSES[index]?.test(name)).map((name) => join(folder, name));
    for (const miss of misses.filter((each) => each !== file)) {
      if (!file)
        throw new InputError(`${miss} would not be read; rename it to ${OVERLAY_FILES[index]}, or move it away.`);
      warn?.(`${miss} is not read, because ${file} is.`);
    }
  }
  return {
    ...base,
    settings: settings ? parseSettings(readJson(settings), settings, base.settings) : base.settings,
    cheats: cheats ? parseCheats(readJson(cheats), cheats, base.cheats) : base.cheats,
  };
}

export function readScenario(file: string, content: Content): Scenario {
  return parseScenario(readJson(file), file, content);
}
