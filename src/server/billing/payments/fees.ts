import { addDays } from 'date-fns/addDays';
import pMap from 'p-map';
import { countryOfOrder } from '#src/settings/countries.ts';
import type { Services } from '../../services.ts';
import { providerOf } from '../providers/choose.ts';

const BATCH_SIZE = 100;

/** Asks the provider for the fees of payments that were booked before fees were stored. */
export async function fetchOlderFees(services: Services): Promise<void> {
  const { db, now, workspace, log } = services;
  const due = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['payments.id', 'provider_id', 'country'])
    .where('fee_check_at', '<=', now().toISOString())
    .orderBy('fee_check_at', 'desc')
    .limit(BATCH_SIZE)
    .execute();

  const ask = async ({ id, provider_id, country }: (typeof due)[number]): Promise<void> => {
    const payment = db.updateTable('payments').where('id', '=', id);
    try {
      const heard = await providerOf(services, countryOfOrder(workspace, country), 'mercadoPago').payment(
        provider_id,
      );
      await payment.set({ fee: heard?.fee ?? undefined, fee_check_at: null }).execute();
    } catch (err) {
      log.warn({ err }, 'fee not fetched');
      await payment.set({ fee_check_at: addDays(now(), 1).toISOString() }).execute();
    }
  };
  await pMap(due, ask, { concurrency: 4 });
}
