/** What a person's timeline says of their mail. The outbox forgets a recipient, and is pruned. */
import { sql } from 'kysely';
import type { Delivery } from '#src/contracts/back-office.ts';
import type { MailKind } from '#src/contracts/mail.ts';
import type { Database } from '../db/tables.ts';
import type { PersonalData } from '../feature.ts';
import { recipientOf } from './queue.ts';
import type { OutboxRow } from './tables.ts';

/** Call it once the outcome is stored. It copies from the outbox, so a mail that was erased meanwhile leaves nothing. */
export async function logMail(db: Database, message: OutboxRow, now: Date): Promise<void> {
  if (!message.mail_kind) return;
  await sql`
    insert into mail_log (id, email, kind, outcome, created_at)
    select id, ${recipientOf(message)}, mail_kind, state, ${now.toISOString()} from outbox where id = ${message.id}
    on conflict (id) do update set outcome = excluded.outcome, created_at = excluded.created_at`.execute(db);
}

export const mailLog: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('mail_log')
      .select(['kind', 'outcome', 'created_at'])
      .where('email', '=', email)
      .orderBy('created_at')
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('mail_log').where('email', '=', email).execute(),
};

declare module '../db/tables.ts' {
  interface Tables {
    mail_log: { id: string; email: string; kind: MailKind; outcome: Delivery; created_at: string };
  }
}
