import type { Context } from 'hono';
import { isOpenForEnrolment } from '#src/content/offers.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { WAITING_LIST_FORM } from '#src/contracts/lead-forms.ts';
import { leadSchema, SUPPORT_FORM, type LeadFields, type LeadSchema } from '#src/contracts/leads.ts';
import { answerRules, VERSION_FIELD, type Question } from '#src/contracts/questions.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { memo } from '#src/domain/memo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { isTimeoutError } from 'ky';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { verifyToken } from '../captcha/verify.ts';
import type { ServerEnv } from '../http/env.ts';
import { parseOrRefuse } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { fileAnswers, sentAnswers } from './answers.ts';
import { sentBlock, type Download } from './form-blocks.ts';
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
  questions: Question[] = [],
): LeadSchema {
  const phoneCountry = phoneCountryOf(form, country);
  const commentRequired = form.form === SUPPORT_FORM;
  const make = (): LeadSchema =>
    leadSchema({ consentRequired, commentRequired, phoneCountry, answers: answerRules(questions) });
  return questions.length ? make() : schemas(phoneCountry, `${consentRequired} ${commentRequired}`, make);
}

function readLead(sent: Record<string, string>, country: CountrySettings, schema: LeadSchema): LeadFields {
  const fields = parseOrRefuse(schema, sent);
  const { name, email, consent, form, course_id, company, comment } = fields;
  const phone = storedPhone(fields.phone, phoneCountryOf(sent, country));
  const source_id =
    fields.source_id ?? (Object.hasOwn(country.sourceIds, form) ? country.sourceIds[form] : undefined);
  return { name, email, phone, consent, form, source_id, course_id, company, comment };
}

/** The forms that stand in for a course's buy button. So does a form block, unless it is there to mail a file. */
const ENROLMENT_FORMS = ['course', 'sale'];

/** The server decides, since the page may have been opened while enrolment still was. */
function asWaiting(
  { course_id }: LeadFields,
  live: Snapshot | undefined,
  { sourceIds }: CountrySettings,
  now: Date,
): NewLead['filed'] {
  const course = course_id && live?.courses.find(({ id }) => id === course_id);
  if (!course || isOpenForEnrolment(course, now.getTime())) return undefined;
  const source_id = sourceIds[WAITING_LIST_FORM];
  return { form: WAITING_LIST_FORM, ...(source_id !== undefined && { source_id }) };
}

/** Checks, screens and commits the person behind a form: a lead form, a checkout or a spin of the wheel. */
export async function takeLead(
  context: Context<ServerEnv>,
  services: Services,
  form: Record<string, string>,
  { consentRequired = context.var.country.formWithCheckbox, idempotencyKey, revision, admit }: Options = {},
): Promise<NewLead & { id: string; score: number | undefined; download: Download | undefined }> {
  const { country } = context.var;
  const isEnrolment = ENROLMENT_FORMS.includes(form.form ?? '');
  const needsContent = isEnrolment || form.sale || VERSION_FIELD in form;
  // Unreadable content must not cost the lead.
  const snapshot = needsContent ? await services.content.of(country.code).catch(() => undefined) : undefined;
  const block = sentBlock(form, snapshot, country.locale);
  const fields = readLead(
    form,
    country,
    leadSchemaFor(form, country, consentRequired, block?.unchanged?.questions),
  );
  admit?.(fields);
  const { mark, score } = await screen(form, country, services);
  const answers = block ? sentAnswers(form) : [];
  const filed = {
    ...(block && fileAnswers(answers, block.questions, fields.comment)),
    ...((block ? !block.download : isEnrolment) && asWaiting(fields, snapshot, country, services.now())),
  };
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
    answers,
    filed,
    tracking,
    idempotencyKey,
    revision,
    consent: consentOf(form, country),
  };
  const id = await saveLead(services.db, lead, services.now());
  services.outbox.wake();
  await services.experiments.countLead(context, idempotencyKey ?? id, mark);
  return { ...lead, id, score, download: block?.download };
}
