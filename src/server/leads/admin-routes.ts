import { Hono } from 'hono';
import * as v from 'valibot';
import { line } from '#src/contracts/fields.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import type { LeadRow, OutboxRow } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import type { Services } from '../services.ts';

const leadsQuery = { ...paging, email: line(254), country: v.optional(v.picklist(COUNTRY_CODES)) };

function present(row: LeadRow & { delivery: OutboxRow['state'] | null }): object {
  const { id, country, name, email, phone, form, company, comment } = row;
  return {
    ...{ id, country, name, email, phone, form, company, comment },
    consent: row.consent === 1,
    sourceId: row.source_id,
    courseId: row.course_id,
    tracking: JSON.parse(row.tracking) as unknown,
    delivery: row.delivery ?? 'none',
    createdAt: row.created_at,
  };
}

export function leadAdminRoutes({ db }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().get('/leads', async (context) => {
    const { email, country, limit, offset } = readQuery(context, leadsQuery);
    let matching = db.selectFrom('leads');
    // An unescaped + in a query arrives as a space, and no address has spaces.
    if (email) matching = matching.where('email', '=', normaliseEmail(email).replaceAll(' ', '+'));
    if (country) matching = matching.where('country', '=', country);

    const [rows, { total }] = await Promise.all([
      matching
        .selectAll()
        .select((row) =>
          row.selectFrom('outbox').select('state').whereRef('outbox.id', '=', 'leads.id').as('delivery'),
        )
        .orderBy('created_at', 'desc')
        .orderBy('id', 'desc')
        .limit(limit)
        .offset(offset)
        .execute(),
      matching.select((builder) => builder.fn.countAll().as('total')).executeTakeFirstOrThrow(),
    ]);
    return context.json({ data: rows.map(present), meta: { total: Number(total), limit, offset } });
  });
}
