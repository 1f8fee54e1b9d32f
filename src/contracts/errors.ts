import type { BaseIssue } from 'valibot';
import type { Locale } from '#src/domain/countries.ts';
import type { failureMessages } from '#src/i18n/messages/failures.ts';
import { fieldErrorMessages } from '#src/i18n/messages/field-errors.ts';

/** These have no standing message: whoever refuses words the cause. */
export type WordedCode = 'conflict' | 'soldOut' | 'priceChanged' | 'unavailable';
export type ErrorCode = keyof ReturnType<typeof failureMessages> | WordedCode;
export type FieldErrors = Partial<Record<string, string>>;

/** The body of every refusal from the API. */
export interface ErrorReply {
  error: { code: ErrorCode; message: string; fields?: FieldErrors };
}

export type FieldIssue = Pick<BaseIssue<unknown>, 'message' | 'input'> & {
  path?: readonly { key: unknown }[] | undefined;
};

/** The first issue of each field, in the visitor's language. `own` has the words that only one form needs. */
export function fieldErrors(
  issues: readonly FieldIssue[],
  locale: Locale,
  own: FieldErrors = {},
): FieldErrors {
  const { invalid } = fieldErrorMessages(locale);
  const messages = new Map(Object.entries(fieldErrorMessages(locale)));
  const errors: FieldErrors = {};
  for (const { path, message: key, input } of issues) {
    const message = messages.get(key) ?? own[key] ?? invalid;
    errors[String(path?.[0]?.key)] ??= typeof message === 'string' ? message : message(String(input));
  }
  return errors;
}
