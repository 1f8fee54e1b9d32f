/** What was bought under a mistyped address goes to the right one. */
import { mailboxOf } from '#src/domain/email.ts';
import { officeStudentMessages } from '#src/i18n/messages/office-students.ts';
import { countryOfAccount } from '#src/settings/countries.ts';
import { courseIdsGivenTo, enrol, enrolmentNotice } from '../accounts/enrolments.ts';
import { accessMail } from '../accounts/link-mail.ts';
import type { UserRow } from '../accounts/tables.ts';
import { findUser, lockUser } from '../accounts/users.ts';
import { LockedOrder } from '../billing/orders/locked-order.ts';
import type { Database } from '../db/tables.ts';
import { moveRecord } from '../desk/corrections.ts';
import { found, Refusal } from '../http/refusal.ts';
import { lookupColumns } from '../leads/store.ts';
import { keptMail } from '../mail/feature.ts';
import { withdraw } from '../outbox/attempts.ts';
import { enqueue, unsentTo } from '../outbox/queue.ts';
import { lockAddresses } from '../people/addresses.ts';
import type { Services } from '../services.ts';
import { personOf } from './search.ts';

interface Correction {
  email: string;
  merge: boolean;
  actor: string;
}

function refusal(code: 'invalid' | 'exists', words: 'sameAddress' | 'addressTaken'): Refusal {
  return new Refusal(code, { fields: { email: (locale) => officeStudentMessages(locale)[words] } });
}

async function moveOrders(
  db: Database,
  from: string,
  { email, actor }: Correction,
  now: Date,
): Promise<void> {
  const orders = db.selectFrom('orders').select(['id', 'country']).where('email', '=', from).orderBy('id');
  for (const key of await orders.execute()) {
    const order = await LockedOrder.find(db, key, now);
    if (order?.row.email !== from) continue;
    await order.set({ email });
    await order.record('addressCorrected', { actor });
  }
}

/** The forms that the buyer sent, known by an order's phone. Any other may be from the address's real owner. */
async function moveLeads(db: Database, from: string, email: string): Promise<void> {
  const leads = await db
    .selectFrom('leads')
    .select(['id', 'name', 'phone', 'company'])
    .where('email', '=', from)
    .where('phone', '!=', '')
    .where('phone', 'in', db.selectFrom('orders').select('phone').where('email', '=', from))
    .execute();
  for (const lead of leads) {
    const { search } = lookupColumns({ ...lead, email }, {});
    await db.updateTable('leads').set({ email, search }).where('id', '=', lead.id).execute();
  }
}

/** Those about an order go with it. Whoever reads the wrong address must not unsubscribe the right one. */
async function moveFollowUps(db: Database, from: string, email: string): Promise<void> {
  await db
    .updateTable('follow_ups')
    .set({ email, mailbox: mailboxOf(email), token: null })
    .where('email', '=', from)
    .where('kind', 'not in', ['came', 'missed'])
    .execute();
}

/** Each enrolment keeps its instant, by which a refund tells an order's from staff's. */
async function moveGrants(db: Database, from: UserRow, email: string, now: Date): Promise<UserRow> {
  const tagged = await db.selectFrom('user_tags').select('tag').where('user_id', '=', from.id).execute();
  const tags = tagged.map(({ tag }) => tag);
  const { user } = await enrol(db, { ...personOf(from), email }, { products: [], tags }, now);
  await db
    .updateTable('enrolments')
    .set({ user_id: user.id, needs_proof: 1 })
    .where('user_id', '=', from.id)
    .where('product', 'not in', db.selectFrom('enrolments').select('product').where('user_id', '=', user.id))
    .execute();
  return user;
}

/**
 * A stranger may read the wrong address's mail, so its account is deleted, with its password, sessions and
 * links. The right address gets an account of its own, unless it has one, and proves it as any other does.
 */
export async function correctAddress(
  services: Services,
  wrong: UserRow,
  correction: Correction,
): Promise<{ userId: string; email: string; isMerged: boolean }> {
  const { now, outbox, workspace } = services;
  const { email, merge } = correction;
  if (email === wrong.email) throw refusal('invalid', 'sameAddress');
  const country = countryOfAccount(workspace, wrong.country);

  const outcome = await services.db.transaction().execute(async (db) => {
    await lockAddresses(db);
    await moveLeads(db, wrong.email, email);
    await moveOrders(db, wrong.email, correction, now());
    const from = found(await lockUser(db, { id: wrong.id }));
    const isMerged = Boolean(await findUser(db, email));
    if (isMerged && !merge) throw refusal('exists', 'addressTaken');

    const courseIds = await courseIdsGivenTo(db, from);
    const user = await moveGrants(db, from, email, now());
    await db.deleteFrom('users').where('id', '=', from.id).execute();
    if (!isMerged)
      await db.updateTable('users').set({ consent: from.consent }).where('id', '=', user.id).execute();
    await moveRecord(db, from.email, email);
    await moveFollowUps(db, from.email, email);
    // An event's place stays with the address that took it.
    for (const message of await unsentTo(db, from.email))
      if (message.mail_kind && !message.mail_kind.startsWith('event.')) await withdraw(db, message);

    const messages = [
      await accessMail({ ...services, db }, country, user, courseIds),
      ...enrolmentNotice(country, personOf(from), 'withdraw', courseIds),
      ...enrolmentNotice(country, { ...personOf(from), email }, 'grant', courseIds),
    ];
    await enqueue(db, messages, now());
    return { userId: user.id, email, isMerged };
  });
  outbox.wake();
  // It names the buyer's orders, and an erasure of the right address would not find it.
  await keptMail.erase(services, wrong.email);
  return outcome;
}
