import { sql } from 'kysely';
import type { VersionResult } from '#src/contracts/experiments.ts';
import type { PageVersion } from '#src/routing/manifest.ts';
import type { Database } from '../db/tables.ts';
import type { ExperimentRow } from './tables.ts';

export function versionsOf({ versions }: ExperimentRow): PageVersion[] {
  return JSON.parse(versions) as PageVersion[];
}

/** Orders and revenue follow the overview's rules. A buyer stays one after a refund, since the verdict needs counts that only grow. */
export async function resultsOf(db: Database, experiment: ExperimentRow): Promise<Required<VersionResult>[]> {
  const { id } = experiment;
  const placed = db
    .selectFrom('experiment_orders')
    .innerJoin('orders', 'orders.id', 'experiment_orders.order_id')
    .where('experiment_id', '=', id)
    .groupBy('letter')
    .select('letter');
  const paid = placed.where('paid_at', 'is not', null).where('total', '>', 0);

  const [visitors, leads, buyers, orders, revenue] = await Promise.all([
    db
      .selectFrom('experiment_visitors')
      .where('experiment_id', '=', id)
      .groupBy('letter')
      .select(({ fn }) => ['letter', fn.sum('visitors').as('figure')])
      .execute(),
    db
      .selectFrom('experiment_leads')
      .where('experiment_id', '=', id)
      .groupBy('letter')
      .select(({ fn }) => ['letter', fn.countAll().as('figure')])
      .execute(),
    paid.select(({ fn }) => fn.count('buyer').distinct().as('figure')).execute(),
    paid
      .where('status', '=', 'paid')
      .select(({ fn }) => fn.countAll().as('figure'))
      .execute(),
    placed
      .innerJoin('payments', 'payments.order_id', 'orders.id')
      .where('approved_at', 'is not', null)
      .whereRef('payments.currency', '=', 'orders.currency')
      .select(sql`sum(payments.amount - payments.refunded)`.as('figure'))
      .execute(),
  ]);

  return versionsOf(experiment).map(({ letter, key, title }) => {
    const of = (rows: { letter: string; figure: unknown }[]): number =>
      Number(rows.find((row) => row.letter === letter)?.figure ?? 0);
    return {
      ...{ letter, key, title, visitors: of(visitors), leads: of(leads) },
      ...{ buyers: of(buyers), orders: of(orders), revenue: of(revenue) },
    };
  });
}
