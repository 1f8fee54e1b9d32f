/** Meta's Conversions API. One event a request, since one that is too old fails its whole batch. */
import { hash } from 'node:crypto';
import { knownValue, touchesOf } from '#src/contracts/attribution.ts';
import { digitsOf } from '#src/domain/phone.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { PersonsForm } from '../people/tracked-forms.ts';
import type { Conversion, Destination } from './conversion.ts';

const API_VERSION = 'v26.0';

function hashed(value: string | undefined): string[] | undefined {
  const plain = value?.trim().toLowerCase();
  return plain ? [hash('sha256', plain)] : undefined;
}

/** The pixel's own cookie, or the same made from the click's id where the pixel was blocked. */
function clickOf(form: PersonsForm): string | undefined {
  const { _fbc, fbclid } = form.tracking;
  const id = knownValue(fbclid);
  if (!id || _fbc?.endsWith(id)) return _fbc;
  const clickedAt = touchesOf(form).findLast(({ source }) => source)?.at ?? Date.parse(form.createdAt);
  return `fb.1.${clickedAt}.${id}`;
}

function userDataOf({ person, forms }: Conversion, { code }: CountrySettings): object {
  const [{ tracking }] = forms;
  const [given, ...others] = person.name.split(' ');
  return {
    em: hashed(person.email),
    ph: hashed(digitsOf(person.phone ?? '')),
    fn: hashed(given),
    ln: hashed(others.at(-1)),
    country: hashed(code),
    external_id: hashed(person.email),
    client_ip_address: knownValue(tracking.ClientIP),
    client_user_agent: knownValue(tracking.UserAgent),
    fbp: forms.map((form) => knownValue(form.tracking._fbp)).find(Boolean),
    fbc: forms.map(clickOf).find(Boolean),
  };
}

function eventOf(conversion: Conversion, country: CountrySettings): object {
  const { eventId, at, purchase, forms } = conversion;
  const { UserAgent, current_page = '' } = forms[0].tracking;
  // Never a query, which may name the person, nor an order's address, which opens the order.
  const path = !purchase && current_page.startsWith('/') ? current_page.replace(/[?#].*/, '') : '/';
  return {
    event_name: purchase ? 'Purchase' : 'Lead',
    event_id: eventId,
    event_time: Math.floor(at.getTime() / 1000),
    action_source: knownValue(UserAgent) ? 'website' : 'other',
    event_source_url: country.origin + path,
    user_data: userDataOf(conversion, country),
    custom_data: purchase && {
      currency: purchase.currency,
      value: purchase.value,
      order_id: eventId,
      content_type: 'product',
      contents: purchase.items.map(({ slug, price }) => ({ id: slug, quantity: 1, item_price: price })),
    },
  };
}

export function meta(country: CountrySettings): Destination | undefined {
  if (!country.metaConversions) return undefined;
  const { pixelId, testEventCode, apiUrl } = country.metaConversions;
  return {
    isTrial: Boolean(testEventCode),
    request: (conversion, access_token) => ({
      url: new URL(`/${API_VERSION}/${pixelId}/events`, apiUrl).href,
      json: { data: [eventOf(conversion, country)], test_event_code: testEventCode, access_token },
    }),
  };
}
