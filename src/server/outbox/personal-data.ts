/** Copies of a person's data that are on their way out. A sent message has already forgotten its content. */
import { MAIL_CAPS } from '#src/contracts/mail.ts';
import type { Database } from '../db/tables.ts';
import type { PersonalData } from '../feature.ts';
import { mailboxKey } from '../mail/cap.ts';
import { recipientOf } from './recipient.ts';
import type { OutboxRow } from './tables.ts';

async function unsentTo(db: Database, email: string): Promise<OutboxRow[]> {
  const likely = await db
    .selectFrom('outbox')
    .selectAll()
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .where('payload', 'like', `%"${email}"%`)
    .execute();
  return likely.filter((message) => recipientOf(message) === email);
}

export const unsentMessages: PersonalData = {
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
