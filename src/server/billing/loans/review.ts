import { addMonths } from 'date-fns/addMonths';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { Refusal } from '../../http/refusal.ts';
import { toMail, type Letterhead } from '../../mail/compose.ts';
import { enqueue } from '../../outbox/queue.ts';
import { orderUrl } from '../addresses.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { courseNamesOf, ledgerOf } from '../orders/read.ts';

/** The first instalment is due at once, and one more each month. */
async function schedule({ db, row, now }: LockedOrder): Promise<void> {
  for (const { number } of (await ledgerOf(db, row)).parts) {
    await db
      .updateTable('order_parts')
      .set({ due_at: addMonths(now, number - 1).toISOString() })
      .where('order_id', '=', row.id)
      .where('number', '=', number)
      .execute();
  }
}

/** The note is for staff. The applicant is mailed the decision alone. */
export async function reviewLoan(
  order: LockedOrder,
  { decision, note, actor }: { decision: 'approve' | 'reject'; note: string; actor: string },
  country: CountrySettings,
  letterhead: Letterhead,
): Promise<void> {
  const { row } = order;
  const isApproved = decision === 'approve';
  if (row.kind === 'loan' && row.status === (isApproved ? 'open' : 'rejected')) return;
  if (row.status !== 'review')
    throw new Refusal('conflict', { message: (locale) => billingErrorMessages(locale).notInReview });

  if (isApproved) await schedule(order);
  await (isApproved ? order.moveTo('open', note, actor) : order.close('rejected', note, actor));

  const t = billingMailMessages(country.locale);
  const outcome = isApproved ? 'approved' : 'rejected';
  const mail = toMail(letterhead, {
    kind: `loan.${outcome}`,
    to: row.email,
    subject: t[`${outcome}Subject`],
    opening: t[`${outcome}Opening`](new Intl.ListFormat(country.locale).format(courseNamesOf(row))),
    action: { label: t[`${outcome}Action`], url: orderUrl(country, row) },
    closing: t.keepLink,
  });
  await enqueue(order.db, [mail], order.now);
}
