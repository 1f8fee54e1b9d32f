/** The sections that company pages and landings are made of. */
import { z } from 'zod';
import { text } from '#src/content-files/fields.ts';
import { passage, type CopyFields } from './fields.ts';

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).min(1, 'must have at least one item');
}

export function titledList<Item extends z.ZodType>(item: Item) {
  return z.strictObject({ title: text, items: listOf(item) });
}

/** Coerced, because it is text in an editor's file and a number in the snapshot. */
function wholeNumber(max: number, error: string) {
  return z.coerce.number(error).int(error).min(0, error).max(max, error);
}

export const courseId = wholeNumber(999_999_999, "must be a course's id, such as 108");

export const bars = listOf(
  z.strictObject({
    label: text,
    percent: z.preprocess(
      (value) => (typeof value === 'string' ? value.replace(/\s*%$/, '') : value),
      wholeNumber(100, 'must be a whole number from 0 to 100'),
    ),
  }),
);

export const checklist = titledList(text);
export const faq = titledList(passage);

/** The words beside a form, on its button, and in the dialog once the lead is stored. */
export const lead = passage.extend({ action: text, success: passage });

export function sectionSchemas({ picture, inlineHtml }: CopyFields) {
  return {
    illustrated: passage.extend({ image: picture }),
    plan: z.strictObject({ title: text, steps: listOf(z.strictObject({ title: inlineHtml, text })) }),
    quote: z.strictObject({ text, name: text, role: text, photo: picture.optional() }),
  };
}
