/** Read from the database at each scrape, so they outlive a restart and every server gives the same. */
import { Gauge, Registry } from 'prom-client';
import type { CountryCode } from '#src/domain/countries.ts';
import { ORDER_STATUSES } from '#src/domain/payments.ts';
import type { Database } from '../db/tables.ts';

type NewGauge = (name: string, help: string, ...labelNames: string[]) => Gauge;

async function measureSales(db: Database, gauge: NewGauge, codes: CountryCode[]): Promise<void> {
  const leads = gauge('vereda_leads', 'Leads stored.', 'country');
  const orders = gauge('vereda_orders', 'Orders, offers, payment links and loans.', 'country', 'status');
  const flagged = gauge('vereda_orders_flagged', 'Orders that wait for staff to resolve them.', 'country');
  // A zero is a sample too: an alert cannot see the rise of a series that was absent.
  for (const country of codes) {
    leads.set({ country }, 0);
    flagged.set({ country }, 0);
    for (const status of ORDER_STATUSES) orders.set({ country, status }, 0);
  }

  const count = db.fn.countAll<number>().as('count');
  const leadCounts = db.selectFrom('leads').select(['country', count]).groupBy('country');
  for (const { country, count } of await leadCounts.execute()) leads.set({ country }, count);
  const orderCounts = db
    .selectFrom('orders')
    .select(({ fn }) => ['country', 'status', count, fn.count<number>('flag').as('flags')])
    .groupBy(['country', 'status']);
  for (const { country, status, count, flags } of await orderCounts.execute()) {
    orders.set({ country, status }, count);
    flagged.inc({ country }, flags);
  }
}

async function measureOutbox(db: Database, gauge: NewGauge, now: Date): Promise<void> {
  const rows = await db
    .selectFrom('outbox')
    .select(({ fn }) => ['state', fn.countAll<number>().as('count'), fn.min('created_at').as('oldest')])
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .groupBy('state')
    .execute();
  const { pending, dead, expired } = Object.fromEntries(rows.map((row) => [row.state, row]));
  const waited = pending ? Math.max(0, now.getTime() - Date.parse(pending.oldest)) / 1000 : 0;
  gauge('vereda_outbox_pending', 'Messages still to be delivered.').set(pending?.count ?? 0);
  gauge('vereda_outbox_oldest_pending_seconds', 'How long the oldest of them has waited.').set(waited);
  gauge('vereda_outbox_dead', 'Messages given up on, which staff can replay.').set(dead?.count ?? 0);
  gauge('vereda_outbox_expired', 'Messages dropped as too late, and not yet pruned.').set(
    expired?.count ?? 0,
  );
}

async function measurePublishes(db: Database, gauge: NewGauge, codes: CountryCode[]): Promise<void> {
  const ofLast = (name: string, help: string): Gauge => gauge(`vereda_last_publish_${name}`, help, 'country');
  const ended = ofLast('timestamp_seconds', 'When the last publish or rollback ended.');
  const took = ofLast('duration_seconds', 'How long it ran.');
  const succeeded = ofLast('success', '1 if it went live, 0 if it failed.');

  const finished = db.selectFrom('publishes').selectAll().where('finished_at', 'is not', null);
  for (const country of codes) {
    const [last] = await finished.where('country', '=', country).orderBy('turn', 'desc').limit(1).execute();
    if (!last?.finished_at) continue;
    const end = Date.parse(last.finished_at);
    ended.set({ country }, end / 1000);
    took.set({ country }, (end - Date.parse(last.started_at ?? last.requested_at)) / 1000);
    succeeded.set({ country }, Number(last.status === 'published'));
  }
}

export async function storedMetrics(db: Database, codes: CountryCode[], now: Date): Promise<Registry> {
  const registry = new Registry();
  const gauge: NewGauge = (name, help, ...labelNames) =>
    new Gauge({ name, help, labelNames, registers: [registry] });
  await Promise.all([
    measureSales(db, gauge, codes),
    measureOutbox(db, gauge, now),
    measurePublishes(db, gauge, codes),
  ]);
  return registry;
}
