import {
  AD_FIELDS,
  CONVERSION_FIELDS,
  MAX_VALUE_LENGTH,
  NOT_SET,
  REMEMBERED_FIELDS,
  SALE_FIELDS,
  TRACKING_FIELDS,
} from './tracking.ts';

const MAX_OTHER_PARAMETERS = 20;

/** A link must not be able to set what the form or the server says about a lead. */
const RESERVED_NAMES =
  /^(id|lead_id|country|name|email|phone|consent|consent_kind|replaces|form|source_id|course_id|company|comment|created_at|google_score|screening|referral_\w+|last_\w+|answers|answer_\w+|first_touch|cookie_consent|consent_id|conversion_id|ga_session)$/i;

/**
 * Every tracking field, and the other parameters of `page_query`. Whatever is too long or too many
 * is cut and not refused: attribution must never cost the lead.
 */
export function completeTracking(known: Partial<Record<string, string>>): Record<string, string> {
  const others = [...new URLSearchParams(known.page_query)]
    .filter(([name]) => /^[a-z][\w-]{0,39}$/i.test(name) && !RESERVED_NAMES.test(name))
    .filter(([name]) => !TRACKING_FIELDS.some((field) => field === name))
    .slice(0, MAX_OTHER_PARAMETERS);

  // Filled in place, since this runs for every lead and `Object.fromEntries` is slower.
  const tracking: Record<string, string> = {};
  const keep = (name: string, value: string | undefined): void => {
    if (value) tracking[name] = value.slice(0, MAX_VALUE_LENGTH);
  };
  for (const [name, value] of others) keep(name, value);
  for (const name of TRACKING_FIELDS) keep(name, known[name] || NOT_SET);
  for (const name of [...REMEMBERED_FIELDS, ...SALE_FIELDS, ...AD_FIELDS, ...CONVERSION_FIELDS])
    keep(name, known[name]);
  return tracking;
}

/** Short and with no NUL, or PostgreSQL would refuse to index it: attribution must never cost the lead. */
export function campaignOf({ utm_campaign = NOT_SET }: Partial<Record<string, string>>): string {
  const name = utm_campaign.replace(/\p{Cc}/gu, '').trim();
  return name === NOT_SET ? '' : name.slice(0, 120);
}
