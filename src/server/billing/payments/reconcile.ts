import { addMinutes } from 'date-fns/addMinutes';
import { millisecondsInDay, millisecondsInHour, millisecondsInMinute } from 'date-fns/constants';
import pMap from 'p-map';
import { countryOfOrder } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import type { Services } from '../../services.ts';
import type { Ledger } from '../orders/read.ts';
import { providerOf } from '../providers/choose.ts';
import { referenceOf } from '../providers/provider.ts';
import type { PartRow } from '../tables.ts';
import { confirmPayment, recordPayment } from './confirm.ts';

export const FIRST_CHECK_MINUTES = 2;
/** As long as a slip can wait to be paid, and as long as a payment can be refunded. */
const SLIP_DAYS = 7;
const WATCHED_DAYS = 180;
const BATCH_SIZE = 200;

/** Asks the provider for all of a part's payments. */
async function syncPart(services: Services, country: CountrySettings, part: PartRow): Promise<void> {
  if (!part.provider) return;
  const provider = providerOf(services, country, part.provider);
  for (const payment of await provider.paymentsOf(referenceOf(part.order_id, part.number), services.now())) {
    await recordPayment(services, provider.name, country, payment);
  }
}

/** The payment that the buyer's address names is fetched by its id, since a search lags behind. */
export async function checkOnReturn(
  services: Services,
  country: CountrySettings,
  { parts }: Ledger,
  paymentId: string,
): Promise<void> {
  const awaited = parts.filter(({ status }) => status !== 'paid');
  const provider = awaited.find((part) => part.provider)?.provider;
  if (!provider) return;
  try {
    if (paymentId)
      await confirmPayment(services, providerOf(services, country, provider), country, paymentId);
    for (const part of awaited) await syncPart(services, country, part);
  } catch (err) {
    services.log.warn({ err }, 'payment not checked');
  }
}

/** Often at first, then ever more rarely, but every few hours while a slip could still be paid. */
export function nextCheck(since: string, now: Date): string {
  const age = now.getTime() - Date.parse(since);
  const longest = age < SLIP_DAYS * millisecondsInDay ? 4 * millisecondsInHour : Infinity;
  const wait = Math.min(Math.max(age / 3, FIRST_CHECK_MINUTES * millisecondsInMinute), longest);
  return new Date(now.getTime() + wait).toISOString();
}

/** A chargeback is followed until the bank decides, however long that takes. */
async function isWatched(db: Database, part: PartRow, now: Date): Promise<boolean> {
  if (now.getTime() - Date.parse(part.checkout_at ?? '') <= WATCHED_DAYS * millisecondsInDay) return true;
  const undecided = await db
    .selectFrom('payments')
    .select('id')
    .where((payment) => payment.and({ order_id: part.order_id, part: part.number, chargeback: 'open' }))
    .executeTakeFirst();
  return undecided !== undefined;
}

/** Finds the payments whose webhook never came. Moving `check_at` claims a part for this server. */
export async function reconcile(services: Services): Promise<void> {
  const { db, now, workspace, log } = services;
  // A checkout in the future was stamped by a fast clock, which has since been set back.
  await db
    .updateTable('order_parts')
    .set({ checkout_at: now().toISOString(), check_at: now().toISOString() })
    .where('checkout_at', '>', addMinutes(now(), FIRST_CHECK_MINUTES).toISOString())
    .execute();

  const due = await db
    .selectFrom('order_parts')
    .innerJoin('orders', 'orders.id', 'order_parts.order_id')
    .selectAll('order_parts')
    .select('orders.country')
    .where('check_at', '<=', now().toISOString())
    .orderBy('check_at')
    .limit(BATCH_SIZE)
    .execute();

  const check = async (part: (typeof due)[number]): Promise<void> => {
    const { order_id, number, check_at, checkout_at } = part;
    const next = checkout_at && (await isWatched(db, part, now())) ? nextCheck(checkout_at, now()) : null;
    const { numUpdatedRows } = await db
      .updateTable('order_parts')
      .set({ check_at: next })
      .where((row) => row.and({ order_id, number, check_at }))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return;
    await syncPart(services, countryOfOrder(workspace, part.country), part).catch((err: unknown) =>
      log.warn({ err }, 'payment not reconciled'),
    );
  };
  await pMap(due, check, { concurrency: 4 });
}
