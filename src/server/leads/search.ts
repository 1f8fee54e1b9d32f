import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { AdminLead, Delivery, LeadFilters } from '#src/contracts/back-office.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { dayBounds } from '#src/domain/days.ts';
import { foldText } from '#src/domain/text.ts';
import { storedSpellings } from '#src/domain/whatsapp.ts';
import { formOf } from '#src/routing/block-pages.ts';
import type { Database, Tables } from '../db/tables.ts';
import type { LiveContent } from '../site/live-content.ts';
import { storedAnswers } from './answers.ts';
import { storedConsent } from './form-fields.ts';
import type { LeadRow } from './tables.ts';

type FoundLead = LeadRow & { delivery: Delivery | null; delivery_error: string | null };
export type LeadQuery = SelectQueryBuilder<Tables, 'leads', FoundLead>;

/**
 * The spellings of each word. A phone is one word however it was punctuated, and loses the trunk zero that
 * E.164 has not. One copied from WhatsApp has invisible marks around it.
 */
function wordsOf(search: string): string[][] {
  if (/\d/.test(search) && /^[\d\s()+.\p{Pd}\p{Cf}]+$/u.test(search))
    return [storedSpellings(search.replace(/\D/g, '').replace(/^0(?=\d{9})/, ''))];
  return foldText(search)
    .split(/[ \p{Pd}]/u)
    .flatMap((word) => (word ? [[word]] : []));
}

/** One condition for each word, on the `search` column. */
export function matchesOf(search: string): RawBuilder<boolean>[] {
  const has = (word: string): RawBuilder<boolean> =>
    sql`search like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
  return wordsOf(search).map((spellings) => sql`(${sql.join(spellings.map(has), sql` or `)})`);
}

function withDelivery(db: Database): LeadQuery {
  const message = db.selectFrom('outbox').where('outbox.id', '=', sql.ref<string>('leads.id'));
  // A sent message is pruned in time, and leaves this mark.
  const delivered = db
    .selectFrom('delivered_leads')
    .select(sql.lit<Delivery>('sent').as('state'))
    .where('lead_id', '=', sql.ref<string>('leads.id'));
  return db
    .selectFrom('leads')
    .selectAll()
    .select(({ fn }) => [
      fn.coalesce(message.select('state'), delivered).as('delivery'),
      message.select('last_error').as('delivery_error'),
    ]);
}

/** Newest first. `from` and `to` are days on the calendar of `timeZone`, both included. */
export function findLeads(db: Database, filters: LeadFilters, timeZone: string): LeadQuery {
  const { email = '', search = '', delivery, from, to } = filters;
  let query = withDelivery(db).orderBy('created_at', 'desc').orderBy('id', 'desc');

  if (email) query = query.where('email', '=', email);
  if (filters.country) query = query.where('country', '=', filters.country);
  else if (search || filters.form || filters.campaign !== undefined) {
    // Says nothing new, but is what makes SQLite take the index of these columns and leave the rows alone.
    query = query.where('country', 'in', COUNTRY_CODES).where('created_at', '>', '');
  }
  if (filters.form) query = query.where('form', '=', filters.form);
  if (filters.campaign !== undefined)
    query = query.where(sql<boolean>`lower(campaign) = lower(${filters.campaign})`);
  // The address too, since with a country it is that index which gets scanned.
  for (const match of [search, email].flatMap(matchesOf)) query = query.where(match);
  if (from) query = query.where('created_at', '>=', dayBounds(from, timeZone).start);
  if (to) query = query.where('created_at', '<', dayBounds(to, timeZone).end);
  if (delivery)
    query = query.where('id', 'in', db.selectFrom('outbox').select('id').where('state', '=', delivery));
  return query;
}

export function presentLead(row: FoundLead): AdminLead {
  const { id, country, name, email, phone, form, company, comment, campaign } = row;
  return {
    ...{ id, country, name, email, phone, form, company, comment, campaign },
    answers: storedAnswers(row),
    consent: row.consent === 1,
    consentRecord: storedConsent(row.consent_record ?? null, row.consent === 1),
    sourceId: row.source_id,
    courseId: row.course_id,
    tracking: JSON.parse(row.tracking) as Record<string, string>,
    delivery: row.delivery ?? 'none',
    deliveryError: row.delivery_error,
    createdAt: row.created_at,
  };
}

/** A lead stores its course's id, its sale's address and its page's key, and staff know them by name. */
export async function withNames(content: LiveContent, lead: AdminLead): Promise<AdminLead> {
  // A country may have leads and no published content.
  const live = await content.of(lead.country).catch(() => undefined);
  return {
    ...lead,
    courseName: live?.courses.find(({ id }) => id === lead.courseId)?.name,
    saleName: live?.sales.find(({ slug }) => slug === lead.tracking.sale)?.name,
    pageTitle: live?.pages.find((page) => formOf(page) === lead.form)?.title,
  };
}
