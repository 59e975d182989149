import { SourceMap } from 'node:module';
import { expect, it } from 'vitest';
import { devProject } from './test-support/dev-project';

const PROGRAM = `#!/usr/bin/env node
'use client'
import * as B from 'banneret'
import { KeyMap, Panel } from 'banneret'
import { early } from './cycle'
export const log: unknown[] = [early]
export function hoisted() { return { radius: 1 } }
const say = <T,>(it: T) => (log.push(it), it)
const symbol = Symbol.for('s')
const spied = { get width() { return say(2) } }
const nested = (depth: number): object => ({ radius: 1, ...(depth ? { inner: nested(depth - 1) } : null), [say('k')]: () => {}, [symbol]: 1 })
class Card<T> extends Panel {
  field = say('field')
  constructor(readonly item: T, options = {}) {
    super /* ( */ ({ x: say(3), ...options, style: { ...spied, [say(':hover')]: { y: 4 } } },)
    say(new.target.name)
  }
}
class Keys extends KeyMap { constructor() { super() } }
class Plain { constructor(...given: unknown[]) { say(given) } }
const card = new Card<string>('item', { y: 5 })
const Box = (props: object) => props
log.push(card.item, card.x, card.y, card.style, card instanceof Card, new B.Row().width, new Keys() instanceof KeyMap)
log.push(new Plain({ radius: 1, ...'ab' }), new Plain(), JSON.stringify(nested(2)), Reflect.ownKeys(nested(0)), (nested(0) as any).k.name)
log.push((<Box a="1" {...spied} style={{ ...spied, radius: 2 }}>text</Box>).props, Reflect.ownKeys(card.style!))
`;
const FILES = { 'a.tsx': PROGRAM, 'cycle.ts': 'export const early = { radius: 3 };' };

it('does not change what a program does', () => {
  const { openPage, loadPlain, project } = devProject(FILES);
  expect(project.mark('a.tsx', PROGRAM)?.code).toMatch(/^#!.*\n'use client';import /);
  const describe = (log: unknown[]) => log.map((it) => (it?.constructor.name === 'Plain' ? 'plain' : it));
  expect(describe(openPage().load('a.tsx').log)).toStrictEqual(describe(loadPlain()('a.tsx').log));
});

it('stops following a literal of a hot loop, and still gives the same objects', () => {
  const { load, editor } = devProject({
    'a.ts': "export const step = (old) => ({ ...old, radius: 1, ['a']: 2 });",
  }).openPage();
  const made = Array.from({ length: 3000 }, (_, x) => load('a.ts').step({ x }));
  expect([made[0], made[2999]].map((it) => editor.placeOf(it, ['radius'])?.state)).toEqual(['literal', undefined]);
  expect(made[2999]).toStrictEqual({ x: 2999, radius: 1, a: 2 });
});

it.each(['\n', '\r\n'])('maps every word back to where it was written, with the line end %j', (lineEnd) => {
  const text = PROGRAM.replace('const say', '/* é😀 */ const say').replaceAll('\n', lineEnd);
  const { code, mappings } = devProject({ 'a.tsx': text }).project.mark('a.tsx', text)!;
  const map = new SourceMap({ version: 3, sources: ['a.tsx'], names: [], mappings } as any);
  const places = (source: string) =>
    source
      .split(lineEnd)
      .flatMap((line, at) => [...line.matchAll(/\b(say|log|Card)\b/g)].map(({ index }) => [at, index] as const));
  const found = places(code).map(([line, column]) => map.findEntry(line, column) as any);
  expect(found.map((it) => [it.originalLine, it.originalColumn])).toEqual(places(text));
});

it.each([
  ['a script', 'var style = { radius: 1 };'],
  ['a file with an error', 'export const style = { radius: 1 '],
  [
    'what Vite reads as it is written',
    "export default new Worker(new URL('./w', import.meta.url), { type: 'module' });",
  ],
  ['points', 'export const at = (x) => ({ x, y: 0, width: x });'],
])('leaves %s alone', (_, text) => {
  expect(devProject({ 'a.js': text }).project.mark('a.js', text)).toBeUndefined();
});
