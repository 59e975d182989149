import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { encodeSave, readSave } from '../server/files/save-file';
import { CONFIG_FOLDER, connectLocalAi, newGame } from '../test-support/games';
import { scratchFolder } from '../test-support/scratch';
import { runCli } from './run-cli';
import { Terminal } from './terminal';

async function run(args: string[], { isTTY = false, interruptAt = '', interrupted = false } = {}) {
  const result = { code: -1, out: '', err: '' };
  const interruption = new AbortController();
  if (interrupted) interruption.abort();
  const stream = (name: 'out' | 'err') => ({
    isTTY,
    write(text: string) {
      result[name] += text;
      if (interruptAt && text.includes(interruptAt)) queueMicrotask(() => interruption.abort());
    },
  });
  const terminal = new Terminal(stream('out'), stream('err'));
  result.code = await runCli(args, {
    version: '1.2.3',
    configFolder: CONFIG_FOLDER,
    terminal,
    interrupted: interruption.signal,
    connectAi: connectLocalAi,
  });
  return result;
}
const lastLine = ({ out }: { out: string }) => JSON.parse(out.trimEnd().split('\n').at(-1)!);

describe('the command line', () => {
  it('prints its help and its version', async () => {
    const { code, out } = await run(['--help']);
    expect(code).toBe(0);
    for (const word of 'play simulate --seed --days --players --scenario --config --say --save --load --packs --out --json two-fords'.split(
      ' ',
    )) {
      expect(out).toContain(word);
    }
    expect(await run(['--version'])).toEqual({ code: 0, out: '1.2.3\n', err: '' });
  });

  it.each([
    ['simulat', /did you mean "simulate"/],
    ['simulate --sead 3', /did you mean "--seed"/],
    ['simulate --seed', /--seed needs a value/],
    ['simulate --save --json', /--save needs a value/],
    ['simulate --days 1.5', /--days takes a whole number/],
    ['simulate --days -3', /--days takes a whole number/],
    ['simulate --json=no', /takes no value/],
    ['simulate --say hello there', /"there" belongs to no option/],
    ['simulate --players ai,robot', /"robot" is neither/],
    ['simulate --players ai,ai,ai,ai,ai,ai,ai,ai,ai', /8 seats at most/],
    ['simulate --players human,ai', /AIs only/],
    ['simulate --players ai', /give --days/],
    ['simulate --scenario two-fords --players ai,ai,ai', /is for 2 players, not 3/],
    ['simulate --scenario nowhere.json', /nowhere.json cannot be read/],
    ['simulate --config nowhere', /nowhere cannot be read: there is no such/],
    ['simulate --load .', /it is a folder/],
    ['simulate --save .', /it is a folder/],
    ['simulate --save a.json --packs ./a.json', /both name/],
  ])('refuses "%s" in one line, with exit code 2', async (line, message) => {
    expect(await run(line.split(' '))).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(/^banneret-demo: .*\n$/),
    });
    expect((await run(line.split(' '))).err).toMatch(message);
  });

  it('saves, and counts --days from the first day after --load', async () => {
    const folder = scratchFolder();
    const [save, first, second, whole] = ['deep/game.json', 'a', 'b', 'c'].map((name) => join(folder, name)) as [
      string,
      string,
      string,
      string,
    ];
    await run(['simulate', '--seed', '7', '--days', '7', '--save', save, '--packs', first]);
    const resumed = await run(['simulate', '--load', save, '--days', '10', '--json', '--packs', second]);
    const unbroken = await run(['simulate', '--seed', '7', '--days', '10', '--json', '--packs', whole]);
    expect(lastLine(resumed)).toEqual({ day: 10, stateHash: lastLine(unbroken).stateHash });
    expect(readFileSync(first, 'utf8') + readFileSync(second, 'utf8')).toBe(readFileSync(whole, 'utf8'));
    expect(readFileSync(second, 'utf8')).toMatch(/^\{"type":"NewTurn","day":8,/);
    expect((await run(['simulate', '--load', save, '--days', '3'])).err).toMatch(/already at day 7/);
    expect((await run(['simulate', '--load', save, '--seed', '8'])).err).toMatch(/has the seed 7/);
    expect(readdirSync(folder).sort()).toEqual(['a', 'b', 'c', 'deep']);
  });

  it('types each --say before the first action, and prints it as plain text', async () => {
    const packs = join(scratchFolder(), 'packs');
    const { out } = await run([
      'simulate',
      '--days',
      '1',
      '--say',
      'good\x1b[31m day',
      '--say',
      '!cheaters',
      '--packs',
      packs,
    ]);
    expect(out).toContain('Day 1: Red says: good [31m day\nDay 1: (to red) Nobody has cheated.\n');
    expect(readFileSync(packs, 'utf8')).toMatch(/"TurnStarted","player":"red"\}\n\{"type":"Chat"/);
  });

  it('shows progress only on a terminal, and clears it', async () => {
    expect((await run(['simulate', '--days', '3'])).err).toBe('');
    const { err } = await run(['simulate', '--days', '3'], { isTTY: true });
    expect(err).toContain('Playing day 2 of at most 3');
    expect(err.endsWith('\r\x1b[K')).toBe(true);
  });

  it.each([
    ['--config DIR --save DIR/settings.json', /which --config reads/],
    ['--config DIR --packs DIR/link', /which --config reads/],
    ['--scenario DIR/map.json --save DIR/map-link', /both name/],
    ['--save DIR/locked', /locked cannot be written: it is read-only/],
    ['--packs DIR/locked', /locked cannot be written: it is read-only/],
  ])('harms no file with %s', async (line, message) => {
    const map = readFileSync(join(CONFIG_FOLDER, 'scenarios/first-banner.json'), 'utf8');
    const files = { 'settings.json': '{}', 'map.json': map, locked: 'mine' };
    const folder = scratchFolder(files);
    chmodSync(join(folder, 'locked'), 0o444);
    symlinkSync('settings.json', join(folder, 'link'));
    symlinkSync('map.json', join(folder, 'map-link'));
    const args = line.split(' ').map((word) => word.replace('DIR', folder));
    expect(await run(['simulate', '--days', '1', ...args])).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(message),
    });
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
  });

  it('keeps a private save private when it replaces it', async () => {
    const save = join(scratchFolder({ 'game.json': 'old' }), 'game.json');
    chmodSync(save, 0o600);
    expect((await run(['simulate', '--days', '1', '--save', save])).code).toBe(0);
    expect(statSync(save).mode & 0o777).toBe(0o600);
  });

  it('heeds a Ctrl-C that comes before the game has started', async () => {
    const result = await run(['simulate', '--days', '3', '--json'], { interrupted: true });
    expect([result.code, lastLine(result).day]).toEqual([130, 1]);
  });

  it('saves what it has when it is interrupted', async () => {
    const save = join(scratchFolder(), 'game.json');
    expect((await run(['simulate', '--save', save], { isTTY: true, interruptAt: 'day 3 of' })).code).toBe(130);
    const [resumed, unbroken] = [
      await run(['simulate', '--load', save, '--days', '5', '--json']),
      await run(['simulate', '--days', '5', '--json']),
    ];
    expect(lastLine(resumed)).toEqual(lastLine(unbroken));
  });
});

