import { billingAddress } from '#src/browser/billing.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import { BILLING_PATHS, PAYMENT_LINK_PATH, type OrderView } from '#src/contracts/orders.ts';

type Reply = { data: OrderView };

export async function fetchOrder(id: string): Promise<OrderView> {
  return (await http.get(billingAddress(BILLING_PATHS.offer), { searchParams: { id } }).json<Reply>()).data;
}

/** The payment that the provider named on sending the buyer back. It writes "null" for one who left without paying. */
export function attemptIdOf(query: URLSearchParams): string | undefined {
  return settings.outsideBilling
    ? undefined
    : /^(?!null$)[\w-]{1,40}$/.exec(query.get('payment_id') ?? '')?.[0];
}

/** Has the server ask the provider first. */
export async function checkOrder(id: string, payment: string | undefined): Promise<OrderView> {
  const address = billingAddress(`${BILLING_PATHS.orders}/${id}/check`);
  return (await http.post(address, payment ? { searchParams: { payment } } : {}).json<Reply>()).data;
}

/** Our own server does not have an outside service's order, and cannot make its link. */
async function outsidePayLink(id: string): Promise<string> {
  const link = (await fetchOrder(id)).parts.find(({ payUrl }) => payUrl)?.payUrl;
  if (!link) throw new Error('The order has no payment link');
  return link;
}

export async function generateLink(order: string): Promise<string> {
  if (settings.outsideBilling) return outsidePayLink(order);
  const reply = http.post(settings.apiOrigin + PAYMENT_LINK_PATH, { json: { order } });
  return (await reply.json<{ data: { link: string } }>()).data.link;
}
