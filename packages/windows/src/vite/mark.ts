import type { ESTree } from 'vite';
import type { FoundCall, Outline } from './outline';
import type { MarkedFile } from './protocol';
import { type Container, isContainer, isField, type Sites } from './shape';
import { type Insertion, insertInto, lineStarts } from './source-map';

/** The module that every marked file imports. */
export const RUNTIME = 'virtual:banneret';

/** The file's `Marks`. A function is hoisted, so it works even where a cycle of imports runs the file's code early. */
const MARKS = '__banneret()';

interface Wrap extends ESTree.Span {
  readonly before: string;
  readonly after: string;
}

/** The sites that the page is to follow, as they are sent to it. */
export function sitesOf({ sites }: Outline, isWanted: (site: number) => boolean): Sites {
  return Object.fromEntries(
    sites.flatMap(({ shape, role }, site) => (isWanted(site) ? [[site, { shape, role }]] : [])),
  );
}

/** The code of a file with calls around its literals, which tell the page where each object was written. No line moves. */
export function mark(name: string, outline: Outline): { code: string; mappings: string } {
  const { text, version, sites } = outline;
  const wraps = [
    ...outline.calls.filter(({ site }) => sites[site]?.isMarked).flatMap((call) => callWraps(outline, call)),
    ...outline.themeMakers.map((callee) => wrap(callee, `${MARKS}.theme(`)),
    ...sites.flatMap(({ shape, isMarked }, site) => (isMarked ? siteWraps(outline, shape, site) : [])),
  ];
  const header = { offset: headerOffset(outline), text: `;import __banneretPage from '${RUNTIME}';${MARKS};` };
  const { code, mappings } = insertInto(text, [header, ...inOrder(wraps)]);
  const file: MarkedFile = { name, version, sites: sitesOf(outline, (site) => sites[site]?.isMarked === true) };
  const footer = `function __banneret() { return (__banneret.marks ??= __banneretPage.open(${JSON.stringify(file)})); }`;
  return { code: `${code}\n${footer}\n`, mappings };
}

/** Pragmas, directives and a hashbang count only before the first statement. */
function headerOffset({ program, text }: Outline): number {
  const directive = program.body.findLast((it) => it.type === 'ExpressionStatement' && it.directive);
  const [first] = program.body;
  if (directive) return directive.end;
  if (first?.type === 'ImportDeclaration') return first.start;
  return program.hashbang ? (lineStarts(text)[1] ?? 0) : 0;
}

function callWraps({ text, comments }: Outline, { site, node, statement }: FoundCall): Wrap[] {
  if (!statement) return [wrap(node.callee, `(${MARKS}.constructs(${site}, `, '))')];
  const isInComment = (offset: number): boolean => comments.some(({ start, end }) => start <= offset && offset < end);
  let start = node.callee.end;
  while (text[start] !== '(' || isInComment(start)) start++;
  // The call stays a statement of its own, which is where TypeScript puts the assignments of parameter properties.
  return [
    wrap(
      { start: start + 1, end: node.end - 1 },
      `...(__banneretCall = ${MARKS}.call(${site}, new.target, [`,
      '])).given',
    ),
    wrap(statement, '', ';var __banneretCall;__banneretCall.made(this);'),
  ];
}

function siteWraps(outline: Outline, shape: Container, site: number): Wrap[] {
  const node = outline.nodeOf(shape);
  if (node.type === 'ObjectExpression')
    return [wrap(node, `${MARKS}.object(${site}, `), ...noteWraps(outline, shape, site)];
  if (node.type !== 'JSXOpeningElement') return [];
  const tag = outline.text.slice(node.name.start, node.name.end);
  const last = node.attributes.at(-1) ?? node.typeArguments ?? node.name;
  const spreads = node.attributes.filter((it) => it.type === 'JSXSpreadAttribute');
  return [
    wrap(last, '', ` {...${MARKS}.element(${site}, ${tag})}`),
    ...spreads.map(({ argument }, note) => wrap(argument, `${MARKS}.attributes(${note}, ${tag}, `)),
    ...noteWraps(outline, shape, site),
  ];
}

/** Has every object within `shape` note what it spreads, and what its computed keys come to. */
function noteWraps(outline: Outline, shape: Container, site: number): Wrap[] {
  const node = outline.nodeOf(shape);
  const own = (node.type === 'ObjectExpression' ? node.properties : []).flatMap((it) => {
    if (it.type === 'SpreadElement') return [wrap(it.argument, `${MARKS}.spread(${site}, `)];
    return it.computed ? [wrap(it, `...${MARKS}.keyed(${site}, {`, '})')] : [];
  });
  const inner = shape.entries.flatMap((it) =>
    isField(it) && isContainer(it.shape) ? noteWraps(outline, it.shape, site) : [],
  );
  return [...(own.length > 0 ? [wrap(node, `${MARKS}.noted(`)] : []), ...own, ...inner];
}

function wrap({ start, end }: ESTree.Span, before: string, after: string = ')'): Wrap {
  return { start, end, before, after };
}

/** Wraps nest as the syntax does. Of two around the same text, the earlier is outside. */
function inOrder(wraps: readonly Wrap[]): Insertion[] {
  const insertions: Insertion[] = [];
  const open: Wrap[] = [];
  const closeUpTo = (offset: number): void => {
    for (let last = open.at(-1); last && last.end <= offset; last = open.at(-1)) {
      insertions.push({ offset: last.end, text: last.after });
      open.pop();
    }
  };
  for (const next of wraps.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    closeUpTo(next.start);
    if (next.before) insertions.push({ offset: next.start, text: next.before });
    open.push(next);
  }
  closeUpTo(Infinity);
  return insertions;
}
