import { sql, type SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import { line } from '#src/contracts/fields.ts';
import { dayBounds, isDay } from '#src/domain/days.ts';
import { ORDER_KINDS, ORDER_STATUSES } from '#src/domain/payments.ts';
import { foldText } from '#src/domain/text.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database, Tables } from '../../db/tables.ts';
import { soughtEmail, yesOrNo } from '../../http/query.ts';
import type { OrderRow } from '../tables.ts';

const day = v.optional(v.pipe(v.string(), v.check(isDay)));

export const orderFilters = {
  /** Words of a name or an address, a whole address, or an order's number. */
  q: line(254),
  kind: v.optional(v.picklist(ORDER_KINDS)),
  status: v.optional(v.picklist(ORDER_STATUSES)),
  flagged: v.optional(yesOrNo),
  paidFrom: day,
  paidTo: day,
};

type Filters = v.InferOutput<v.ObjectSchema<typeof orderFilters, undefined>>;

/** Newest first. `paidFrom` and `paidTo` are days on the country's calendar, both included. */
export function findOrders(
  db: Database,
  { code, timeZone }: CountrySettings,
  { q, kind, status, flagged, paidFrom, paidTo }: Filters,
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
