import { FOLLOW_UP_KINDS, isMarketing, type FollowUpKind } from '#src/domain/follow-ups.ts';
import type { Database } from '../db/tables.ts';

const ALWAYS = new Date(0).toISOString();

/** Those that are on, and since when. Nothing that fell due before then is mailed. Marketing waits to be switched on. */
export async function switchedOn(db: Database): Promise<Map<FollowUpKind, string>> {
  const rows = await db.selectFrom('follow_up_switches').selectAll().execute();
  return new Map(
    FOLLOW_UP_KINDS.flatMap((kind) => {
      const { on_since = isMarketing(kind) ? null : ALWAYS } = rows.find((row) => row.kind === kind) ?? {};
      return on_since ? [[kind, on_since] as const] : [];
    }),
  );
}

export async function setSwitch(db: Database, kind: FollowUpKind, since: Date | null): Promise<void> {
  const on_since = since && since.toISOString();
  await db
    .insertInto('follow_up_switches')
    .values({ kind, on_since })
    .onConflict((conflict) => conflict.column('kind').doUpdateSet({ on_since }))
    .execute();
}

/** A backup knows nothing of the mail, payments and unsubscribes that came after it, so what it has due is dropped. */
export async function restartFollowUps(db: Database, now: Date): Promise<void> {
  for (const kind of (await switchedOn(db)).keys()) await setSwitch(db, kind, now);
}
