import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const DOM_TYPES = createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts');

/** WebGL's constants, which its standard fixes. */
const CONSTANTS: ReadonlyMap<string, string> = new Map(
  [...readFileSync(DOM_TYPES, 'utf8').matchAll(/^interface WebGL2?RenderingContextBase \{.*?^\}/gms)]
    .flatMap(([declaration]) => [...declaration.matchAll(/readonly ([A-Z\d_]+): (0x\w+|\d+);/g)])
    .map(([, name = '', value = '']) => [name, value]),
);

/** Writes `gl.BLEND` and the like as their numbers, and takes the spaces out of the shaders. Every line stays where it is. */
export function compactWebGL(path: string, source: string): string {
  const code = source.replace(/^(?!\s*\/?\*).*/gm, (line) =>
    line.replace(/\b(?<!\.)gl\.([A-Z][A-Z\d_]*)\b/g, (name, key) =>
      CONSTANTS.has(key) ? `${CONSTANTS.get(key)} /* ${name} */` : name,
    ),
  );
  if (!path.endsWith('shaders.ts')) return code;
  // A backslash keeps the end of a line out of a template.
  return code.replace(/`\$\{HEADER\}.*?^\}`/gms, (shader) =>
    shader.replace(/ *([-+*/=,;:?<>{}()|&]) */g, '$1').replace(/\n */g, '\\\n'),
  );
}
