import { setImmediate as nextTurn } from 'node:timers/promises';
import { subDays } from 'date-fns/subDays';
import { AD_CHANNELS } from '#src/contracts/conversions.ts';
import { MAIL_CAPS, MAIL_CHANNELS } from '#src/contracts/mail.ts';
import { KEPT_DAYS } from '#src/contracts/outbox.ts';
import type { Database } from '../db/tables.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { outboxAdminRoutes } from './admin-routes.ts';
import { withdraw } from './attempts.ts';
import { mailboxKey } from './mail-cap.ts';
import { mailLog } from './mail-log.ts';
import { unsentTo } from './queue.ts';
import { OutboxWorker } from './worker.ts';

const BATCH_SIZE = 500;

async function pruneBatch(db: Database, before: string): Promise<number> {
  const old = await db
    .selectFrom('outbox')
    .select('id')
    .where('due_at', '<', before)
    .where((row) =>
      row.or([
        row('state', 'in', ['sent', 'expired']),
        row('state', '=', 'dead').and('channel', 'in', [...Object.values(MAIL_CHANNELS), ...AD_CHANNELS]),
      ]),
    )
    .limit(BATCH_SIZE)
    .execute();
  const ids = old.map(({ id }) => id);
  if (!ids.length) return 0;

  // A lead's message has the lead's id, and was the only record that it reached the CRM.
  await db
    .insertInto('delivered_leads')
    .columns(['lead_id'])
    .expression(db.selectFrom('leads').select('id').where('id', 'in', ids))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db.deleteFrom('outbox').where('id', 'in', ids).execute();
  return ids.length;
}

/** Deletes what is over and done with. A message that the CRM never got stays until it is sent. */
async function pruneOutbox(db: Database, now: Date): Promise<void> {
  const before = subDays(now, KEPT_DAYS).toISOString();
  // SQLite never yields by itself, and requests are waiting.
  while (await db.transaction().execute((transaction) => pruneBatch(transaction, before))) await nextTurn();
}

const unsentMessages: PersonalData = {
  find: async ({ db }, email) =>
    (await unsentTo(db, email)).map(({ channel, state, created_at }) => ({ channel, state, created_at })),
  async erase({ db }, email) {
    for (const message of await unsentTo(db, email)) await withdraw(db, message);
    const keys = MAIL_CAPS.map((cap) => mailboxKey(cap, email));
    const uncounted = { mailbox_key: null, address_key: null };
    await db.updateTable('outbox').set(uncounted).where('mailbox_key', 'in', keys).execute();
  },
};

const PRUNE_EVERY_MS = 60 * 60_000;

export const outbox: Feature = {
  calls: [outboxAdminRoutes],
  schedule: ({ jobs, db, now }) => jobs.every('prune-outbox', PRUNE_EVERY_MS, () => pruneOutbox(db, now())),
  personalData: { unsentMessages, mailLog },
};

declare module '../services.ts' {
  interface Services {
    outbox: OutboxWorker;
  }
}
