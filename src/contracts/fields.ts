/** Rules for the fields that forms share. Messages are keys of i18n/messages/field-errors.ts. */
import * as v from 'valibot';
import { EMAIL_SHAPE, intendedDomain, normaliseEmail } from '#src/domain/email.ts';
import { digitRange, digitsOf, nationalDigits, type PhoneCountry } from '#src/domain/phone.ts';
import { cleanLine, cleanText } from '#src/domain/typed-text.ts';

export type TextField<Output = string> = v.GenericSchema<string | undefined, Output>;

/** A missing field reads as an empty one, so both get the same message. */
function cleaned(clean: (typed: string) => string, maxLength: number): TextField {
  return v.pipe(v.optional(v.string(), ''), v.transform(clean), v.maxLength(maxLength, 'wrongLength'));
}

export function line(maxLength: number): TextField {
  return cleaned(cleanLine, maxLength);
}

export function paragraph(maxLength: number): TextField {
  return cleaned(cleanText, maxLength);
}

export const nameField: TextField = v.pipe(line(120), v.nonEmpty('nameRequired'));

export const emailShapeField: TextField = v.pipe(
  line(254),
  v.transform(normaliseEmail),
  v.nonEmpty('emailRequired'),
  v.regex(EMAIL_SHAPE, 'emailInvalid'),
);

export const emailField: TextField = v.pipe(
  emailShapeField,
  v.check((email) => !intendedDomain(email), 'emailMisspelt'),
);

function hasPlausibleLength(typed: string, country: PhoneCountry): boolean {
  const national = nationalDigits(typed, country);
  // Another country's number, written with its +, is for the server's parser to judge.
  if (national === undefined) return digitsOf(typed).length > 7;
  const { min, max } = digitRange(country);
  return national.length >= min && national.length <= max;
}

export function phoneField(country: PhoneCountry): TextField {
  return v.pipe(
    line(40),
    v.nonEmpty('phoneRequired'),
    v.check((typed) => hasPlausibleLength(typed, country), 'wrongLength'),
  );
}

export function consentField(isRequired: boolean): TextField<boolean> {
  return v.pipe(
    line(10),
    v.transform((value) => /^(on|true|1|yes)$/i.test(value)),
    v.check((given) => given || !isRequired, 'consentRequired'),
  );
}

export const optionalId: TextField<number | undefined> = v.pipe(
  line(9),
  v.regex(/^\d*$/),
  v.transform((digits) => (digits ? Number(digits) : undefined)),
);

/** In JSON, null says the same as leaving a field out. */
export function nullable(field: TextField): v.GenericSchema<string | null | undefined, string> {
  return v.pipe(v.nullish(v.string(), ''), field as v.GenericSchema<string>);
}

/** Ids as numbers or as digits. A course that is named twice counts once. */
export function courseIds(maxLength: number): v.GenericSchema<(number | string)[], number[]> {
  const id = v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.digits())]),
    v.transform(Number),
    v.safeInteger(),
  );
  return v.pipe(
    v.array(id),
    v.maxLength(maxLength, 'wrongLength'),
    v.transform((ids) => [...new Set(ids)]),
  );
}
