import { sql, type SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import type { OrderFilters } from '#src/contracts/billing-admin.ts';
import { soughtEmail } from '#src/contracts/query.ts';
import { dayBounds } from '#src/domain/days.ts';
import { foldText } from '#src/domain/text.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database, Tables } from '../../db/tables.ts';
import type { OrderRow } from '../tables.ts';

/** Newest first. `paidFrom` and `paidTo` are days on the country's calendar, both included. */
export function findOrders(
  db: Database,
  { code, timeZone }: CountrySettings,
  { q, kind, status, flagged, paidFrom, paidTo }: OrderFilters,
): SelectQueryBuilder<Tables, 'orders', OrderRow> {
  let query = db.selectFrom('orders').selectAll().where('country', '=', code);
  if (/.@.+\.\w+$/.test(q)) query = query.where('email', '=', v.parse(soughtEmail, q));
  else if (q) {
    const hasWords = foldText(q)
      .split(/[ \p{Pd}]/u)
      .map((word) => sql<boolean>`search like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`);
    query = query.where((order) => order('number', '=', q.toUpperCase()).or(order.and(hasWords)));
  }
  if (kind) query = query.where('kind', '=', kind);
  if (status) query = query.where('status', '=', status);
  if (flagged) query = query.where('flag', 'is not', null);
  if (paidFrom) query = query.where('paid_at', '>=', dayBounds(paidFrom, timeZone).start);
  if (paidTo) query = query.where('paid_at', '<', dayBounds(paidTo, timeZone).end);
  return query.orderBy('created_at', 'desc').orderBy('id');
}
