import { sep } from 'node:path';
import type { z } from 'zod';
import { COUNTRY_CODES, LOCALES } from '#src/domain/countries.ts';
import { isAudienceKey, isRecord } from './localise.ts';

/** A failure whose message is written for the person who can fix it, and is shown without a stack. */
export class Problem extends Error {
  constructor(lines: string | readonly string[], options?: ErrorOptions) {
    super([...new Set([lines].flat())].join('\n'), options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The path as an editor sees it in messages. */
export function shownPath(file: string): string {
  const here = process.cwd() + sep;
  return file.startsWith(here) ? file.slice(here.length) : file;
}

/** The wrong key of a mapping that was meant to give a value by country or language. */
function strayAudience(value: unknown): string | undefined {
  const keys = isRecord(value) ? Object.keys(value) : [];
  const isByAudience = keys.length > 1 && keys.some((key) => /^(pt|es)\b/i.test(key) || isAudienceKey(key));
  return isByAudience ? keys.find((key) => !isAudienceKey(key)) : undefined;
}

/** Gives zod's common complaints in an editor's words. */
export const plainErrors: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is required';
  if (issue.code === 'invalid_value') return `must be one of: ${issue.values.join(', ')}`;
  if (issue.code !== 'invalid_type') return undefined;

  const stray = strayAudience(issue.input);
  if (stray)
    return `"${stray}" is not a country or language: use ${[...COUNTRY_CODES, ...LOCALES].join(', ')}`;

  const kinds: Record<string, string> = { array: 'a list', object: 'a group of fields', string: 'text' };
  const hint = issue.expected === 'string' ? ' (put text that contains ": " in quotes)' : '';
  return `must be ${kinds[issue.expected] ?? issue.expected}${hint}`;
};

export interface FieldIssue {
  path: PropertyKey[];
  text: string;
}

/** List positions count from 1, as people count them. */
export function fieldName(path: PropertyKey[]): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}

export function fieldIssues(error: z.ZodError): FieldIssue[] {
  return error.issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }))
        : [issue],
    )
    .map(({ path, message }) => ({
      path,
      text: path.length ? `${fieldName(path)}: ${message}` : message,
    }));
}

/** Validates data, and reports every wrong field as `source: field: cause`. */
export function validate<Output>(source: string, schema: z.ZodType<Output>, data: unknown): Output {
  const result = schema.safeParse(data, { error: plainErrors });
  if (result.success) return result.data;
  throw new Problem(fieldIssues(result.error).map(({ text }) => `${source}: ${text}`));
}

/** Like `map`, but reports all the problems, so that one run shows every field to mend. */
export function eachOrProblems<Item, Result>(
  items: readonly Item[],
  convert: (item: Item, index: number) => Result,
): Result[] {
  const [results, problems]: [Result[], string[]] = [[], []];
  for (const [index, item] of items.entries()) {
    try {
      results.push(convert(item, index));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problems.push(...error.message.split('\n'));
    }
  }
  if (problems.length) throw new Problem(problems);
  return results;
}

/** The same for `Promise.all`. */
export async function allOrProblems<const Tasks extends readonly unknown[]>(
  tasks: Tasks,
): Promise<{ -readonly [Index in keyof Tasks]: Awaited<Tasks[Index]> }> {
  const problems = (await Promise.allSettled(tasks)).flatMap((outcome) =>
    outcome.status === 'rejected' && outcome.reason instanceof Problem
      ? outcome.reason.message.split('\n')
      : [],
  );
  if (problems.length) throw new Problem(problems);
  return Promise.all(tasks);
}
