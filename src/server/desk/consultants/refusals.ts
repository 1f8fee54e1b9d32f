import { sellingRefusals } from '#src/i18n/messages/office-selling.ts';
import { Refusal } from '../../http/refusal.ts';

type Words = (t: ReturnType<typeof sellingRefusals>) => string;

export function conflict(words: Words): Refusal {
  return new Refusal('conflict', { message: (locale) => words(sellingRefusals(locale)) });
}

export function invalid(field: string, words: Words): Refusal {
  return new Refusal('invalid', { fields: { [field]: (locale) => words(sellingRefusals(locale)) } });
}
