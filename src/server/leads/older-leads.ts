/** Leads that were stored while their country had no address for the CRM, and have one now. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { countOf } from '../db/page.ts';
import type { Database, Tables } from '../db/tables.ts';
import { enqueue } from '../outbox/queue.ts';
import { formsWithOwnEndpoint, leadMessages } from './delivery.ts';

const BATCH_SIZE = 200;

export const IS_HONEYPOT = sql<boolean>`tracking like '%"screening":"honeypot"%'`;

function olderLeads(
  db: Database,
  country: CountrySettings,
): SelectQueryBuilder<Tables, 'leads', object> | undefined {
  const forms = formsWithOwnEndpoint(country);
  if (!country.endpoints.lead && !forms.length) return undefined;
  const id = sql.ref<string>('leads.id');
  const queued = db.selectFrom('outbox').select('outbox.id').where('outbox.id', '=', id);
  const delivered = db.selectFrom('delivered_leads').select('lead_id').where('lead_id', '=', id);
  return db
    .selectFrom('leads')
    .where('country', '=', country.code)
    .$if(!country.endpoints.lead, (leads) => leads.where('form', 'in', forms))
    .where((row) => row.not(row.exists(queued)))
    .where((row) => row.not(row.exists(delivered)))
    .where((row) => row.not(IS_HONEYPOT));
}

export async function countOlderLeads(db: Database, country: CountrySettings): Promise<number> {
  const leads = olderLeads(db, country);
  return leads ? countOf(leads) : 0;
}

/** Queues each under its own id, so asking twice sends none twice. Gives how many it queued. */
export async function sendOlderLeads(db: Database, country: CountrySettings, now: Date): Promise<number> {
  const all = olderLeads(db, country)?.selectAll().orderBy('id').limit(BATCH_SIZE);
  let queued = 0;
  for (let rest = all; all && rest; await nextTurn()) {
    const leads = await rest.execute();
    // The lead alone: the marketing tools would take news of it for something that has just happened.
    const messages = leads.flatMap((lead) =>
      leadMessages(country, lead, JSON.parse(lead.tracking) as Record<string, string>).filter(
        ({ id }) => id === lead.id,
      ),
    );
    queued += await enqueue(db, messages, now);
    const last = leads.at(-1);
    rest = last && all.where('id', '>', last.id);
  }
  return queued;
}
