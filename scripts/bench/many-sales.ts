import { creditOfLead, type Tracking } from '#src/contracts/attribution.ts';
import type { Database } from '#src/server/db/tables.ts';

const BATCH_SIZE = 500;
const PRICE = 120_000;

/** About one lead in thirty buys two courses at once: those whose id starts with 00 to 07. */
export async function storeManySales(db: Database): Promise<number> {
  const buyers = await db.selectFrom('leads').selectAll().where('id', '<', '08').execute();
  const sales = buyers.map(({ id, country, name, email, tracking, created_at }, index) => {
    const lines = [index % 40, 40 + (index % 7)].map((course) => ({
      id: course,
      name: `Course ${course}`,
      total: PRICE / 2,
    }));
    const campaigns = creditOfLead({ tracking: JSON.parse(tracking) as Tracking, createdAt: created_at });
    const shared = { id, currency: 'BRL', created_at } as const;
    const order = {
      ...{ ...shared, country, name, email, tracking, total: PRICE, paid_at: created_at },
      ...{ number: id, chain: id, idempotency_key: id, fingerprint: '', course_ids: '[]' },
      ...({ kind: 'basket', status: 'paid', holds_code: 0, early_access: 0, has_access: 1 } as const),
      lines: JSON.stringify(lines),
      credit: JSON.stringify({ ...campaigns, consultantId: `consultant-${1 + (index % 4)}` }),
    };
    const payment = {
      ...{ ...shared, order_id: id, provider_id: id, amount: PRICE, refunded: 0, approved_at: created_at },
      ...({ part: 1, provider: 'manual', status: 'approved' } as const),
    };
    return { order, payment };
  });

  await db.transaction().execute(async (transaction) => {
    for (let first = 0; first < sales.length; first += BATCH_SIZE) {
      const batch = sales.slice(first, first + BATCH_SIZE);
      await transaction
        .insertInto('orders')
        .values(batch.map(({ order }) => order))
        .execute();
      await transaction
        .insertInto('payments')
        .values(batch.map(({ payment }) => payment))
        .execute();
    }
  });
  return sales.length;
}
