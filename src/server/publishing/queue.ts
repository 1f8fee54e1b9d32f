/** A country's queue of publishes: its lock, and asking for a publish or a rollback. */
import { randomUUID } from 'node:crypto';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';
import { found, Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { returnTo } from '../site/switch-release.ts';
import { deployCommand } from './deploy.ts';
import type { Finding } from './findings.ts';
import type { PublishRow, QueueRow } from './tables.ts';

export const UNFINISHED = ['queued', 'running'] as const;

/** Runs `work` in a transaction that holds the country's row, so that servers take turns. */
export function withQueueLocked<Result>(
  db: Database,
  country: CountryCode,
  work: (transaction: Database, queue: QueueRow) => Promise<Result>,
): Promise<Result> {
  const locked = async (transaction: Database): Promise<Result> => {
    const queue = await transaction
      .insertInto('publish_lanes')
      .values({ country, turn: 1, holder: null, held_until: '' })
      .onConflict((conflict) =>
        conflict.column('country').doUpdateSet((row) => ({ turn: row('publish_lanes.turn', '+', 1) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    return work(transaction, queue);
  };
  return db.isTransaction ? locked(db) : db.transaction().execute(locked);
}

export async function countriesWithWork(db: Database): Promise<CountryCode[]> {
  const rows = await db
    .selectFrom('publishes')
    .select('country')
    .groupBy('country')
    .where('status', 'in', UNFINISHED)
    .orderBy((row) => row.fn.min('requested_at'))
    .execute();
  return rows.map(({ country }) => country);
}

export type QueueParts = Pick<Services, 'workspace' | 'db' | 'now'>;

export interface Request {
  country: CountryCode;
  requestedBy: string;
  idempotencyKey?: string | undefined;
}

export function findPublish(db: Database, id: string): Promise<PublishRow | undefined> {
  return db.selectFrom('publishes').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Gives `place` a new row to store or to fold into another, unless the key has been answered before. */
function placeOnce(
  { db, now }: QueueParts,
  { idempotencyKey: key, requestedBy, ...asked }: Request & Pick<PublishRow, 'kind'>,
  place: (transaction: Database, row: PublishRow) => Promise<PublishRow>,
): Promise<PublishRow> {
  const request = JSON.stringify(asked);
  return withQueueLocked(db, asked.country, async (transaction, { turn }) => {
    const earlier =
      key &&
      (await transaction.selectFrom('publish_keys').selectAll().where('key', '=', key).executeTakeFirst());
    if (earlier && earlier.request !== request) throw new Refusal('keyReused');
    const answered = earlier && (await findPublish(transaction, earlier.publish_id));
    if (answered) return answered;

    const row = await place(transaction, {
      id: randomUUID(),
      country: asked.country,
      turn,
      kind: asked.kind,
      status: 'queued',
      stage: null,
      allow_shrink: 0,
      keep_snapshot: 0,
      batch_number: 0,
      attempts: 0,
      release_id: null,
      findings: '[]',
      requested_by: requestedBy,
      requested_at: now().toISOString(),
      started_at: null,
      finished_at: null,
    });
    await transaction
      .insertInto('publishes')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    if (key)
      await transaction.insertInto('publish_keys').values({ key, request, publish_id: row.id }).execute();
    return row;
  });
}

/**
 * A publish that has not begun will see this request's edits too, so it answers for both.
 * `keepSnapshotOf` is the last batch that content-cache holds, when it need not be pulled again.
 */
export function requestPublish(
  parts: QueueParts,
  request: Request & { allowShrink?: boolean; keepSnapshotOf?: number | undefined },
): Promise<PublishRow> {
  return placeOnce(parts, { ...request, kind: 'publish' }, async (transaction, fresh) => {
    const waiting = await transaction
      .selectFrom('publishes')
      .selectAll()
      .where('country', '=', request.country)
      .where('status', '=', 'queued')
      .where('release_id', 'is', null)
      .orderBy('turn', 'desc')
      .executeTakeFirst();
    return {
      ...(waiting ?? fresh),
      allow_shrink: request.allowShrink || waiting?.allow_shrink ? 1 : 0,
      keep_snapshot: request.keepSnapshotOf !== undefined && waiting?.keep_snapshot !== 0 ? 1 : 0,
      batch_number: request.keepSnapshotOf ?? 0,
    };
  });
}

/** Switches at once, ahead of the queue, and cancels the publishes that would undo it. */
export function rollBack(
  parts: QueueParts,
  request: Request & { release?: string | undefined },
): Promise<PublishRow> {
  const { workspace } = parts;
  const { country } = request;
  return placeOnce(parts, { ...request, kind: 'rollback' }, async (transaction, fresh) => {
    const release = found(await returnTo(workspace.paths.releases(country), request.release));

    const at = fresh.requested_at;
    const findings: Finding[] = [{ code: 'cancelled' }];
    await transaction
      .updateTable('publishes')
      .set({ status: 'failed', findings: JSON.stringify(findings), finished_at: at })
      .where('country', '=', country)
      .where('status', 'in', UNFINISHED)
      .where('release_id', 'is', null)
      .execute();

    const row = { ...fresh, release_id: release };
    if (deployCommand(workspace, country)) return row;
    return { ...row, status: 'published', stage: 'release', started_at: at, finished_at: at };
  });
}
