/** Messages for the school's CRM: form-urlencoded posts to a country's `endpoints`. */
import ky, { isTimeoutError } from 'ky';
import { isCountryCode } from '#src/domain/countries.ts';
import type { Settings } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Failure } from './attempts.ts';
import type { NewMessage } from './queue.ts';
import type { Sender } from './worker.ts';

export type Endpoint = keyof CountrySettings['endpoints'];
type Fields = Record<string, string | number | null | undefined>;

/** Following a 301 would turn the post into a GET, and drop the lead with a 200. */
const client = ky.create({ timeout: 30_000, throwHttpErrors: false, redirect: 'manual' });
/** Google's script endpoints take a post, then send a 302 to their answer. Any other may be a log-in page. */
const SCRIPT_ANSWER = 'https://script.googleusercontent.com/';
/** The receiver has read the message and found fault with it. Even a 401 or a 404 may pass by itself. */
const REFUSED = new Set([400, 413, 422]);

/** None when the country has no such endpoint. */
export function toEndpoint(
  { code, endpoints }: CountrySettings,
  endpoint: Endpoint,
  fields: Fields,
  id?: string,
): NewMessage[] {
  if (!endpoints[endpoint]) return [];
  const payload = Object.fromEntries(
    Object.entries({ ...fields, country: code }).map(([name, value]) => [name, String(value ?? '')]),
  );
  return [{ id, channel: `${code}/${endpoint}`, payload }];
}

/** To a form's own endpoint, or else to the general one. */
export function toFormEndpoint(
  country: CountrySettings,
  own: Endpoint | undefined,
  fields: Fields,
  id?: string,
): NewMessage[] {
  return toEndpoint(country, own && country.endpoints[own] ? own : 'lead', fields, id);
}

function failureOf({ ok, status, headers }: Response): Failure | undefined {
  if (ok || status === 303 || headers.get('Location')?.startsWith(SCRIPT_ANSWER)) return undefined;
  return { reason: `answered ${status}`, isFinal: REFUSED.has(status) };
}

/** The address is looked up at each attempt, so that mending a setting mends what waits for it. */
export function endpointSender(settings: Settings): Sender {
  return async ({ id, channel, payload }, signal) => {
    const [code, endpoint] = channel.split('/');
    const address = isCountryCode(code) && settings.countries[code]?.endpoints[endpoint as Endpoint];
    if (!address) return { reason: 'the endpoint is no longer set', isFinal: true };

    const body = new URLSearchParams({ ...(JSON.parse(payload) as Record<string, string>), id });
    try {
      const response = await client.post(address, { body, signal, headers: { 'Idempotency-Key': id } });
      void response.body?.cancel().catch(() => undefined);
      return failureOf(response);
    } catch (error) {
      // Not the error's own message, which repeats an address that may hold a key.
      const reason = isTimeoutError(error) ? 'did not answer in time' : 'could not be reached';
      return { reason, isFinal: false };
    }
  };
}
