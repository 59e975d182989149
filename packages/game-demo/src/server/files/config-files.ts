import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../rules/content';
import { InputError } from '../input-error';
import { type Config, parseCheats, parseSettings } from '../setup/config';
import { parseContent } from '../setup/content-schema';
import { decodeText, parseJsonText } from '../setup/json-text';
import { parseScenario, type Scenario } from '../setup/scenario';
import { onDisk, readBounded } from './disk';

const MAX_MEGABYTES = 2;
/** The files that `overlayConfig` looks for. */
export const OVERLAY_FILES = ['settings.json', 'cheats.json'];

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

/** Lays a folder's `settings.json` and `cheats.json` over those of `base`, key by key. Either may be absent. */
export function overlayConfig<Base extends Pick<Config, 'settings' | 'cheats'>>(base: Base, folder: string): Base {
  const names = onDisk(folder, 'read', () => {
    if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file; give the folder that holds it.`);
    return readdirSync(folder);
  });
  const find = (wanted: string): string | undefined => {
    const name = names.includes(wanted) ? wanted : names.find((each) => each.toLowerCase() === wanted);
    return name && join(folder, name);
  };
  const [settings, cheats] = OVERLAY_FILES.map(find);
  const stray = names.find((name) => /\.(jsonc?|txt)$/i.test(name));
  if (!settings && !cheats && stray) {
    throw new InputError(
      `${folder} holds ${stray}, but neither settings.json nor cheats.json; rename it, or give another folder.`,
    );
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
