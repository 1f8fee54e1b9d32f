export const CAMPAIGN_FIELDS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_content',
  'utm_term',
] as const;

/** The hidden fields that say where a lead came from. The CRM expects these exact names. */
const TRACKING_FIELDS = [
  'ClientIP',
  'window_height',
  'window_width',
  'Referrer',
  'PageUrl',
  'UserTimestamp',
  'UserDate',
  'UserAgent',
  'ga_cid',
  'experiments',
  'gclid',
  'fbclid',
  '_fbp',
  ...CAMPAIGN_FIELDS,
  'current_page',
  'referrer_url',
  'entrance_point',
  'visits_count',
] as const;

export type TrackingField = (typeof TRACKING_FIELDS)[number];

export const NOT_SET = 'not_set';

/** Sent only when the visitor has the cookie of that name. */
const REMEMBERED_FIELDS = ['last_schedule_event', 'last_blog_article_visited'];

const MAX_VALUE_LENGTH = 500;
const MAX_OTHER_PARAMETERS = 20;

/** A link must not be able to set what the form or the server says about a lead. */
const RESERVED_NAMES =
  /^(id|lead_id|country|name|email|phone|consent|form|source_id|course_id|company|comment|created_at|google_score|screening|last_\w+)$/i;

/**
 * Every tracking field, and the other parameters of `page_query`. Whatever is too long or too many
 * is cut and not refused: attribution must never cost the lead.
 */
export function completeTracking(known: Partial<Record<string, string>>): Record<string, string> {
  const others = [...new URLSearchParams(known.page_query)]
    .filter(([name]) => /^[a-z][\w-]{0,39}$/i.test(name) && !RESERVED_NAMES.test(name))
    .filter(([name]) => !TRACKING_FIELDS.some((field) => field === name))
    .slice(0, MAX_OTHER_PARAMETERS);
  const fields = [
    ...others,
    ...TRACKING_FIELDS.map((name) => [name, known[name] || NOT_SET] as const),
    ...REMEMBERED_FIELDS.map((name) => [name, known[name]] as const),
  ];
  return Object.fromEntries(
    fields.flatMap(([name, value]) => (value ? [[name, value.slice(0, MAX_VALUE_LENGTH)]] : [])),
  );
}
