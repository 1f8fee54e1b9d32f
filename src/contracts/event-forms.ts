/** An event's two forms, form-urlencoded. The islands and the server both check with these. */
import * as v from 'valibot';
import type { PhoneCountry } from '#src/domain/phone.ts';
import { consentField, emailField, line, nameField, paragraph, phoneField } from './fields.ts';
import { EXTRA_FIELD_LENGTHS } from './leads.ts';

type FormSchema<Fields> = v.GenericSchema<Partial<Record<string, string>>, Fields>;

const email = v.pipe(
  line(254),
  v.nonEmpty('eventEmailRequired'),
  v.transform((typed): string | undefined => typed),
  emailField,
);

export interface RegistrationFields {
  name: string;
  email: string;
  /** Empty unless the event asks for it. */
  phone: string;
  consent: boolean;
}

interface RegistrationRules {
  consentRequired: boolean;
  asksPhone: boolean;
  phoneCountry: PhoneCountry;
}

export function registrationSchema(rules: RegistrationRules): FormSchema<RegistrationFields> {
  return v.object({
    name: nameField,
    email,
    phone: rules.asksPhone ? phoneField(rules.phoneCountry) : line(40),
    consent: consentField(rules.consentRequired),
  });
}

export const feedbackSchema: FormSchema<{ comment: string; email: string }> = v.object({
  comment: v.pipe(paragraph(EXTRA_FIELD_LENGTHS.comment), v.nonEmpty('commentRequired')),
  email,
});
