import type { BaseIssue } from 'valibot';
import type { Locale } from '#src/domain/countries.ts';
import type { failureMessages } from '#src/i18n/messages/failures.ts';
import { fieldErrorMessages } from '#src/i18n/messages/field-errors.ts';

export type ErrorCode = keyof ReturnType<typeof failureMessages>;
export type FieldErrors = Partial<Record<string, string>>;

/** The body of every refusal from the API. */
export interface ErrorReply {
  error: { code: ErrorCode; message: string; fields?: FieldErrors };
}

export type FieldIssue = Pick<BaseIssue<unknown>, 'message' | 'input'> & {
  path?: readonly { key: unknown }[] | undefined;
};

/** The first issue of each field, in the visitor's language. */
export function fieldErrors(issues: readonly FieldIssue[], locale: Locale): FieldErrors {
  const { invalid } = fieldErrorMessages(locale);
  const messages = new Map(Object.entries(fieldErrorMessages(locale)));
  const errors: FieldErrors = {};
  for (const { path, message: key, input } of issues) {
    const message = messages.get(key) ?? invalid;
    errors[String(path?.[0]?.key)] ??= typeof message === 'string' ? message : message(String(input));
  }
  return errors;
}