describe('a player’s files', () => {
  const simulate = (...args: string[]) => run(['simulate', '--scenario', 'two-fords', '--days', '2', ...args]);

  it.each([
    ['Settings.json', 'config/Settings.json'],
    ['settings.json', 'config/SETTINGS.JSON'],
    ['settings.json', 'link/cheats.json'],
    ['settings.json', 'config/cheats.jsonc'],
  ])('are safe in a config folder with %s from --save %s', async (name, target) => {
    const folder = scratchFolder({ [`config/${name}`]: '{}' });
    const config = join(folder, 'config');
    symlinkSync(config, join(folder, 'link'));
    const { code, err } = await simulate('--config', config, '--save', join(folder, target));
    expect([code, err]).toEqual([2, expect.stringContaining('which --config reads')]);
    expect([readdirSync(config), readFileSync(join(config, name), 'utf8')]).toEqual([[name], '{}']);
  });

  it.each([
    ['settings.jsonc', 'cheats.json', 2, /settings.jsonc would not be read; rename it to settings.json/],
    ['Cheats.json.txt', 'settings.json', 2, /Cheats.json.txt would not be read; rename it to cheats.json/],
    ['settings.jsonc', 'settings.json', 0, /settings.jsonc is not read, because .*settings.json is/],
  ])('are not passed over in silence: %s beside %s', async (miss, real, code, message) => {
    const result = await simulate('--config', scratchFolder({ [miss]: '{}', [real]: '{}' }));
    expect(result).toMatchObject({ code, err: expect.stringMatching(message) });
  });

  it('keep the links of a hosted game that is played on without a server', async () => {
    const hosting = { game: 'g', links: { id: 'set', hotseat: false } };
    const file = join(scratchFolder({ 'game.json': encodeSave({ ...newGame(), hosting }) }), 'game.json');
    await run(['simulate', '--load', file, '--save', file, '--days', '1']);
    expect(readSave(file)).toMatchObject({ hosting, state: { day: 1 } });
  });

  it('get a lasting copy from each !save, apart from the file of --save', async () => {
    const out = scratchFolder();
    await simulate('--out', out, '--save', join(out, 'mine.json'), '--say', '!save', '--say', '!save');
    const dayOf = (name: string) => JSON.parse(readFileSync(join(out, name), 'utf8')).game.state.day;
    expect(Object.fromEntries(readdirSync(out).map((name) => [name, dayOf(name)]))).toEqual({
      'mine.day-1.save.json': 1,
      'mine.day-1-2.save.json': 1,
      'mine.json': 2,
    });
  });
});
