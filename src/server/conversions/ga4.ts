/** GA4's Measurement Protocol. It gets no name, address or phone. */
import { hash } from 'node:crypto';
import { knownValue } from '#src/contracts/attribution.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Conversion, Destination } from './conversion.ts';

/** GA4 adds an event to a session only while that is under a day old. */
const SESSION_MS = 24 * 60 * 60_000;

function visitorOf({ forms, at, eventId }: Conversion): { client_id: string; session_id: string } {
  const seen = forms.find(({ tracking }) => knownValue(tracking.ga_cid));
  const isRecent = seen && at.getTime() - Date.parse(seen.createdAt) < SESSION_MS;
  // Where Analytics never ran, the browser still gets one steady id, in the same shape.
  const digest = hash('sha256', forms[0].tracking.consent_id ?? eventId, 'buffer');
  return {
    client_id: seen?.tracking.ga_cid ?? `${digest.readUInt32BE(0) >>> 1}.${digest.readUInt32BE(4) >>> 1}`,
    session_id: (isRecent && seen.tracking.ga_session) || String(Math.floor(at.getTime() / 1000)),
  };
}

function bodyOf(conversion: Conversion, isTrial: boolean): object {
  const { eventId, at, purchase } = conversion;
  const { client_id, session_id } = visitorOf(conversion);
  const params = {
    event_id: eventId,
    session_id,
    engagement_time_msec: 1,
    ...(isTrial && { debug_mode: true }),
    ...(purchase && {
      transaction_id: eventId,
      currency: purchase.currency,
      value: purchase.value,
      items: purchase.items.map(({ slug, name, price }) => ({ item_id: slug, item_name: name, price })),
    }),
  };
  return {
    client_id,
    timestamp_micros: at.getTime() * 1000,
    events: [{ name: purchase ? 'purchase' : 'generate_lead', params }],
  };
}

export function ga4({ ga4Conversions }: CountrySettings): Destination | undefined {
  if (!ga4Conversions) return undefined;
  const { measurementId: measurement_id, debug, apiUrl } = ga4Conversions;
  return {
    isTrial: debug,
    request: (conversion, api_secret) => ({
      url: new URL(`/mp/collect?${new URLSearchParams({ measurement_id, api_secret })}`, apiUrl).href,
      json: bodyOf(conversion, debug),
    }),
  };
}
