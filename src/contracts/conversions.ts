/** Leads and purchases that the server reports to Meta and to GA4. */
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { call, FORM, NO_CONTENT } from './call.ts';
import { COOKIE_REFUSAL_PATH } from './paths.ts';

export const AD_PLATFORMS = ['meta', 'ga4'] as const;
export type AdPlatform = (typeof AD_PLATFORMS)[number];

/** Their messages' channels in the outbox. */
export const AD_CHANNELS = COUNTRY_CODES.flatMap((code) => AD_PLATFORMS.map((name) => `${code}/${name}`));

/** Takes the `consent_id` that a browser's forms carried while it accepted cookies. */
export const refuseCookies = call('', `POST ${COOKIE_REFUSAL_PATH}`, 'anyone', {
  body: FORM,
  reply: NO_CONTENT,
});
