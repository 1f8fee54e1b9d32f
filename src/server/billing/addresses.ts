/** Full addresses, since buyers open them from mail, chat and the provider's pages. */
import { BILLING_BASE } from '#src/contracts/orders.ts';
import { urlBuilder, withQuery } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Checkout } from './providers/provider.ts';
import type { OrderRow } from './tables.ts';

type Order = Pick<OrderRow, 'id' | 'kind'>;

export function billingUrl({ origin, apiOrigin = origin, code }: CountrySettings, path: string): string {
  return withQuery(apiOrigin + BILLING_BASE + path, { country: code });
}

/** Leads to the provider's checkout, which is made only when someone follows it. */
export function payUrl(country: CountrySettings, orderId: string, part: number): string {
  return billingUrl(country, `/orders/${orderId}/parts/${part}/pay`);
}

/** The order's own page. */
export function orderUrl({ origin, locale }: CountrySettings, { id, kind }: Order): string {
  const url = urlBuilder(locale);
  if (kind === 'offer') return `${origin}${url('offer')}/${id}`;
  if (kind === 'loan') return `${origin}${url('loan-request')}/${id}`;
  return origin + url('payment-generate', { query: { order: id } });
}

export function returnUrls(country: CountrySettings, order: Order, part: number): Checkout['returnTo'] {
  const url = urlBuilder(country.locale);
  const query = { order: order.id, part: String(part) };
  if (order.kind === 'offer') {
    const page = orderUrl(country, order);
    return {
      success: withQuery(`${page}/success`, { part: query.part }),
      failure: withQuery(page, { part: query.part, payment: 'cancelled' }),
    };
  }
  const isLoan = order.kind === 'loan';
  return {
    success: country.origin + url(isLoan ? 'loan-result' : 'payment-success', { query }),
    failure: country.origin + url(isLoan ? 'loan-fail' : 'payment-something-went-wrong', { query }),
  };
}
