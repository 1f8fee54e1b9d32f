import * as v from 'valibot';
import { digitRange, digitsOf, nationalDigits, type PhoneCountry } from '#src/domain/phone.ts';
import { consentField, emailField, line, nameField, optionalId, paragraph } from './fields.ts';

export const LEADS_PATH = '/api/leads';

export interface LeadRules {
  consentRequired: boolean;
  /** The entry chosen in the phone field's country list. */
  phoneCountry: PhoneCountry;
}

export interface LeadFields {
  name: string;
  email: string;
  phone: string;
  consent: boolean;
  /** Which of the site's forms it came from, such as `home` or `course`. */
  form: string;
  source_id: number | undefined;
  course_id: number | undefined;
  company: string;
  comment: string;
}

export interface LeadReply {
  /** `score` is reCAPTCHA's, from 0 for a bot to 1 for a person. */
  data: { id: string; score?: number | undefined };
}

function hasPlausibleLength(typed: string, country: PhoneCountry): boolean {
  const national = nationalDigits(typed, country);
  // Another country's number, written with its +, is for the server's parser to judge.
  if (national === undefined) return digitsOf(typed).length > 7;
  const { min, max } = digitRange(country);
  return national.length >= min && national.length <= max;
}

/** `POST /api/leads`, form-urlencoded. The island and the server both check with this. */
export function leadSchema(rules: LeadRules): v.GenericSchema<Partial<Record<string, string>>, LeadFields> {
  return v.object({
    name: nameField,
    email: emailField,
    phone: v.pipe(
      line(40),
      v.nonEmpty('phoneRequired'),
      v.check((typed) => hasPlausibleLength(typed, rules.phoneCountry), 'wrongLength'),
    ),
    consent: consentField(rules.consentRequired),
    form: line(60),
    source_id: optionalId,
    course_id: optionalId,
    company: line(120),
    comment: paragraph(2000),
  });
}
