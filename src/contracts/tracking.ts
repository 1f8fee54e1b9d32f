export const CAMPAIGN_FIELDS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_content',
  'utm_term',
] as const;

/** The hidden fields that say where a lead came from. The CRM expects these exact names. */
export const TRACKING_FIELDS = [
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
export const REMEMBERED_FIELDS = ['last_schedule_event', 'last_blog_article_visited'];

/** Sent only by a visitor who has come by an ad or a tagged link. */
export const AD_FIELDS = ['first_touch', 'last_touch', 'gbraid', 'wbraid'];

/** Sent only where the server reports conversions. */
export const CONVERSION_FIELDS = ['cookie_consent', 'consent_id', 'conversion_id', '_fbc', 'ga_session'];

/** Sent only from a sale. */
export const SALE_FIELDS = ['sale', 'promo_code', 'referral_campaign_id'];

export const MAX_VALUE_LENGTH = 500;
