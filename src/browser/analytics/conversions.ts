/** The browser's part in the conversions that the server sends. A build with none has none of this. */
import { COOKIE_REFUSAL_PATH } from '#src/contracts/paths.ts';
import { consentStore } from '../consent.ts';
import { readCookie, writeCookie, YEAR_SECONDS } from '../cookies.ts';
import { newKey } from '../dom.ts';
import { settings } from '../settings.ts';
import { track } from './data-layer.ts';

const CONSENT_ID = 'consent_id';

/** It lasts until a lead has gone, so that a second try is the same event. */
let leadId: string | undefined;

export function conversionFields(): Record<string, string | undefined> {
  const cookie_consent = consentStore().get();
  if (cookie_consent !== 'granted') return { cookie_consent };
  const consent_id = readCookie(CONSENT_ID) ?? newKey();
  writeCookie(CONSENT_ID, consent_id, YEAR_SECONDS);
  return {
    cookie_consent,
    consent_id,
    conversion_id: (leadId ??= newKey()),
    _fbc: readCookie('_fbc'),
    ga_session: /_ga_\w+=GS\d\.\d\.s?(\d+)/.exec(document.cookie)?.[1],
  };
}

export function trackLead(details: object): void {
  track('generate_lead', import.meta.env.HAS_CONVERSIONS ? { ...details, event_id: leadId } : details);
  leadId = undefined;
}

/** Takes back the consent that this browser's forms carried. The id stays until the server has heard. */
export function reportRefusal(): void {
  const consent_id = readCookie(CONSENT_ID);
  if (!consent_id) return;
  const body = new URLSearchParams({ consent_id });
  fetch(settings.apiOrigin + COOKIE_REFUSAL_PATH, { method: 'POST', body, keepalive: true }).then(
    ({ ok }) => ok && writeCookie(CONSENT_ID, '', -1),
    () => undefined,
  );
}
