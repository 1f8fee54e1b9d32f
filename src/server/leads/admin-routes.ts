import { Hono } from 'hono';
import { sql } from 'kysely';
import { TRACKING_FIELDS } from '#src/contracts/tracking.ts';
import { pageOf } from '../db/page.ts';
import { sendCsv } from '../http/csv.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import type { Services } from '../services.ts';
import { findLeads, leadFilters, presentLead, type LeadQuery } from './search.ts';

const BATCH_SIZE = 500;
const CSV_COLUMNS = [
  ...['id', 'createdAt', 'country', 'name', 'email', 'phone', 'company', 'comment', 'consent'],
  ...['form', 'sourceId', 'courseId', 'delivery', 'screening'],
  ...TRACKING_FIELDS,
];

/** Each batch starts after the last row sent, so leads that arrive meanwhile shift nothing. */
async function* csvRows(query: LeadQuery): AsyncGenerator<object[]> {
  for (let rest = query; ;) {
    const leads = (await rest.limit(BATCH_SIZE).execute()).map(presentLead);
    const last = leads.at(-1);
    if (!last) return;
    yield leads.map((lead) => ({ ...lead.tracking, ...lead }));
    rest = query.where(sql<boolean>`(created_at, id) < (${last.createdAt}, ${last.id})`);
  }
}

export function leadAdminRoutes({ db }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>()
    .get('/leads', async (context) => {
      const query = readQuery(context, { ...paging, ...leadFilters });
      return context.json(
        await pageOf(findLeads(db, query, context.var.country.timeZone), query, presentLead),
      );
    })
    .get('/leads.csv', (context) => {
      const leads = findLeads(db, readQuery(context, leadFilters), context.var.country.timeZone);
      return sendCsv(context, 'leads.csv', CSV_COLUMNS, csvRows(leads));
    });
}
