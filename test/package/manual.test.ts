import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES } from '../test-support/manual';

const read = (file: string) => readFileSync(file, 'utf8');
const prose = (file: string) => read(file).replace(/^```[\s\S]*?^```/gm, '');
const anchors = (file: string) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  );
const links = (file: string) =>
  [
    ...prose(file)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\(([^)\s]+)\)/g),
  ]
    .map(([, link]) => link!)
    .filter((link) => !/^https?:/.test(link));

it.each(PAGES)('has no broken link in %s', (page) => {
  const broken = links(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('links every page from the README, and shows every picture', () => {
  const linked = new Set(PAGES.flatMap((page) => links(page).map((link) => join(dirname(page), link.split('#')[0]!))));
  const pictures = readdirSync('docs/images', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.actual|\.diff)\.(png|gif|svg|webp)$/.test(file),
  );
  expect(pictures.filter((file) => !linked.has(join('docs/images', file)))).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page}`))).toEqual([]);
});

it('explains every error code, and no other', () => {
  const codes = [...read('packages/dispatch/src/errors/banneret-error.ts').matchAll(/^ {2}\| '(\w+)'/gm)].map(
    ([, code]) => code,
  );
  expect([...read('docs/errors.md').matchAll(/^\| `([A-Z_]+)`/gm)].map(([, code]) => code).sort()).toEqual(
    codes.sort(),
  );
  expect(codes).toContain('NOT_TOP_WINDOW');
});
