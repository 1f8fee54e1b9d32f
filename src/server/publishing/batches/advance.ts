/**
 * Takes batches from their check to the journal. Two servers may check the same one, but only one can
 * give it the next number.
 */
import type { Transaction } from 'kysely';
import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Change } from '#src/domain/replay.ts';
import { mainCountry } from '#src/settings/countries.ts';
import type { Database, Tables } from '../../db/tables.ts';
import { keepUnpublished } from '../../editing/drafts.ts';
import { catchUp, changeOf, lastBatch, refuseUnwritableFolder } from '../../editing/journal.ts';
import type { BatchEntryRow, BatchRow } from '../../editing/tables.ts';
import type { Services } from '../../services.ts';
import { findingOf, type Finding } from '../findings.ts';
import { requestPublish, UNFINISHED } from '../queue.ts';
import { runTask } from '../run-task.ts';
import type { CheckedEntry, Proposal } from './check.ts';
import { idOf } from './reader.ts';

export const UNWRITTEN = ['checking', 'scheduled'] as const;

export function countriesIn(list: string): CountryCode[] {
  return JSON.parse(list) as CountryCode[];
}

/** A publish that has yet to read the files would take the batch to a country that was not chosen for it. */
async function wouldLeak(db: Database, { chosen, affected }: BatchRow): Promise<boolean> {
  const reading = await db
    .selectFrom('publishes')
    .select('country')
    .where('status', 'in', UNFINISHED)
    .where('release_id', 'is', null)
    .where((row) => row.or([row('stage', 'is', null), row('stage', '=', 'snapshot')]))
    .execute();
  const leftOut = countriesIn(affected).filter((code) => !countriesIn(chosen).includes(code));
  return reading.some(({ country }) => leftOut.includes(country));
}

/** False if it was cancelled, or another server has dealt with it. */
async function move(db: Database, { id }: BatchRow, changes: Partial<BatchRow>): Promise<boolean> {
  const unwritten = db.updateTable('batches').where('id', '=', id).where('status', 'in', UNWRITTEN);
  return Boolean(await unwritten.set(changes).returning('id').executeTakeFirst());
}

async function proposalOf(db: Database, batch: BatchRow, rows: BatchEntryRow[]): Promise<Proposal> {
  const since = await db
    .selectFrom('batch_entries')
    .innerJoin('batches', 'id', 'batch_id')
    .selectAll('batch_entries')
    .where('requested_at', '<=', batch.requested_at)
    .where('written_at', '>=', batch.requested_at)
    .execute();
  const earlier = Map.groupBy(since, idOf);
  return {
    entries: rows.map((row) => ({
      ...{ collection: row.collection, key: row.key, ...changeOf(row) },
      earlier: earlier.get(idOf(row))?.flatMap((other) => changeOf(other).after ?? []) ?? [],
    })),
    countries: countriesIn(batch.chosen),
    allowShrink: !!batch.allow_shrink,
  };
}

async function record(transaction: Transaction<Tables>, row: BatchEntryRow, change: Change): Promise<void> {
  const { batch_id, collection, key } = row;
  await transaction
    .updateTable('batch_entries')
    .set({ old_versions: JSON.stringify(change.before), new_versions: JSON.stringify(change.after) })
    .where((each) => each.and({ batch_id, collection, key }))
    .execute();
  await keepUnpublished(transaction, row, changeOf(row).after, change);
}

/** The history, the drafts and the countries' queues change as one. The files follow. */
function commit(
  services: Services,
  batch: BatchRow,
  number: number,
  entries: { row: BatchEntryRow; checked: CheckedEntry }[],
): Promise<void> {
  const { db, now, workspace } = services;
  const affected = JSON.stringify([...new Set(entries.flatMap(({ checked }) => checked.countries))]);
  return db.transaction().execute(async (transaction) => {
    if (await wouldLeak(transaction, { ...batch, affected })) return;
    const written = { status: 'written', number, affected, written_at: now().toISOString() } as const;
    if (!(await move(transaction, batch, written))) return;

    for (const { row, checked } of entries) await record(transaction, row, checked);
    const request = { requestedBy: batch.requested_by, allowShrink: !!batch.allow_shrink };
    for (const country of countriesIn(batch.chosen).filter((code) => workspace.countries[code]))
      await requestPublish({ ...services, db: transaction }, { ...request, country });
  });
}

async function advance(services: Services, batch: BatchRow): Promise<void> {
  const { db, workspace, now, publisher, log } = services;
  const fail = async (findings: Finding[]): Promise<void> => {
    if (await move(db, batch, { status: 'failed', findings: JSON.stringify(findings) }))
      log.warn({ id: batch.id, codes: findings.map(({ code }) => code) }, 'drafts not published');
  };
  const isDue = !batch.due_at || batch.due_at <= now().toISOString();
  if (isDue && (await wouldLeak(db, batch))) return;

  let reached: number;
  try {
    refuseUnwritableFolder(workspace.paths);
    reached = await catchUp(services);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return fail([findingOf(error)]);
  }
  const rows = await db.selectFrom('batch_entries').selectAll().where('batch_id', '=', batch.id).execute();
  const input = await proposalOf(db, batch, rows);
  const country = input.countries[0] ?? mainCountry(workspace).code;
  const { result, findings } = await runTask(workspace, country, 'check', {
    input,
    signal: publisher.stopping,
  });

  // The check holds only for the files that it saw. The next run starts over.
  const hasMoved = async (): Promise<boolean> => (await lastBatch(db)).number !== reached;
  if (publisher.stopping.aborted || (await hasMoved())) return;
  if (!result) return fail(findings);
  if (!isDue) return void (await move(db, batch, { status: 'scheduled' }));

  const entries = rows.flatMap((row, index) => (result[index] ? [{ row, checked: result[index] }] : []));
  await commit(services, batch, reached + 1, entries).catch(async (error: unknown) => {
    // Another server took the number.
    if (!(await hasMoved())) throw error;
  });
  publisher.wake();
}

/** The job that every server runs. */
export async function advanceBatches(services: Services): Promise<void> {
  const { db, now, publisher } = services;
  const batches = await db
    .selectFrom('batches')
    .selectAll()
    .where('status', 'in', UNWRITTEN)
    .where((row) => row.or([row('status', '=', 'checking'), row('due_at', '<=', now().toISOString())]))
    .orderBy((row) => row.fn.coalesce('due_at', 'requested_at'))
    .orderBy('requested_at')
    .execute();
  for (const batch of batches) if (!publisher.stopping.aborted) await advance(services, batch);
}
