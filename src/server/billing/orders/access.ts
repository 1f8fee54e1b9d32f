import type { Snapshot } from '#src/content/snapshot.ts';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { enrol, productsOf } from '../../accounts/enrolments.ts';
import { accessLetter } from '../../accounts/link-mail.ts';
import type { UserRow } from '../../accounts/tables.ts';
import { lockUser } from '../../accounts/users.ts';
import type { Database } from '../../db/tables.ts';
import { letterheadFor, toMail } from '../../mail/compose.ts';
import { toEndpoint } from '../../outbox/endpoints.ts';
import { enqueue, type NewMessage } from '../../outbox/queue.ts';
import type { OrderRow } from '../tables.ts';
import type { LockedOrder } from './locked-order.ts';
import { courseIdsOf, courseNamesOf, coursesOpenedFor } from './read.ts';

/** How an outside learning platform, or a CRM, hears of it. */
function notice(
  country: CountrySettings,
  order: OrderRow,
  action: 'grant' | 'withdraw',
  ids: number[],
): NewMessage[] {
  const { number, name, email, phone, total, currency, referral_campaign_id } = order;
  const fields = { action, order: number, name, email, phone, total, currency, referral_campaign_id };
  return toEndpoint(country, 'enrolment', { ...fields, course_ids: ids.join() });
}

/** On the built-in platform. An outside one enrols the buyer when it gets the notice. */
async function enrolHere({ db, row, now }: LockedOrder, country: CountrySettings): Promise<UserRow> {
  const { name, email, phone } = row;
  const products = productsOf({ courseIds: courseIdsOf(row) });
  return (await enrol(db, { name, email, phone, country: country.code }, { products }, now)).user;
}

export async function grantAccess(
  order: LockedOrder,
  country: CountrySettings,
  { copy, courses }: Snapshot,
): Promise<void> {
  const { db, row, now } = order;
  const t = billingMailMessages(country.locale);
  const courseIds = courseIdsOf(row);
  const letter = await accessLetter(db, country, {
    email: row.email,
    user: country.api.lms ? undefined : await enrolHere(order, country),
    opening: t.accessOpening(row.number, new Intl.ListFormat(country.locale).format(courseNamesOf(row))),
    courseIds,
    courses: courses.filter(({ id }) => courseIds.includes(id)),
  });
  const mail = toMail(letterheadFor(country, copy.school), letter);
  await enqueue(db, [mail, ...notice(country, row, 'grant', courseIds)], now);
  await order.set({ has_access: 1 });
  await order.record('accessGranted');
}

/** An enrolment that an order made bears the instant of its grant. Any other came from staff. */
async function grantedByStaff(db: Database, email: string): Promise<string[]> {
  const grants = db
    .selectFrom('order_history')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select('order_history.created_at')
    .where('orders.email', '=', email)
    .where('event', '=', 'accessGranted');
  const enrolments = await db
    .selectFrom('enrolments')
    .innerJoin('users', 'users.id', 'user_id')
    .select('product')
    .where('users.email', '=', email)
    .where('enrolments.created_at', 'not in', grants)
    .execute();
  return enrolments.map(({ product }) => product);
}

/** A course stays open if another of the buyer's orders pays for it, or staff had granted it. */
export async function withdrawAccess(order: LockedOrder, country: CountrySettings): Promise<void> {
  const { db, row, now } = order;
  await order.set({ has_access: 0 });
  // First, or two orders that are refunded at once would each leave the course open for the other.
  const user = await lockUser(db, { email: row.email });
  const opened = await coursesOpenedFor(db, row.email);
  const granted = await grantedByStaff(db, row.email);
  const courseIds = courseIdsOf(row).filter(
    (id) => !opened.has(id) && !productsOf({ courseIds: [id] }).some((product) => granted.includes(product)),
  );

  if (user && courseIds.length) {
    await db
      .deleteFrom('enrolments')
      .where('user_id', '=', user.id)
      .where('product', 'in', productsOf({ courseIds }))
      .execute();
  }
  await enqueue(db, notice(country, row, 'withdraw', courseIds), now);
  await order.record('accessWithdrawn');
}
