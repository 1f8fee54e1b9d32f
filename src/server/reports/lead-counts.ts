/**
 * Leads and registrations by where they came from. Their tracking is too large to read for each report, and
 * counting as they arrive would make each dearer to store. So a day is counted when asked for, and kept.
 */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import {
  CREDIT_MODELS,
  creditOfLead,
  type CreditModel,
  type Touch,
  type Tracking,
} from '#src/contracts/attribution.ts';
import { MAX_REPORT_DAYS } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { dayBounds } from '#src/domain/days.ts';
import type { Database } from '../db/tables.ts';
import type { Services } from '../services.ts';
import { eachDay, lastDays, type Period } from './period.ts';
import type { LeadCountsRow } from './tables.ts';

export interface LeadCount {
  touch: Touch;
  /** Empty for a form that was about no course. */
  courseId: string;
  leads: number;
}

type Day = Pick<LeadCountsRow, 'country' | 'kind' | 'starts_at'>;
type Counts = Record<string, number>;

const KINDS = ['leads', 'attendees'] as const;
const BATCH_SIZE = 500;
/** No tag can hold one. */
const SEPARATOR = '\n';

/** A registration that has moved to another address counts there. */
function isCounted(kind: Day['kind']): RawBuilder<boolean> {
  return kind === 'attendees' ? sql`moved_to is null` : sql`true`;
}

/** Adds the rows that are newer than those counted, up to the instant `until`. */
async function countOn(db: Database, counted: LeadCountsRow, until: string): Promise<LeadCountsRow> {
  const { country, kind, starts_at } = counted;
  let { total, newest_at } = counted;
  const counts = {
    first: JSON.parse(counted.by_first) as Counts,
    last: JSON.parse(counted.by_last) as Counts,
  };
  const rows = db
    .selectFrom(kind)
    .select(['id', 'created_at', 'tracking'])
    .select((kind === 'leads' ? sql.ref<number | null>('course_id') : sql.lit(null)).as('course_id'))
    .where('country', '=', country)
    .where(isCounted(kind))
    .where('created_at', '<=', until)
    .orderBy('created_at')
    .orderBy('id')
    .limit(BATCH_SIZE);

  let rest = total ? rows.where('created_at', '>', newest_at) : rows.where('created_at', '>=', starts_at);
  for (;;) {
    const batch = await rest.execute();
    for (const { tracking, created_at, course_id } of batch) {
      const credit = creditOfLead({ tracking: JSON.parse(tracking) as Tracking, createdAt: created_at });
      for (const model of CREDIT_MODELS) {
        const { source, medium, campaign, ad, page } = credit[model];
        const key = [source, medium, campaign, ad, page, course_id].join(SEPARATOR);
        counts[model][key] = (counts[model][key] ?? 0) + 1;
      }
      newest_at = created_at;
    }
    total += batch.length;
    // SQLite never yields by itself, and requests are waiting.
    await nextTurn();
    const last = batch[BATCH_SIZE - 1];
    if (!last) break;
    rest = rows.where(sql<boolean>`(created_at, id) > (${last.created_at}, ${last.id})`);
  }
  return {
    ...counted,
    total,
    newest_at,
    by_first: JSON.stringify(counts.first),
    by_last: JSON.stringify(counts.last),
  };
}

/** A count alone tells whether the kept counts still stand. Undefined for a day with nothing. */
async function currentCounts(db: Database, day: Day, end: string): Promise<LeadCountsRow | undefined> {
  const { total, newest } = await db
    .selectFrom(day.kind)
    .select(({ fn }) => [fn.countAll<number>().as('total'), fn.max<string | null>('created_at').as('newest')])
    .where('country', '=', day.country)
    .where(isCounted(day.kind))
    .where('created_at', '>=', day.starts_at)
    .where('created_at', '<', end)
    .executeTakeFirstOrThrow();
  if (!newest) return undefined;

  const kept = await db
    .selectFrom('lead_counts')
    .selectAll()
    .where((row) => row.and(day))
    .executeTakeFirst();
  if (kept?.total === total && kept.newest_at === newest) return kept;

  // Mostly the day has only grown. After an erasure or a correction it is counted anew.
  const grown = kept && kept.newest_at < newest ? await countOn(db, kept, newest) : undefined;
  const empty = { ...day, total: 0, newest_at: '', by_first: '{}', by_last: '{}' };
  const counts = grown?.total === total ? grown : await countOn(db, empty, newest);
  // Whichever server writes last, the row is true of the moment that it names.
  await db
    .insertInto('lead_counts')
    .values(counts)
    .onConflict((conflict) => conflict.columns(['country', 'kind', 'starts_at']).doUpdateSet(counts))
    .execute();
  return counts;
}

export async function leadsIn(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
  model: CreditModel,
): Promise<LeadCount[]> {
  const found: LeadCount[] = [];
  for (const kind of KINDS) {
    const counts = await currentCounts(db, { country, kind, starts_at: start }, end);
    for (const [key, leads] of Object.entries(JSON.parse(counts?.[`by_${model}`] ?? '{}') as Counts)) {
      const [source = '', medium = '', campaign = '', ad = '', page = '', courseId = ''] =
        key.split(SEPARATOR);
      found.push({ touch: { source, medium, campaign, ad, page }, courseId, leads });
    }
  }
  return found;
}

/** So that whoever opens a report seldom waits for more than the last minutes' leads. */
export async function countAhead({ db, now, workspace }: Services): Promise<void> {
  for (const { code, timeZone } of Object.values(workspace.countries)) {
    for (const day of eachDay(lastDays(MAX_REPORT_DAYS, now(), timeZone)).reverse()) {
      const { start, end } = dayBounds(day, timeZone);
      for (const kind of KINDS) await currentCounts(db, { country: code, kind, starts_at: start }, end);
      await nextTurn();
    }
  }
}
