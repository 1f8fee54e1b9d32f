/** What any form says of its sender beside its own fields: consent, phone and tracking. */
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { completeTracking } from '#src/contracts/complete-tracking.ts';
import { CAMPAIGN_FIELDS, REMEMBERED_FIELDS } from '#src/contracts/tracking.ts';
import { cleanLine } from '#src/domain/typed-text.ts';
import { HOME_PHONE_COUNTRIES, type PhoneCountry } from '#src/domain/phone.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';
import { toE164 } from '#src/phones/e164.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import * as v from 'valibot';
import { consentField } from '#src/contracts/fields.ts';
import { CONSENT_SHOWN_FIELD, type ConsentRecord } from '#src/domain/consent-record.ts';
import { consentSentence } from '#src/contracts/consent-sentence.ts';
import { publicSettingsOf } from '#src/settings/public.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { CAMPAIGN_COOKIE } from '../site/campaign.ts';

const agreement = consentField(false);

/** The record of any form that has the `Consent` component, from the fields that it sent. */
export function consentOf(form: Partial<Record<string, string>>, country: CountrySettings): ConsentRecord {
  if (v.safeParse(agreement, form.consent).output !== true) return { kind: 'none' };
  const shown = form[CONSENT_SHOWN_FIELD];
  if (shown !== 'box' && shown !== 'sentence') return { kind: 'unknown' };

  const sentence = consentSentence(publicSettingsOf(country), shown === 'box');
  return {
    kind: shown === 'box' ? 'ticked' : 'notice',
    wording: sentence.map(({ text }) => text).join(''),
    documents: sentence.flatMap(({ href }) => href ?? []),
  };
}

/** Reads a `consent_record` column. A row from before there was one knows only whether `consent` was sent. */
export function storedConsent(record: string | null, hasAgreed: boolean): ConsentRecord {
  return record ? (JSON.parse(record) as ConsentRecord) : { kind: hasAgreed ? 'unknown' : 'none' };
}

/** The entry chosen beside a form's phone field, or else the site's own country. */
export function phoneCountryOf(form: Record<string, string>, { phoneMask }: CountrySettings): PhoneCountry {
  return PHONE_COUNTRIES.get(form.phone_country?.toLowerCase() ?? '') ?? HOME_PHONE_COUNTRIES[phoneMask];
}

export function storedPhone(typed: string, country: PhoneCountry): string {
  const phone = toE164(typed, country);
  if (!phone) throw Refusal.field('phone', 'phoneInvalid');
  return phone;
}

/** A loop, since this runs for every lead and `Object.fromEntries` is slower. */
function filledIn(fields: Record<string, string | null | undefined>): Record<string, string> {
  const filled: Record<string, string> = {};
  for (const [name, value] of Object.entries(fields)) if (value) filled[name] = value;
  return filled;
}

/** What the request itself reveals, for a form that was sent without scripts. */
export function trackingFromRequest(context: Context<ServerEnv>): Record<string, string> {
  const page = URL.parse(context.req.header('Referer') ?? '');
  const cookies = getCookie(context);
  const isLanding = CAMPAIGN_FIELDS.some((name) => page?.searchParams.has(name));
  const tags = isLanding && page ? page.searchParams : new URLSearchParams(cookies[CAMPAIGN_COOKIE]);
  return filledIn({
    ...Object.fromEntries(CAMPAIGN_FIELDS.map((name) => [name, tags.get(name)])),
    ...Object.fromEntries(REMEMBERED_FIELDS.map((name) => [name, cookies[name]])),
    gclid: page?.searchParams.get('gclid'),
    fbclid: page?.searchParams.get('fbclid'),
    PageUrl: page?.href,
    current_page: page?.pathname,
    page_query: page?.search,
    UserAgent: context.req.header('User-Agent'),
  });
}

/** The cookie is the later word, since a form may have waited offline. A refusal in either stands. */
function cookieChoiceOf(context: Context<ServerEnv>, form: Record<string, string>): string | undefined {
  const { metaConversions, ga4Conversions } = context.var.country;
  if (!metaConversions && !ga4Conversions) return undefined;
  const said = [form.cookie_consent, getCookie(context, 'consent')];
  return ['denied', 'granted'].find((choice) => said.includes(choice));
}

export function trackingOf(
  context: Context<ServerEnv>,
  form: Record<string, string>,
): Record<string, string> {
  // A script that could store the visit gives a whole account of it, and an older campaign's cookie must not add to it.
  const revealed = form.visits_count ? {} : trackingFromRequest(context);
  const promo_code = form.promo_code && cleanLine(form.promo_code);
  return completeTracking({
    ...revealed,
    ...filledIn(form),
    promo_code,
    cookie_consent: cookieChoiceOf(context, form),
    ClientIP: context.var.trustedAddress,
  });
}
