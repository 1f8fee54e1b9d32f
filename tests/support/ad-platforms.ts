/**
 * Meta's Conversions API and GA4's Measurement Protocol, on loopback:
 *
 *   await using ads = await mockAdPlatforms();
 *   const school = await createSchool(AD_PLATFORM_KEYS);
 *   ads.connect(school, 'br');
 *
 * `connect` marks all as a trial, without which a sandbox payment is not sent. The visitor must accept cookies.
 */
import { text } from 'node:stream/consumers';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { mockService } from './http.ts';

export const PIXEL_ID = '123456789012345';
export const MEASUREMENT_ID = 'G-TEST123456';
export const META_TOKEN = 'meta-token-of-the-tests';
export const GA4_SECRET = 'ga4-secret-of-the-tests';

export const AD_PLATFORM_KEYS = Object.fromEntries(
  COUNTRY_CODES.flatMap((code) => [
    [`META_ACCESS_TOKEN_${code.toUpperCase()}`, META_TOKEN],
    [`GA4_API_SECRET_${code.toUpperCase()}`, GA4_SECRET],
  ]),
);

const HOUR = 3_600_000;
const HASHED = ['em', 'ph', 'fn', 'ln', 'country', 'external_id'];
const isHash = (value) => /^[\da-f]{64}$/.test(value);

function metaFault(event, now) {
  const { event_name, event_time, action_source, user_data: user, custom_data: custom } = event;
  if (!event_name || !Number.isInteger(event_time) || !action_source || !user) return 'a field is missing';
  if (event_time * 1000 < now - 7 * 24 * HOUR) return 'the event is older than seven days';
  if (event_time * 1000 > now + 60_000) return 'the event is in the future';
  if (action_source === 'website' && !(event.event_source_url && user.client_user_agent))
    return 'a web event needs its address and user agent';
  if (!HASHED.flatMap((name) => user[name] ?? []).every(isHash)) return 'a detail is not hashed';
  if ([user.client_ip_address, user.client_user_agent, user.fbp, user.fbc].some(isHash))
    return 'a plain detail is hashed';
  if (user.fbc && !/^fb\.\d\.\d{13}\..+/.test(user.fbc)) return 'fbc is malformed';
  if (event_name === 'Purchase' && !(typeof custom?.value === 'number' && custom.currency))
    return 'a purchase needs its value and currency';
  return undefined;
}

function ga4Fault(query, { client_id, timestamp_micros, events }, now) {
  if (query.get('measurement_id') !== MEASUREMENT_ID || query.get('api_secret') !== GA4_SECRET)
    return 'the stream or the secret is wrong';
  if (!client_id || !events?.length) return 'a field is missing';
  if (timestamp_micros / 1000 < now - 72 * HOUR) return 'the event is older than 72 hours';
  const isWhole = ({ name, params = {} }) =>
    params.session_id &&
    params.engagement_time_msec &&
    (params.value === undefined || params.currency) &&
    (name !== 'purchase' || params.transaction_id);
  return events.every(isWhole) ? undefined : 'an event lacks a parameter';
}

export async function mockAdPlatforms() {
  const service = await mockService(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://loopback');
    const body = JSON.parse((await text(request)) || '{}');
    const reply = (status, json) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(json && JSON.stringify(json));
    if (ads.isDown) return reply(503);
    if (request.method !== 'POST') return reply(404);

    if (pathname === '/mp/collect') {
      const fault = ga4Fault(searchParams, body, ads.now());
      const { events, ...shared } = body;
      if (fault) ads.faults.push(`GA4: ${fault}`);
      else ads.ga4.push(...events.map((event) => ({ ...shared, ...event })));
      // Google says nothing of a bad payload.
      return reply(204);
    }

    const token = body.access_token ?? searchParams.get('access_token');
    const fault =
      (pathname !== `/v26.0/${PIXEL_ID}/events` && 'there is no such pixel') ||
      (token !== META_TOKEN && `the access token ${token} is not valid`) ||
      (!body.data?.length && 'there are no events') ||
      body.data.map((event) => metaFault(event, ads.now())).find(Boolean);
    if (fault) {
      ads.faults.push(`Meta: ${fault}`);
      return reply(400, { error: { message: fault } });
    }
    ads.meta.push(...body.data.map((event) => ({ ...event, test_event_code: body.test_event_code })));
    return reply(200, { events_received: body.data.length });
  });

  const ads = {
    ...service,
    now: Date.now,
    isDown: false,
    /** Every event that each took. Repeats are not merged, so that a test sees them. */
    meta: [],
    ga4: [],
    /** Why each of the others was refused or dropped. */
    faults: [],
    purchases: () => ({
      meta: ads.meta.filter(({ event_name }) => event_name === 'Purchase'),
      ga4: ads.ga4.filter(({ name }) => name === 'purchase'),
    }),

    /** Turns both on in a country. The defaults name the real hosts, so the settings are read back. */
    connect(school, code, { isTrial = true } = {}) {
      const apiUrl = service.origin;
      school.set(`${code}.yaml`, {
        metaConversions: { pixelId: PIXEL_ID, apiUrl, ...(isTrial && { testEventCode: 'TEST123' }) },
        ga4Conversions: { measurementId: MEASUREMENT_ID, apiUrl, debug: isTrial },
      });
      const { metaConversions, ga4Conversions } = school.workspace().countries[code];
      if ([metaConversions, ga4Conversions].some((each) => new URL(each.apiUrl).hostname !== '127.0.0.1'))
        throw new Error('An ad platform’s address is not on loopback');
    },
  };
  return ads;
}
