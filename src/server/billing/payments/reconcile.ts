import { millisecondsInDay, millisecondsInHour, millisecondsInMinute } from 'date-fns/constants';
import pMap from 'p-map';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Services } from '../../services.ts';
import { providerOf } from '../providers/choose.ts';
import { referenceOf } from '../providers/provider.ts';
import type { PartRow } from '../tables.ts';
import { recordPayment } from './confirm.ts';

export const FIRST_CHECK_MINUTES = 2;
/** As long as a slip can wait to be paid, and as long as a payment can be refunded. */
const SLIP_DAYS = 7;
const WATCHED_DAYS = 180;
const BATCH_SIZE = 200;

/** Asks the provider for all of a part's payments. */
export async function syncPart(services: Services, country: CountrySettings, part: PartRow): Promise<void> {
  if (!part.provider) return;
  const provider = providerOf(services, country, part.provider);
  for (const payment of await provider.paymentsOf(referenceOf(part.order_id, part.number))) {
    await recordPayment(services, provider, country, payment);
  }
}

/** Often at first, then ever more rarely, but every few hours while a slip could still be paid. */
function nextCheck(part: PartRow, now: Date): string | null {
  const age = now.getTime() - Date.parse(part.checkout_at ?? '');
  if (age > WATCHED_DAYS * millisecondsInDay) return null;
  const longest = age < SLIP_DAYS * millisecondsInDay ? 4 * millisecondsInHour : Infinity;
  const wait = Math.min(Math.max(age / 3, FIRST_CHECK_MINUTES * millisecondsInMinute), longest);
  return new Date(now.getTime() + wait).toISOString();
}

/** Finds the payments whose webhook never came. Moving `check_at` claims a part for this server. */
export async function reconcile(services: Services): Promise<void> {
  const { db, now, workspace, log } = services;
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
    const { order_id, number, check_at } = part;
    const { numUpdatedRows } = await db
      .updateTable('order_parts')
      .set({ check_at: nextCheck(part, now()) })
      .where((row) => row.and({ order_id, number, check_at }))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return;
    await syncPart(services, workspace.countries[part.country], part).catch((err: unknown) =>
      log.warn({ err }, 'payment not reconciled'),
    );
  };
  await pMap(due, check, { concurrency: 4 });
}
