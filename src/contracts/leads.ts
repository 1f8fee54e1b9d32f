import * as v from 'valibot';
import type { PhoneCountry } from '#src/domain/phone.ts';
import { consentField, emailField, line, nameField, optionalId, paragraph, phoneField } from './fields.ts';

/** The one form whose message is required. */
export const SUPPORT_FORM = 'support';

/** The fields that only some forms show, with their limits. */
export const EXTRA_FIELD_LENGTHS = { company: 120, comment: 2000, promo_code: 40 };
export type ExtraField = keyof typeof EXTRA_FIELD_LENGTHS;

export interface LeadRules {
  /** For the form's own questions. */
  answers?: v.ObjectEntries | undefined;
  consentRequired: boolean;
  commentRequired: boolean;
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

export interface LeadReceipt {
  id: string;
  /** reCAPTCHA's, from 0 for a bot to 1 for a person. */
  score?: number | undefined;
  /** Set for a form that ends on a page of its own. */
  thankYouPath?: string | undefined;
}

export type LeadSchema = v.GenericSchema<Partial<Record<string, string>>, LeadFields>;

/** The island and the server both check with this. */
export function leadSchema(rules: LeadRules): LeadSchema {
  return v.object({
    ...rules.answers,
    name: nameField,
    email: emailField,
    phone: phoneField(rules.phoneCountry),
    consent: consentField(rules.consentRequired),
    form: line(60),
    source_id: optionalId,
    course_id: optionalId,
    company: line(EXTRA_FIELD_LENGTHS.company),
    comment: v.pipe(
      paragraph(EXTRA_FIELD_LENGTHS.comment),
      v.check((text) => text !== '' || !rules.commentRequired, 'commentRequired'),
    ),
  });
}
