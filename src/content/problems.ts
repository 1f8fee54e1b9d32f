import { sep } from 'node:path';
import pMap from 'p-map';
import type { z } from 'zod';
import { COUNTRY_CODES, LOCALES } from '#src/domain/countries.ts';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { isAudienceKey, isRecord } from './localise.ts';

/** A mistake at a path inside an entry, for a form to show at that field in its own language. */
export interface FieldMistake {
  path: (string | number)[];
  mistake: Mistake;
  /** Set when a whole collection was being read. */
  entry?: { collection: string; key: string };
}

/** A failure whose message is written for the person who can fix it, and is shown without a stack. */
export class Problem extends Error {
  readonly mistakes: FieldMistake[];

  constructor(lines: string | readonly string[], options: ErrorOptions & { mistakes?: FieldMistake[] } = {}) {
    super([...new Set([lines].flat())].join('\n'), options);
    this.mistakes = options.mistakes ?? [];
  }
}

export function mistakeAt(where: string, path: FieldMistake['path'], mistake: Mistake): Problem {
  return new Problem(`${where}: ${wordMistake(mistake)}`, { mistakes: [{ path, mistake }] });
}

/** Marks an error's mistakes as an entry's, unless they are in another that it refers to. */
export function blamedOn<Thrown>(error: Thrown, collection: string, key: string): Thrown {
  // A file that is one entry has its collection's name as its key.
  const entry = { collection, key: key || collection };
  if (error instanceof Problem) for (const mistake of error.mistakes) mistake.entry ??= entry;
  return error;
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

const NOT_A: Partial<Record<string, Mistake>> = { array: 'notList', object: 'notGroup', string: 'notText' };

/** Names zod's common complaints. `rule` is what the value had to be, where that says more than its type. */
export function mistakeOf(
  issue: z.core.$ZodRawIssue | z.core.$ZodIssue,
  rule?: Mistake,
): Mistake | undefined {
  if (issue.code === 'custom') return (issue.params as { mistake?: Mistake } | undefined)?.mistake ?? rule;
  if (issue.input === undefined) return 'required';
  if (issue.code === 'invalid_value') return rule ?? ['notChoice', issue.values.join(', ')];
  if (issue.code !== 'invalid_type') return rule;
  const stray = strayAudience(issue.input);
  if (stray) return ['notAudience', stray, [...COUNTRY_CODES, ...LOCALES].join(', ')];
  return rule ?? NOT_A[issue.expected];
}

/** Gives zod's common complaints in an editor's words. */
export const plainErrors: z.core.$ZodErrorMap = (issue) => {
  const mistake = mistakeOf(issue);
  if (mistake) return wordMistake(mistake);
  return issue.code === 'invalid_type' ? `must be ${issue.expected}` : undefined;
};

/** List positions count from 1, as people count them. */
export function fieldName(path: PropertyKey[]): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}

export function fieldIssues(error: z.ZodError): { path: PropertyKey[]; text: string }[] {
  return error.issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: wordMistake('unknownField') }))
        : [issue],
    )
    .map(({ path, message }) => ({ path, text: path.length ? `${fieldName(path)}: ${message}` : message }));
}

/** Validates data, and reports every wrong field as `source: field: cause`. */
export function validate<Output>(source: string, schema: z.ZodType<Output>, data: unknown): Output {
  const result = schema.safeParse(data, { error: plainErrors });
  if (result.success) return result.data;
  throw new Problem(fieldIssues(result.error).map(({ text }) => `${source}: ${text}`));
}

export function throwTogether(problems: Problem[]): void {
  const lines = problems.flatMap(({ message }) => message.split('\n'));
  if (lines.length) throw new Problem(lines, { mistakes: problems.flatMap(({ mistakes }) => mistakes) });
}

/** Like `map`, but reports all the problems, so that one run shows every field to mend. */
export function eachOrProblems<Item, Result>(
  items: readonly Item[],
  convert: (item: Item, index: number) => Result,
): Result[] {
  const [results, problems]: [Result[], Problem[]] = [[], []];
  for (const [index, item] of items.entries()) {
    try {
      results.push(convert(item, index));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problems.push(error);
    }
  }
  throwTogether(problems);
  return results;
}

/** The same for `Promise.all`. */
export async function allOrProblems<const Tasks extends readonly unknown[]>(
  tasks: Tasks,
): Promise<{ -readonly [Index in keyof Tasks]: Awaited<Tasks[Index]> }> {
  try {
    return await Promise.all(tasks);
  } catch (first) {
    const failed = (await Promise.allSettled(tasks)).filter((outcome) => outcome.status === 'rejected');
    throwTogether(failed.map(({ reason }): unknown => reason).filter((reason) => reason instanceof Problem));
    throw first;
  }
}

/** The same for work of which only so much may run at once. */
export async function mapOrProblems<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  concurrency: number,
): Promise<Result[]> {
  const started: Promise<Result>[] = [];
  await pMap(items, (item, index) => Promise.allSettled([(started[index] = work(item))]), { concurrency });
  return allOrProblems(started);
}
