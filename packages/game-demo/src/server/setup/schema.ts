import * as z from 'zod';
import { plainText } from '../../rules/text';
import { InputError, quoted, suggest } from '../input-error';

/** An object that takes only the given keys, and suggests the right one for a misspelt key. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `is not a known key; ${suggest(issue.keys[0] ?? '', Object.keys(shape))}`
        : undefined,
  });
}

/** The id of one of the `known` things. */
export function oneOf(noun: string, known: readonly string[]): z.ZodType<string> {
  return z.string().refine((id) => known.includes(id), {
    error: ({ input }) => `names ${quoted(input)}, which is not a known ${noun}; ${suggest(String(input), known)}`,
  });
}

/** An object whose keys are among the `known` things. */
export function keyedBy<Value>(
  noun: string,
  known: readonly string[],
  value: z.ZodType<Value>,
): z.ZodType<Record<string, Value>> {
  return z.record(z.string(), value).superRefine((table, context) => {
    for (const key of Object.keys(table).filter((each) => !known.includes(each))) {
      context.addIssue({ code: 'custom', path: [key], message: `is not a known ${noun}; ${suggest(key, known)}` });
    }
  });
}

export function whole(min: number, max: number): z.ZodNumber {
  return z.number().min(min).max(max).int();
}

/** Text for players to read, kept to one safe line. Text that looks the same is made the same. */
export function prose(maxLength: number): z.ZodType<string> {
  return z
    .string()
    .overwrite((text) => plainText(text).normalize().replaceAll('\u00a0', ' ').trim())
    .min(1)
    .max(maxLength);
}

export const identifier = z
  .string()
  .regex(/^[A-Za-z][\w-]{0,39}$/, 'must be a letter followed by up to 39 letters, digits, hyphens or underscores')
  .refine((id) => !(id in Object.prototype), 'is a reserved word; choose another id');

export function amounts(min: number): z.ZodType<{ gold?: number; wood?: number; ore?: number }> {
  const amount = whole(min, 1_000_000_000).optional();
  return section({ gold: amount, wood: amount, ore: amount });
}

/** Checks data from a file, and throws an `InputError` that names the file, the key and the fix. */
export function validate<T>(schema: z.ZodType<T>, data: unknown, file: string): T {
  const result = schema.safeParse(data, { error: explain });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also shows as a missing one, and the misspelling is the better news.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  throw mistake(file, path, issue?.message ?? 'is not valid');
}

export function mistake(file: string, path: readonly PropertyKey[], complaint: string): InputError {
  const key = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part).slice(0, 60)}`)).join('');
  const subject = key ? `"${key.replace(/^\./, '')}"` : 'the file';
  return new InputError(`${file}: ${subject} ${complaint}${complaint.endsWith('?') ? '' : '.'}`);
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
  string: 'text in double quotes',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};
const UNITS: Partial<Record<string, string>> = { array: 'items', string: 'characters' };

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const given = quoted(issue.input);
  switch (issue.code) {
    case 'invalid_type': {
      const wanted = TYPE_NAMES[issue.expected] ?? issue.expected;
      return issue.input === undefined ? `is missing; add it as ${wanted}` : `must be ${wanted}, not ${given}`;
    }
    case 'too_small':
    case 'too_big': {
      const bound = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
      if (issue.input === '' || given === '[]') return 'is empty; fill it in';
      const unit = UNITS[issue.origin];
      return unit ? `must have ${bound} ${unit}` : `must be ${bound}, not ${given}`;
    }
    case 'invalid_value':
      return `cannot be ${given}; ${suggest(String(issue.input), issue.values.map(String))}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(', ')}`
        : 'is not in any of the forms that it can take';
    default:
      return undefined;
  }
}
