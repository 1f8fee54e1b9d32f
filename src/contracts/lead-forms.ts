/** What sets a lead form apart, by the name that `<LeadSection form>` gives. A plain one needs no entry. */
import type { Locale } from '#src/domain/countries.ts';
import { call, data, FORM } from './call.ts';
import type { LeadReceipt, Question } from './leads.ts';

export const sendLead = call('/api', 'POST /leads', 'anyone', { body: FORM, reply: data<LeadReceipt>(201) });

export const WAITING_LIST_FORM = 'waiting-list';

interface LeadForm {
  /** Where the CRM gets it, if the country has that endpoint. Otherwise it goes to `lead`. */
  endpoint?: 'courseQueue' | 'sale' | 'webinar' | 'feedback';
  /** A line each, asked after the phone. The answers join the lead's comment, each after its label. */
  questions?: { label: Record<Locale, string>; isRequired?: true }[];
}

export const LEAD_FORMS = new Map<string, LeadForm>([
  ['course', { endpoint: 'courseQueue' }],
  [WAITING_LIST_FORM, { endpoint: 'courseQueue' }],
  ['sale', { endpoint: 'sale' }],
  ['basket', { endpoint: 'sale' }],
  ['company-catalogue', { endpoint: 'sale' }],
  ['webinar', { endpoint: 'webinar' }],
  ['support', { endpoint: 'feedback' }],
  ['feedback', { endpoint: 'feedback' }],
]);

export function questionsOf(form: string, locale: Locale): Question[] | undefined {
  return LEAD_FORMS.get(form)?.questions?.map(({ label, isRequired = false }, index) => ({
    name: `${form.replace(/\W/g, '_')}_${index + 1}`,
    label: label[locale],
    isRequired,
  }));
}

/** For the page that gives back any refused form. */
export function allQuestions(locale: Locale): Question[] {
  return [...LEAD_FORMS.keys()].flatMap((form) => questionsOf(form, locale) ?? []);
}
