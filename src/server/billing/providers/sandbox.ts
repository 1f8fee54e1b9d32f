import { randomUUID } from 'node:crypto';
import { addDays } from 'date-fns/addDays';
import type { CountryCode } from '#src/domain/countries.ts';
import type { PaymentStatus, SlipMethod } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { billingUrl } from '../addresses.ts';
import type { Checkout, Provider, ProviderPayment } from './provider.ts';

export const SANDBOX_PATH = '/sandbox';

const SLIP_DAYS = 3;
const SLIP_METHODS: Partial<Record<CountryCode, SlipMethod>> = { br: 'boleto', mx: 'oxxo' };

/** A provider that moves no money. What it is told on its page comes back the way a real payment does. */
export function sandbox(db: Database, country: CountrySettings): Provider {
  const pageOf = (reference: string): string => billingUrl(country, `${SANDBOX_PATH}/${reference}`);
  const method = SLIP_METHODS[country.code] ?? 'other';

  async function paymentsWith(key: { id: string } | { reference: string }): Promise<ProviderPayment[]> {
    const rows = await db
      .selectFrom('sandbox_payments')
      .select(['id', 'reference', 'status', 'amount', 'refunded', 'currency', 'expires_at'])
      .where((row) => row.and(key))
      .execute();
    return rows.map(({ expires_at, ...payment }) => ({
      ...payment,
      chargeback: null,
      slip: expires_at ? { method, url: pageOf(payment.reference), expiresAt: expires_at } : undefined,
    }));
  }

  return {
    name: 'sandbox',
    checkout: ({ reference }) => Promise.resolve(pageOf(reference)),
    payment: async (id) => (await paymentsWith({ id }))[0],
    paymentsOf: (reference) => paymentsWith({ reference }),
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
  now: Date,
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
  const expires_at = status === 'pending' ? addDays(now, SLIP_DAYS).toISOString() : null;
  await db
    .insertInto('sandbox_payments')
    .values({ id, reference, status, amount, currency, refunded: 0, refund_key: '', expires_at })
    .execute();
  return id;
}
