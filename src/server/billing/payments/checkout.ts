import { addMinutes } from 'date-fns/addMinutes';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Services } from '../../services.ts';
import { returnUrls } from '../addresses.ts';
import { courseNamesOf, isOffSale, isPayable, type Ledger, type Part } from '../orders/read.ts';
import { providerOf } from '../providers/choose.ts';
import { referenceOf, type Checkout } from '../providers/provider.ts';
import { billingRefusal } from '../refusals.ts';
import type { OrderRow } from '../tables.ts';
import { FIRST_CHECK_MINUTES } from './reconcile.ts';

const MAX_TITLE_LENGTH = 200;

export function checkoutOf(
  country: CountrySettings,
  order: OrderRow,
  part: Part,
  partCount: number,
): Checkout {
  const courses = courseNamesOf(order).join(', ').slice(0, MAX_TITLE_LENGTH);
  return {
    reference: referenceOf(order.id, part.number),
    title: partCount > 1 ? `${courses} (${part.number}/${partCount})` : courses,
    amount: part.due || part.amount,
    currency: order.currency,
    buyer: { name: order.name, email: order.email },
    returnTo: returnUrls(country, order, part.number),
    // Once an offer's first part is paid it no longer expires, and a checkout is kept for reuse.
    expiresAt: (partCount === 1 && order.expires_at) || undefined,
  };
}

/** The slip or Pix that was issued for a part and can still be paid, so that the buyer needs no second one. */
export async function issuedSlip(
  services: Services,
  country: CountrySettings,
  { payments }: Ledger,
  number: number,
): Promise<string | undefined> {
  const provider = providerOf(services, country);
  const issued = payments.findLast(
    (each) => each.part === number && each.status === 'pending' && each.provider === provider.name,
  );
  const payment = issued && (await provider.payment(issued.provider_id));
  return payment?.status === 'pending' ? payment.slip?.url : undefined;
}

/** Where a part is paid: the one named, or else the first unpaid one. Each part has one checkout. */
export async function openCheckout(
  services: Services,
  country: CountrySettings,
  ledger: Ledger,
  number?: number,
): Promise<string> {
  const { order, parts } = ledger;
  const part = parts.find((each) => (number ?? each.number) === each.number && isPayable(order, each));
  if (!part) throw billingRefusal('conflict', (t) => t.notPayable);
  if (isOffSale(ledger, await services.content.of(country.code)))
    throw billingRefusal('conflict', (t) => t.courseRemoved);

  const provider = providerOf(services, country);
  const now = services.now();
  const checkout = checkoutOf(country, order, part, parts.length);
  // A pending slip keeps an order open after its checkout has run out.
  const hasRunOut = checkout.expiresAt !== undefined && checkout.expiresAt <= now.toISOString();
  // The kept checkout is for the whole part, so what one of two cards left over gets its own.
  const isWhole = part.due === part.amount;
  const url =
    (isWhole && !hasRunOut && part.provider === provider.name && part.checkout_url) ||
    (await provider.checkout(
      hasRunOut ? { ...checkout, expiresAt: addMinutes(now, 60).toISOString() } : checkout,
    ));

  // Committed before the buyer leaves, so that a payment whose webhook never comes is still looked for.
  await services.db
    .updateTable('order_parts')
    .set({
      provider: provider.name,
      checkout_url: isWhole ? url : null,
      checkout_at: now.toISOString(),
      check_at: addMinutes(now, FIRST_CHECK_MINUTES).toISOString(),
    })
    .where('order_id', '=', order.id)
    .where('number', '=', part.number)
    .execute();
  return url;
}
