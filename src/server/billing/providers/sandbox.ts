import { randomUUID } from 'node:crypto';
import type { PaymentStatus } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { billingUrl } from '../addresses.ts';
import type { Checkout, Provider } from './provider.ts';

export const SANDBOX_PATH = '/sandbox';

/** A provider that moves no money. What it is told on its page comes back the way a real payment does. */
export function sandbox(db: Database, country: CountrySettings): Provider {
  const payments = db
    .selectFrom('sandbox_payments')
    .select(['id', 'reference', 'status', 'amount', 'refunded', 'currency'])
    .select((row) => row.lit(null).as('chargeback'));

  return {
    name: 'sandbox',
    checkout: ({ reference }) => Promise.resolve(billingUrl(country, `${SANDBOX_PATH}/${reference}`)),
    payment: (id) => payments.where('id', '=', id).executeTakeFirst(),
    paymentsOf: (reference) => payments.where('reference', '=', reference).execute(),
    refund: async ({ id }, amount, key) => {
      await db
        .updateTable('sandbox_payments')
        .set((row) => {
          const refunded = row('refunded', '+', amount);
          const isWhole = row(refunded, '=', row.ref('amount'));
          const status = row
            .case()
            .when(isWhole)
            .then<PaymentStatus>('refunded')
            .else(row.ref('status'))
            .end();
          return { refunded, status, refund_key: key };
        })
        .where('id', '=', id)
        .where('refund_key', '!=', key)
        .where((row) => row(row('refunded', '+', amount), '<=', row.ref('amount')))
        .execute();
      return { id: key };
    },
    hasRefundFailed: () => Promise.resolve(false),
  };
}

/** Settles the payment that is pending, as a slip is settled days later, or else makes a new one. */
export async function payInSandbox(
  db: Database,
  { reference, amount, currency }: Pick<Checkout, 'reference' | 'amount' | 'currency'>,
  status: PaymentStatus,
): Promise<string> {
  const settled = await db
    .updateTable('sandbox_payments')
    .set({ status })
    .where('reference', '=', reference)
    .where('status', 'in', status === 'approved' ? ['pending', 'approved'] : ['pending'])
    .returning('id')
    .executeTakeFirst();
  if (settled) return settled.id;

  const id = randomUUID();
  await db
    .insertInto('sandbox_payments')
    .values({ id, reference, status, amount, currency, refunded: 0, refund_key: '' })
    .execute();
  return id;
}
