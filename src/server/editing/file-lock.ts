/** Servers may share one countries/, so one writes at a time. It is a lease: a transaction could not last. */
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Database } from '../db/tables.ts';

const LEASE_MS = 15_000;
const RENEW_MS = 1000;
const RETRY_MS = 100;

/** `work` must await `stillHeld` before each write. */
export async function withFilesLocked(
  db: Database,
  work: (stillHeld: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const holder = randomUUID();
  const lease = (): { holder: string; held_until: string } => ({
    holder,
    held_until: new Date(Date.now() + LEASE_MS).toISOString(),
  });
  const take = (): Promise<unknown> =>
    db
      .insertInto('file_locks')
      .values({ folder: 'countries', ...lease() })
      .onConflict((conflict) =>
        conflict
          .column('folder')
          .doUpdateSet(lease())
          .where('file_locks.held_until', '<', new Date().toISOString()),
      )
      .returning('folder')
      .executeTakeFirst();
  while (!(await take())) await pause(RETRY_MS);

  let renewedAt = Date.now();
  try {
    await work(async () => {
      if (Date.now() - renewedAt < RENEW_MS) return;
      renewedAt = Date.now();
      const renewal = db.updateTable('file_locks').set(lease()).where('holder', '=', holder);
      if (!(await renewal.returning('folder').executeTakeFirst()))
        throw new Error('Another server has taken over the writing of countries/');
    });
  } finally {
    await db.deleteFrom('file_locks').where('holder', '=', holder).execute();
  }
}
