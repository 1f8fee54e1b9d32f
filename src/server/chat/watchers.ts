/** The number watching is the sum of what each server last reported. A dead server's report expires. */
import { HEARTBEAT_MS } from '#src/domain/chat.ts';
import type { Database } from '../db/tables.ts';

const REPORT_LIFE_MS = 3 * HEARTBEAT_MS;

export async function reportWatchers(
  db: Database,
  server: string,
  counts: { room: string; count: number }[],
  now: Date,
): Promise<void> {
  const expires_at = new Date(now.getTime() + REPORT_LIFE_MS).toISOString();
  await db.transaction().execute(async (transaction) => {
    await transaction
      .deleteFrom('chat_watchers')
      .where((row) => row('server', '=', server).or('expires_at', '<=', now.toISOString()))
      .execute();
    const rows = counts.map((count) => ({ ...count, server, expires_at }));
    if (rows.length) await transaction.insertInto('chat_watchers').values(rows).execute();
  });
}

export async function watchersElsewhere(
  db: Database,
  server: string,
  room: string,
  now: Date,
): Promise<number> {
  const { total } = await db
    .selectFrom('chat_watchers')
    .select((row) => row.fn.sum('count').as('total'))
    .where('room', '=', room)
    .where('server', '!=', server)
    .where('expires_at', '>', now.toISOString())
    // Any later, and it is from before the clock was set back.
    .where('expires_at', '<', new Date(now.getTime() + 2 * REPORT_LIFE_MS).toISOString())
    .executeTakeFirstOrThrow();
  return Number(total);
}
