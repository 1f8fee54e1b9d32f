/** Copies of a person's data that are on their way out. A sent message has already forgotten its content. */
import pMap, { pMapSkip } from 'p-map';
import type { KeptMail } from '#src/contracts/back-office.ts';
import type { Database, OutboxRow } from '../db/tables.ts';
import { keptMailNames, readKeptMail, removeKeptMail } from '../mail/kept.ts';
import { recipientOf } from '../outbox/recipient.ts';
import type { Holder } from './holder.ts';

async function unsentTo(db: Database, email: string): Promise<OutboxRow[]> {
  const likely = await db
    .selectFrom('outbox')
    .selectAll()
    .where('state', 'in', ['pending', 'dead'])
    .where('payload', 'like', `%"${email}"%`)
    .execute();
  return likely.filter((message) => recipientOf(message) === email);
}

async function keptFor(folder: string, email: string): Promise<KeptMail[]> {
  const ifTheirs = async (name: string): Promise<KeptMail | typeof pMapSkip> => {
    const mail = await readKeptMail(folder, name);
    return mail.to === email ? mail : pMapSkip;
  };
  return pMap(await keptMailNames(folder), ifTheirs, { concurrency: 8 });
}

export const unsentMessages: Holder = {
  find: async ({ db }, email) =>
    (await unsentTo(db, email)).map(({ channel, state, created_at }) => ({ channel, state, created_at })),
  async erase({ db }, email) {
    for (const { id } of await unsentTo(db, email))
      await db.deleteFrom('outbox').where('id', '=', id).execute();
  },
};

export const keptMail: Holder = {
  find: async ({ workspace: { paths } }, email) =>
    (await keptFor(paths.mail, email)).map(({ subject, createdAt }) => ({ subject, createdAt })),
  async erase({ workspace: { paths } }, email) {
    for (const { id } of await keptFor(paths.mail, email)) await removeKeptMail(paths.mail, id);
  },
};
