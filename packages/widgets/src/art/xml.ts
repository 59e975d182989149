import { Entry, type Reader, refusal } from './entry';

const NAME = /<(\/?)([^\s<>/]+)/y;
/** Some font tools leave a quotation mark unescaped, as in `letter="""`, and some quote nothing. */
const ATTRIBUTE = /\s*([^\s=<>/"']+)\s*=\s*(?:"(\\?"|[^"]*)"|'('|[^']*)'|((?:[^\s>/]|\/(?!>))+))/y;
const END = /\s*(\/?)>/y;
const SKIPPED: readonly (readonly [start: string, end: string])[] = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
  ['<!', '>'],
];
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** An element of XML, or a line of the same shape. */
export interface Tagged {
  /** In lower case. */
  readonly tag: string;
  readonly entry: Entry;
}

function unescaped(value: string): string {
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name?: string, digits?: string) => {
    const code = Number(`0${digits}`);
    return ENTITIES[name ?? ''] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
  });
}

/** Every element with its attributes, in order. Both formats keep all their data there. Node has no parser to call. */
export function* readXml(reader: Reader, text: string): Generator<Tagged> {
  const open: string[] = [];
  let at = 0;
  let line = 1;
  let counted = 0;
  const match = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const broken = (problem: string): never => {
    throw refusal(reader, `found ${problem} at line ${line} of the XML; export the file again`);
  };
  for (at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
    for (; counted < at; counted++) if (text[counted] === '\n') line++;
    const end = SKIPPED.find(([start]) => text.startsWith(start, at))?.[1];
    if (end) {
      at = text.indexOf(end, at + 2);
      if (at < 0) broken(`no closing ${end}`);
      continue;
    }
    const [, closes, name = ''] = match(NAME) ?? broken('a stray <');
    const values: Record<string, string> = Object.create(null);
    for (let found = match(ATTRIBUTE); found; found = match(ATTRIBUTE))
      values[found[1] ?? ''] = unescaped(found[2] ?? found[3] ?? found[4] ?? '');
    const shown = name.slice(0, 40);
    const [, empty] = match(END) ?? broken(`a broken <${shown}>`);
    if (closes) {
      if (open.pop() !== name) broken(`a misplaced </${shown}>`);
      continue;
    }
    if (!empty) open.push(name);
    yield { tag: name.toLowerCase(), entry: new Entry(reader, `line ${line}`, values) };
  }
  if (open.length > 0) broken(`the end of the file within <${open.at(-1)?.slice(0, 40)}>`);
}
