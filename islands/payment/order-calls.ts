import { billingAddress } from '#src/browser/billing.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import { BILLING_PATHS, PAYMENT_LINK_PATH, type OrderView } from '#src/contracts/orders.ts';

type Reply = { data: OrderView };

export async function fetchOrder(id: string): Promise<OrderView> {
  return (await http.get(billingAddress(BILLING_PATHS.offer), { searchParams: { id } }).json<Reply>()).data;
}

/** Has the server ask the provider first. */
export async function checkOrder(id: string): Promise<OrderView> {
  return (await http.post(billingAddress(`${BILLING_PATHS.orders}/${id}/check`)).json<Reply>()).data;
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
