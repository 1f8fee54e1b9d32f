import { MAIL_CAPS } from '#src/contracts/mail.ts';
import type { Database } from '../db/tables.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { outboxAdminRoutes } from './admin-routes.ts';
import { mailboxKey } from './mail-cap.ts';
import { pruneOutbox } from './prune.ts';
import { recipientOf } from './queue.ts';
import type { OutboxRow } from './tables.ts';
import { OutboxWorker } from './worker.ts';

/** Copies of a person's data that are on their way out. A sent message has already forgotten its content. */

async function unsentTo(db: Database, email: string): Promise<OutboxRow[]> {
  const likely = await db
    .selectFrom('outbox')
    .selectAll()
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .where('payload', 'like', `%"${email}"%`)
    .execute();
  return likely.filter((message) => recipientOf(message) === email);
}

const unsentMessages: PersonalData = {
  find: async ({ db }, email) =>
    (await unsentTo(db, email)).map(({ channel, state, created_at }) => ({ channel, state, created_at })),
  async erase({ db }, email) {
    for (const { id } of await unsentTo(db, email))
      await db.deleteFrom('outbox').where('id', '=', id).execute();
    await db
      .updateTable('outbox')
      .set({ mailbox_key: null, address_key: null })
      .where(
        'mailbox_key',
        'in',
        MAIL_CAPS.map((cap) => mailboxKey(cap, email)),
      )
      .execute();
  },
};

const PRUNE_EVERY_MS = 60 * 60_000;

export const outbox: Feature = {
  calls: [outboxAdminRoutes],
  schedule: ({ jobs, db, now }) => jobs.every('prune-outbox', PRUNE_EVERY_MS, () => pruneOutbox(db, now())),
  personalData: { unsentMessages },
};

declare module '../services.ts' {
  interface Services {
    outbox: OutboxWorker;
  }
}
