import type { Context } from 'hono';
import { isOpenForEnrolment } from '#src/content/offers.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { questionsOf, WAITING_LIST_FORM } from '#src/contracts/lead-forms.ts';
import { leadSchema, SUPPORT_FORM, type LeadFields, type LeadSchema } from '#src/contracts/leads.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { memo } from '#src/domain/memo.ts';
import { cleanLine } from '#src/domain/typed-text.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { isTimeoutError } from 'ky';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { verifyToken } from '../captcha/verify.ts';
import type { ServerEnv } from '../http/env.ts';
import { parseOrRefuse } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { saveLead, type NewLead } from './store.ts';
import { consentOf, phoneCountryOf, storedPhone, trackingOf } from './form-fields.ts';

export interface Screening {
  mark: 'off' | 'passed' | 'low_score' | 'failed' | 'no_token' | 'unavailable' | 'honeypot';
  score?: number | undefined;
}

const HUMAN_SCORE = 0.5;

/** Says how likely a person sent the form. It marks a lead, and never refuses one. */
export async function screen(
  form: Record<string, string>,
  country: CountrySettings,
  { workspace, log }: Services,
): Promise<Screening> {
  if (form[HONEYPOT_FIELD]) return { mark: 'honeypot' };
  if (!country.recaptcha) return { mark: 'off' };
  if (!form.captcha_token) return { mark: 'no_token' };

  try {
    const { success, score = 0 } = await verifyToken(form.captcha_token, country, workspace.environment);
    if (!success) return { mark: 'failed' };
    return { mark: score >= HUMAN_SCORE ? 'passed' : 'low_score', score };
  } catch (error) {
    // Not the error itself, whose message can hold the token.
    const canVerify = workspace.environment.RECAPTCHA_SECRET || country.api.cms;
    const failure = canVerify ? 'no valid answer' : 'RECAPTCHA_SECRET is not set';
    const cause = isTimeoutError(error) ? 'timeout' : failure;
    log.warn({ country: country.code, cause }, 'captcha not verified');
    return { mark: 'unavailable' };
  }
}

interface Options extends Partial<Pick<NewLead, 'idempotencyKey' | 'revision'>> {
  consentRequired?: boolean;
  /** Sees the checked fields before anything is stored, and may refuse them. */
  admit?: (fields: LeadFields) => void;
}

const schemas = memo<LeadSchema>();

/** The rules of a lead, as this form and country set them. */
export function leadSchemaFor(
  form: Record<string, string>,
  country: CountrySettings,
  consentRequired: boolean,
): LeadSchema {
  const phoneCountry = phoneCountryOf(form, country);
  const commentRequired = form.form === SUPPORT_FORM;
  const questions = questionsOf(form.form ?? '', country.locale);
  const make = (): LeadSchema => leadSchema({ consentRequired, commentRequired, phoneCountry, questions });
  return questions ? make() : schemas(phoneCountry, `${consentRequired} ${commentRequired}`, make);
}

function readLead(
  sent: Record<string, string>,
  country: CountrySettings,
  consentRequired: boolean,
): LeadFields {
  const fields = parseOrRefuse(leadSchemaFor(sent, country, consentRequired), sent);
  const { name, email, consent, form, course_id, company } = fields;
  const phone = storedPhone(fields.phone, phoneCountryOf(sent, country));
  const source_id =
    fields.source_id ?? (Object.hasOwn(country.sourceIds, form) ? country.sourceIds[form] : undefined);
  const answers = (questionsOf(form, country.locale) ?? []).map(({ name, label }) => {
    const answer = cleanLine(sent[name] ?? '');
    return answer && `${label}: ${answer}`;
  });
  const comment = [...answers, fields.comment].filter(Boolean).join('\n');
  return { name, email, phone, consent, form, source_id, course_id, company, comment };
}

/** The forms that stand in for a course's buy button. */
const ENROLMENT_FORMS = ['course', 'sale'];

/** The server decides, since the page may have been opened while enrolment still was. */
function asWaiting(
  { course_id, source_id }: LeadFields,
  live: Snapshot | undefined,
  { sourceIds }: CountrySettings,
  now: Date,
): NewLead['filedAs'] {
  const course = live?.courses.find(({ id }) => id === course_id);
  if (!course || isOpenForEnrolment(course, now.getTime())) return undefined;
  return { form: WAITING_LIST_FORM, source_id: sourceIds[WAITING_LIST_FORM] ?? source_id };
}

/** Checks, screens and commits the person behind a form: a lead form, a checkout or a spin of the wheel. */
export async function takeLead(
  context: Context<ServerEnv>,
  services: Services,
  form: Record<string, string>,
  { consentRequired = context.var.country.formWithCheckbox, idempotencyKey, revision, admit }: Options = {},
): Promise<NewLead & { id: string; score: number | undefined }> {
  const { country } = context.var;
  const fields = readLead(form, country, consentRequired);
  admit?.(fields);
  const { mark, score } = await screen(form, country, services);
  const asksToEnrol = fields.course_id !== undefined && ENROLMENT_FORMS.includes(fields.form);
  // Unreadable content must not cost the lead.
  const snapshot =
    form.sale || asksToEnrol ? await services.content.of(country.code).catch(() => undefined) : undefined;
  const filedAs = asksToEnrol ? asWaiting(fields, snapshot, country, services.now()) : undefined;
  // A referral's campaign comes from the sale's own content.
  const referral = snapshot?.sales.find(({ slug }) => slug === form.sale)?.referralCampaignId;
  const tracking = {
    ...trackingOf(context, form),
    ...(referral && { referral_campaign_id: referral }),
    screening: mark,
    google_score: String(score ?? NOT_SET),
  };

  const lead = {
    country,
    fields,
    filedAs,
    tracking,
    idempotencyKey,
    revision,
    consent: consentOf(form, country),
  };
  const id = await saveLead(services.db, lead, services.now());
  services.outbox.wake();
  return { ...lead, id, score };
}
