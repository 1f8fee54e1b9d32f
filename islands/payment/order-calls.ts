import { send } from '#src/browser/calls.ts';
import { atBilling, atServer } from '#src/browser/hosts.ts';
import { settings } from '#src/browser/settings.ts';
import { checkPayment, getOffer, getPaymentLink, type OrderView } from '#src/contracts/orders.ts';

export async function fetchOrder(id: string): Promise<OrderView> {
  return (await send(atBilling(getOffer), { query: { id } })).data;
}

/** The payment that the provider named on sending the buyer back. It writes "null" for one who left without paying. */
export function attemptIdOf(query: URLSearchParams): string | undefined {
  return settings.outsideBilling
    ? undefined
    : /^(?!null$)[\w-]{1,40}$/.exec(query.get('payment_id') ?? '')?.[0];
}

/** Has the server ask the provider first. */
export async function checkOrder(id: string, payment: string | undefined): Promise<OrderView> {
  return (await send(atBilling(checkPayment), { params: { id }, query: { payment } })).data;
}

/** Our own server does not have an outside service's order, and cannot make its link. */
async function outsidePayLink(id: string): Promise<string> {
  const link = (await fetchOrder(id)).parts.find(({ payUrl }) => payUrl)?.payUrl;
  if (!link) throw new Error('The order has no payment link');
  return link;
}

export async function generateLink(order: string): Promise<string> {
  if (settings.outsideBilling) return outsidePayLink(order);
  return (await send(atServer(getPaymentLink), { body: { order } })).data.link;
}
