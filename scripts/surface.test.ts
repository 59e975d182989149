import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSurface, removals, takenNames } from './surface';

/** Declarations, and the code behind them. */
type Version = [types: string, code?: string];

/** Each change is to names that start with its key. Together they make two versions of one small package. */
const CHANGES: Record<string, { from: Version; to: Version; finds: string[] }> = {
  Gone: { from: ['export interface Gone {}'], to: [''], finds: ['toy no longer exports Gone'] },
  TypeOnly: {
    from: ['export declare class TypeOnly {}', 'export class TypeOnly {}'],
    to: ['declare class TypeOnly {} export type { TypeOnly };', 'export class TypeOnly {}'],
    finds: ['toy exports TypeOnly only as a type'],
  },
  Unbuilt: {
    from: ['export declare function Unbuilt(): void;', 'export function Unbuilt() {}'],
    to: ['export declare function Unbuilt(): void;'],
    finds: ['toy exports Unbuilt only as a type'],
  },
  Members: {
    from: ['export declare class Members { a(): void; protected b(): void; static c(): void; d(): void; e: 1 }'],
    to: ['export declare class Members { private constructor(); protected d(): void; get e(): 1 }'],
    finds: ['a', 'd', 'protected b', 'static c', 'abstract constructor', 'constructor', 'set e'].map(
      (it) => `Members lost ${it}`,
    ),
  },
  Orphan: {
    from: ['declare class OrphanBase { a(): void } export declare class Orphan extends OrphanBase {}'],
    to: ['export declare class Orphan {}'],
    finds: ['Orphan lost a'],
  },
  Options: {
    from: ["export interface Options { a?: number; b: 'x' | 'y' }"],
    to: ["export interface Options { b: 'x' | 'z'; c?: number }"],
    finds: ['Options lost a', "Options lost b: 'y'"],
  },
  Bits: {
    from: ['export declare const Bits: { readonly A: 1; readonly B: 2 };'],
    to: ['export declare const Bits: { readonly A: 4 };'],
    finds: ['Bits lost B', 'Bits lost A: 1', 'Bits lost B: 2'],
  },
  Union: {
    from: ["export type Union = 'a' | 'b' | number | { type: 'up' | 'down'; x: number };"],
    to: ["export type Union = 'a' | 'c' | { type: 'up'; x: number };"],
    finds: ["'b'", "'down'.type", "'down'.x", 'number'].map((it) => `Union lost ${it}`),
  },
  Typed: {
    from: ['export declare class Typed {}', 'export class Typed {}'],
    to: ['export declare class Typed { a?: 1; protected b?: 1; private c; static d?: 1 }', 'export class Typed {}'],
    finds: ['a', 'private c', 'protected b', 'static d'].map((it) => `Typed gained ${it} in its types`),
  },
  Hidden: {
    from: ['export declare class Hidden {}', 'export class Hidden { #p() {} }'],
    to: [
      'export declare class Hidden {}',
      `class HiddenBase { inherited() {} }
       export class Hidden extends HiddenBase { field; get getter() {} static make() {} #p() { this.late ??= 1; } }`,
    ],
    finds: ['field', 'getter', 'inherited', 'late', 'static make'].map((it) => `Hidden gained ${it} at run time`),
  },
  Marked: {
    from: ['export declare class Marked {}', 'export class Marked {}'],
    to: [
      'export declare class Marked {}',
      'export class Marked { constructor() { Object.assign(this, { mark: 1 }); } }',
    ],
    finds: ['Marked gained mark at run time'],
  },
  Sealed: {
    from: ['export declare class Sealed { private constructor() }', 'export class Sealed {}'],
    to: ['export declare class Sealed { private constructor(); a(): void }', 'export class Sealed { a() {} $b() {} }'],
    finds: ['Sealed gained $b at run time'],
  },
  Moved: {
    from: ['export declare class Moved { a(): void; b(): void }', 'export class Moved { a() {} b() {} $old() {} }'],
    to: [
      `declare class MovedBase { a(): void; b(): void } declare const key: unique symbol;
       export declare class Moved extends MovedBase { #private; b(): void; toString(): string; [key]: 1 }`,
      `class MovedBase { a() {} b() {} }
       export class Moved extends MovedBase {
         #own; [Symbol()] = 1; toString() {} b() { this.#own = { set x(to) { this.other = to; } }; }
       }`,
    ],
    finds: [],
  },
};

const folder = mkdtempSync(join(tmpdir(), 'banneret-surface-'));
afterAll(() => rmSync(folder, { recursive: true }));

function surfaceOf(version: 'from' | 'to') {
  const root = join(folder, version);
  const parts = Object.values(CHANGES).map((change) => change[version]);
  const exports = { '.': { types: './index.d.ts', default: './index.js' } };
  mkdirSync(root);
  writeFileSync(join(root, 'package.json'), JSON.stringify({ name: 'toy', type: 'module', exports }));
  writeFileSync(join(root, 'index.d.ts'), `${parts.map(([types]) => types).join('\n')}\nexport {};`);
  writeFileSync(join(root, 'index.js'), parts.map(([, code]) => code).join('\n'));
  return readSurface(root, ({ Marked }: any) => [new Marked()]);
}

const [released, now] = [surfaceOf('from'), surfaceOf('to')];
const found = [...removals(released, now), ...takenNames(released, now)];

it.each(Object.entries(CHANGES))('finds what is wrong with the change to %s, and no more', (name, { finds }) => {
  expect(found.filter((finding) => finding.includes(name))).toEqual(finds);
});
