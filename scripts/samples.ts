import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFiles } from './layers';

/** A code block of the manual or of a doc comment. */
export interface Sample {
  readonly name: string;
  readonly language: string;
  readonly code: string;
  /** Whether it needs a browser. */
  readonly inPage: boolean;
}

/** Every page of the manual at `root`, the README first. */
export function pagesOf(root: string): string[] {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.md'),
  );
  return ['README.md', 'CONTRIBUTING.md', ...docs.map((file) => `docs/${file}`)];
}

/** The samples of the checkout at `root`. */
export function samplesOf(root: string): Sample[] {
  return [...pagesOf(root), ...sourceFiles(root, 'packages')].flatMap((file) => {
    const text = readFileSync(join(root, file), 'utf8');
    const page = file.endsWith('.md') ? text : text.replace(/^ *\* ?/gm, '');
    const blocks = [...page.matchAll(/^```(tsx?|js)( browser)?\n([\s\S]*?)^```/gm)];
    return blocks.map(([, language = '', browser, code = ''], at) => ({
      name: `${file.replace(/\W+/g, '-')}-${at + 1}`,
      language,
      code,
      inPage: browser !== undefined || /banneret\/browser|react-dom/.test(code),
    }));
  });
}

/** The file that keeps a released sample. It holds the code alone, so its name says the rest. */
export function fileNameOf({ name, language, inPage }: Sample): string {
  return `${name}${inPage ? '.browser' : ''}.${language}`;
}

/** The samples that are kept in `folder`. */
export function keptSamples(folder: string): Sample[] {
  return readdirSync(folder)
    .sort()
    .map((file) => {
      const [, name = '', browser, language = ''] = /^([^.]+)(\.browser)?\.(tsx?|js)$/.exec(file) ?? [];
      if (!name) throw new Error(`${file} in ${folder} is not a sample; move it elsewhere.`);
      return { name, language, code: readFileSync(join(folder, file), 'utf8'), inPage: browser !== undefined };
    });
}
