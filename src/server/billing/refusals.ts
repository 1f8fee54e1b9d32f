import type { ErrorCode } from '#src/contracts/errors.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { Refusal } from '../http/refusal.ts';

type Words = (t: ReturnType<typeof billingErrorMessages>) => string;

export function billingRefusal(code: ErrorCode, words: Words): Refusal {
  return new Refusal(code, { message: (locale) => words(billingErrorMessages(locale)) });
}

export function invalidField(name: string, words: Words): Refusal {
  return new Refusal('invalid', { fields: { [name]: (locale) => words(billingErrorMessages(locale)) } });
}
