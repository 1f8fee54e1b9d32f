/** Every place that holds personal data. A new table with any belongs here. */
import type { RecordKind } from '#src/contracts/back-office.ts';
import { findUser } from '../accounts/users.ts';
import { findLeads, presentLead } from '../leads/search.ts';
import { orders, prizes } from './billing.ts';
import { chatMessages, feedback, registrations } from './events.ts';
import type { Holder } from './holder.ts';
import { keptMail, unsentMessages } from './messages.ts';

const leads: Holder = {
  find: async ({ db }, email) => (await findLeads(db, { email }, 'UTC').execute()).map(presentLead),
  erase: ({ db }, email) => db.deleteFrom('leads').where('email', '=', email).execute(),
};

const accounts: Holder = {
  async find({ db }, email) {
    const user = await findUser(db, email);
    if (!user) return [];
    const { id, name, phone, country, created_at } = user;
    const tags = await db.selectFrom('user_tags').select('tag').where('user_id', '=', id).execute();
    const enrolments = await db
      .selectFrom('enrolments')
      .select(['product', 'created_at'])
      .where('user_id', '=', id)
      .execute();
    return [{ email, name, phone, country, created_at, tags: tags.map(({ tag }) => tag), enrolments }];
  },
  // Its sessions, links, tags and enrolments go with it.
  erase: ({ db }, email) => db.deleteFrom('users').where('email', '=', email).execute(),
};

/** Erased in this order: orders may refuse, messages are found by registration, and any step may queue mail. */
export const HOLDERS: Record<RecordKind, Holder> = {
  orders,
  prizes,
  leads,
  accounts,
  chatMessages,
  registrations,
  feedback,
  unsentMessages,
  keptMail,
};
