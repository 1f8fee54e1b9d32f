/** How far batches have come: to the files, and to each country's site. */
import type { ExpressionBuilder, SelectQueryBuilder, SqlBool, Expression } from 'kysely';
import type { Role } from '#src/contracts/back-office.ts';
import type { Batch } from '#src/contracts/batches.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { codesOf, mainCountry } from '#src/settings/countries.ts';
import type { Database, Tables } from '../../db/tables.ts';
import { countOf } from '../../db/page.ts';
import { collectionsFor } from '../../editing/drafts.ts';
import { changeOf, storedName } from '../../editing/journal.ts';
import type { BatchRow } from '../../editing/tables.ts';
import type { Services } from '../../services.ts';
import { problemOf, publishReply, type Finding } from '../findings.ts';
import type { QueueParts } from '../queue.ts';
import type { PublishRow } from '../tables.ts';
import { countriesIn } from './advance.ts';
import { namedEntry } from './entry-changes.ts';
import { livePage } from './live-page.ts';

const NAMED_ENTRIES = 5;

/** Written, with this country in the list, and later than all that the country has released. */
function isUnreleased(
  batch: ExpressionBuilder<Tables, 'batches'>,
  list: 'chosen' | 'affected',
  country: CountryCode,
): Expression<SqlBool> {
  const released = batch
    .selectFrom('publishes')
    .select((row) => row.fn.coalesce(row.fn.max('batch_number'), row.lit(0)).as('last'))
    .where('country', '=', country)
    .where('publishes.status', '=', 'published');
  return batch.and([batch(list, 'like', `%"${country}"%`), batch('number', '>', released)]);
}

/** The countries for which the files hold a published change that their sites do not. */
export async function waitingCountries({ db, workspace }: QueueParts): Promise<CountryCode[]> {
  const waiting: CountryCode[] = [];
  for (const country of codesOf(workspace)) {
    const unreleased = db.selectFrom('batches').where((batch) => isUnreleased(batch, 'affected', country));
    if (await unreleased.select('id').limit(1).executeTakeFirst()) waiting.push(country);
  }
  return waiting;
}

/** Those with nothing in them that the role may not see. */
export function batchesFor(db: Database, role: Role): SelectQueryBuilder<Tables, 'batches', BatchRow> {
  const allowed = collectionsFor(role).map(({ name }) => name);
  const hidden = db.selectFrom('batch_entries').select('batch_id').where('collection', 'not in', allowed);
  return db.selectFrom('batches').selectAll().where('id', 'not in', hidden);
}

export function openBatches({ db, workspace }: Services, role: Role): ReturnType<typeof batchesFor> {
  return batchesFor(db, role)
    .where('is_dismissed', '=', 0)
    .where((batch) =>
      batch.or([
        batch('status', 'in', ['checking', 'scheduled', 'failed']),
        ...codesOf(workspace).map((country) => isUnreleased(batch, 'chosen', country)),
      ]),
    )
    .orderBy((row) => row.fn.coalesce('due_at', 'requested_at'));
}

/** The first that released it, or else the last that was asked to. */
async function publishOf(
  db: Database,
  country: CountryCode,
  number: number,
): Promise<PublishRow | undefined> {
  const own = db
    .selectFrom('publishes')
    .selectAll()
    .where('country', '=', country)
    .where('kind', '=', 'publish');
  const released = own.where('status', '=', 'published').where('batch_number', '>=', number);
  return (
    (await released.orderBy('turn').limit(1).executeTakeFirst()) ??
    own.orderBy('turn', 'desc').limit(1).executeTakeFirst()
  );
}

export async function batchReply(services: Services, batch: BatchRow, locale: Locale): Promise<Batch> {
  const { db, workspace } = services;
  const { id, status, number, due_at: at, clock } = batch;
  const own = db.selectFrom('batch_entries').selectAll().where('batch_id', '=', id);
  const rows = await own.orderBy('position').limit(NAMED_ENTRIES).execute();
  const entries = rows.flatMap((row) => {
    const name = storedName(row);
    return name ? [{ name, ...changeOf(row) }] : [];
  });

  const [shown] = entries.flatMap(({ name, after }) =>
    after ? [{ collection: name.collection.name, key: name.key, versions: after }] : [],
  );
  const sites: Batch['sites'] = [];
  for (const country of countriesIn(batch.chosen).filter((code) => workspace.countries[code])) {
    const publish = number ? await publishOf(db, country, number) : undefined;
    const url = await livePage(services, country, publish?.status === 'published' ? shown : undefined);
    sites.push({ country, publish: publish ? publishReply(publish) : null, url });
  }
  const hasEnded = sites.every(({ publish }) => publish?.finishedAt);
  const ending = sites.some(({ publish }) => publish?.status === 'failed') ? 'failed' : 'published';
  return {
    id,
    status: status === 'written' ? (hasEnded ? ending : 'publishing') : status,
    entries: entries.map(({ name, before, after }) => namedEntry(name, after ?? before ?? {}, locale)),
    total: await countOf(own),
    isWritten: status === 'written',
    schedule: at && clock ? { at, clock: (workspace.countries[clock] ?? mainCountry(workspace)).code } : null,
    requestedBy: batch.requested_by,
    problems: (JSON.parse(batch.findings) as Finding[]).map(problemOf),
    sites,
  };
}
