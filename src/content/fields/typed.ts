/** Parsers for content and settings. Each reads text, in the spellings that people use. */
import { z } from 'zod';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { HOME_SLUG, pageSlugProblem, slugProblem } from '../slugs.ts';

/** A zod check's complaint, in English for a setting and by its key for a field. */
const complaint = (mistake: Mistake): { message: string; params: object } => ({
  message: wordMistake(mistake),
  params: { mistake },
});

export const text = z.string();

export const flag = z.stringbool({
  truthy: ['true', 'yes', 'on', '1', 'sim', 'sí', 'si', 'verdadero', 'verdadeiro'],
  falsy: ['false', 'no', 'off', '0', 'não', 'nao', 'falso'],
  error: wordMistake('notFlag'),
});

export function integer(min = 0, max = 999_999_999): z.ZodType<number, string> {
  const error = wordMistake(['notInRange', min, max]);
  return text.regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

export const percent = text.transform((value) => value.replace(/\s*%$/, '')).pipe(integer(0, 100));

export function oneOf<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  const spelling = (typed: string): string =>
    values.find((value) => value.toLowerCase() === typed.toLowerCase()) ?? typed;
  return text.transform(spelling).pipe(z.enum(values));
}

/** A YAML list, or its items on one line between commas or semicolons. */
export const keyList = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/\s*[,;]\s*/).filter(Boolean) : value),
  z
    .array(text.toLowerCase())
    .transform((keys) => [...new Set(keys)])
    .default([]),
);

const COLOUR_RULE = wordMistake('notColour');

export const colour = z
  .string(COLOUR_RULE)
  .regex(/^#?([\da-f]{3}){1,2}$/i, COLOUR_RULE)
  .transform((value) => `#${value.replace('#', '').toUpperCase()}`);

function unless(
  problemOf: (value: string) => Mistake | undefined,
  read: z.ZodType<string>,
): z.ZodType<string> {
  return read.superRefine((value, context) => {
    const problem = problemOf(value);
    if (problem) context.addIssue({ code: 'custom', ...complaint(problem) });
  });
}

export const slug = unless(slugProblem, text.toLowerCase());

/** The slashes around it do not count. */
export const pageSlug = unless(
  pageSlugProblem,
  text.toLowerCase().transform((value) => value.replace(/^\/|\/$/g, '') || HOME_SLUG),
);

export const webAddress = z
  .url({ protocol: /^https?$/, error: wordMistake('notWebAddress') })
  // Addresses end up in pages and messages.
  .refine((address) => !/^\w+:\/\/[^/?#]*@/.test(address), complaint('hasCredentials'));

/** A web address, or a path on this site. */
export const link = text.refine(
  (value) => /^\/(?![/\\])\S*$/.test(value) || webAddress.safeParse(value).success,
  complaint('notLink'),
);
