/** Read from the database at each scrape, so they outlive a restart and every server gives the same. */
import { Gauge, Registry } from 'prom-client';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { ORDER_STATUSES } from '#src/domain/payments.ts';
import type { Database } from '../db/tables.ts';
import type { PublishRow } from '../publishing/tables.ts';

interface Sample {
  labels: Record<string, string>;
  value: number;
}

function gauge(name: string, help: string, samples: number | Sample[]): Gauge {
  const all = Array.isArray(samples) ? samples : [{ labels: {}, value: samples }];
  const metric = new Gauge({ name, help, labelNames: Object.keys(all[0]?.labels ?? {}), registers: [] });
  // A gauge without labels starts at zero, which would read as a failure where there is nothing to tell.
  metric.remove({});
  for (const { labels, value } of all) metric.set(labels, value);
  return metric;
}

/** PostgreSQL gives a count as text. */
function sum(counts: (string | number | bigint)[]): number {
  return counts.reduce<number>((total, count) => total + Number(count), 0);
}

/** A zero is a sample too: an alert cannot see the rise of a series that was absent. */
function perCountry(valueOf: (country: CountryCode) => number, labels = {}): Sample[] {
  return COUNTRY_CODES.map((country) => ({ labels: { country, ...labels }, value: valueOf(country) }));
}

async function leads(db: Database): Promise<Gauge[]> {
  const rows = await db
    .selectFrom('leads')
    .select(({ fn }) => ['country', fn.countAll().as('count')])
    .groupBy('country')
    .execute();
  const countOf = (code: CountryCode): number => Number(rows.find((row) => row.country === code)?.count ?? 0);
  return [gauge('vereda_leads', 'Leads stored.', perCountry(countOf))];
}

async function orders(db: Database): Promise<Gauge[]> {
  const rows = await db
    .selectFrom('orders')
    .select(({ fn }) => ['country', 'status', fn.countAll().as('count'), fn.count('flag').as('flagged')])
    .groupBy(['country', 'status'])
    .execute();
  const of = (code: CountryCode): typeof rows => rows.filter(({ country }) => country === code);
  const byStatus = ORDER_STATUSES.flatMap((status) =>
    perCountry((code) => Number(of(code).find((row) => row.status === status)?.count ?? 0), { status }),
  );
  const flagged = perCountry((code) => sum(of(code).map((row) => row.flagged)));
  return [
    gauge('vereda_orders', 'Orders, offers, payment links and loans.', byStatus),
    gauge('vereda_orders_flagged', 'Orders that wait for staff to resolve them.', flagged),
  ];
}

async function outbox(db: Database, now: Date): Promise<Gauge[]> {
  const rows = await db
    .selectFrom('outbox')
    .select(({ fn }) => ['state', fn.countAll().as('count'), fn.min('created_at').as('oldest')])
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .groupBy('state')
    .execute();
  const [pending, dead, expired] = ['pending', 'dead', 'expired'].map((wanted) =>
    rows.find(({ state }) => state === wanted),
  );
  const waited = pending ? Math.max(0, now.getTime() - Date.parse(pending.oldest)) / 1000 : 0;
  return [
    gauge('vereda_outbox_pending', 'Messages still to be delivered.', Number(pending?.count ?? 0)),
    gauge('vereda_outbox_oldest_pending_seconds', 'How long the oldest of them has waited.', waited),
    gauge('vereda_outbox_dead', 'Messages given up on, which staff can replay.', Number(dead?.count ?? 0)),
    gauge(
      'vereda_outbox_expired',
      'Mail dropped as too late, and not yet pruned.',
      Number(expired?.count ?? 0),
    ),
  ];
}

function lastPublish(db: Database, country: CountryCode): Promise<PublishRow[]> {
  return db
    .selectFrom('publishes')
    .selectAll()
    .where('country', '=', country)
    .where('finished_at', 'is not', null)
    .orderBy('turn', 'desc')
    .limit(1)
    .execute();
}

async function publishes(db: Database): Promise<Gauge[]> {
  const rows = (await Promise.all(COUNTRY_CODES.map((code) => lastPublish(db, code)))).flat();
  const each = (valueOf: (row: PublishRow) => number): Sample[] =>
    rows.map((row) => ({ labels: { country: row.country }, value: valueOf(row) }));
  const ended = (row: PublishRow): number => Date.parse(row.finished_at ?? '') / 1000;
  const took = (row: PublishRow): number =>
    (Date.parse(row.finished_at ?? '') - Date.parse(row.started_at ?? row.requested_at)) / 1000;
  const succeeded = (row: PublishRow): number => Number(row.status === 'published');
  return [
    gauge('vereda_last_publish_timestamp_seconds', 'When the last publish or rollback ended.', each(ended)),
    gauge('vereda_last_publish_duration_seconds', 'How long it ran.', each(took)),
    gauge('vereda_last_publish_success', '1 if it went live, 0 if it failed.', each(succeeded)),
  ];
}

export async function storedMetrics(db: Database, now: Date): Promise<Registry> {
  const registry = new Registry();
  const gauges = await Promise.all([leads(db), orders(db), outbox(db, now), publishes(db)]);
  for (const metric of gauges.flat()) registry.registerMetric(metric);
  return registry;
}
