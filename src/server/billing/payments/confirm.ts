/** The one path by which money reaches the books: from a webhook, a returning buyer, a refund or the schedule. */
import { formatMoney } from '#src/domain/money.ts';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { letterheadFor, toMail, type Letterhead } from '../../mail/compose.ts';
import { enqueue } from '../../outbox/queue.ts';
import type { Services } from '../../services.ts';
import { orderUrl } from '../addresses.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { courseNamesOf, hasRemovedCourse, ledgerOf } from '../orders/read.ts';
import { followRequest } from '../orders/refund-requests.ts';
import { bookedCurrency, readReference, type Provider, type ProviderPayment } from '../providers/provider.ts';
import type { PaymentRow, RefundRequestRow } from '../tables.ts';
import { book } from './book.ts';
import { lockChain } from './late.ts';
import { settle } from './settle.ts';
import { keepSlip } from './slips.ts';

interface RefundNews {
  amount: number;
  currency: string;
  hadAccess: boolean;
}

/** An approved request is told once, when the last of its payments has gone back. */
async function wholeRefund(order: LockedOrder, request: RefundRequestRow): Promise<RefundNews | undefined> {
  if ((await ledgerOf(order.db, order.row)).state.held) return undefined;
  const since = (await order.history()).filter(({ created_at }) => created_at >= request.created_at);
  return {
    amount: since.reduce((sum, { event, amount }) => sum + (event === 'refund' ? (amount ?? 0) : 0), 0),
    currency: order.row.currency,
    hadAccess: since.some(({ event }) => event === 'accessWithdrawn'),
  };
}

async function mailRefund(
  { db, row, now }: LockedOrder,
  { amount, currency, hadAccess }: RefundNews,
  country: CountrySettings,
  letterhead: Letterhead,
): Promise<void> {
  const t = billingMailMessages(country.locale);
  const { refunded } = (await ledgerOf(db, row)).state;
  const given = formatMoney(amount, bookedCurrency(currency));
  const mail = toMail(letterhead, {
    kind: 'refund',
    to: row.email,
    subject: t.refundSubject(given),
    opening: t.refundOpening(
      given,
      row.number,
      new Intl.ListFormat(country.locale).format(courseNamesOf(row)),
    ),
    details: [
      refunded > amount ? t.refundedInAll(formatMoney(refunded, row.currency)) : [],
      row.has_access ? t.accessStays : hadAccess ? t.accessEnds : [],
      row.status === 'open' ? t.dueAgain : [],
    ].flat(),
    action: { label: t.refundAction, url: orderUrl(country, row) },
    closing: t.refundClosing,
  });
  await enqueue(db, [mail], now);
}

export async function recordPayment(
  { db, now, content, outbox, log }: Services,
  provider: PaymentRow['provider'],
  country: CountrySettings,
  heard: ProviderPayment,
): Promise<void> {
  const { orderId, part } = readReference(heard.reference);
  const snapshot = await content.of(country.code);
  const letterhead = letterheadFor(country, snapshot.copy.school);

  await db.transaction().execute(async (transaction) => {
    await lockChain(transaction, orderId, now());
    const order = await LockedOrder.find(transaction, { id: orderId, country: country.code }, now());
    // The school's account may also take payments that are not this site's.
    if (!order || !Number.isInteger(part)) return log.info({ payment: heard.id }, 'payment of no order');

    const hadAccess = order.row.has_access === 1;
    const { isReceived, refunded } = await book(order, provider, heard);
    await keepSlip(order, provider, heard);
    await settle(order, country, snapshot);

    if (heard.isDisputed) await order.flag('disputed', heard.id);
    if (isReceived && heard.status === 'approved') {
      const isClosed =
        order.row.status === 'cancelled' || (await ledgerOf(transaction, order.row)).state.isEnded;
      if (isClosed) await order.flag('paidAfterClosing', heard.id);
      if (hasRemovedCourse(order.row, snapshot)) await order.flag('courseRemoved');
    }

    const request = await followRequest(order);
    if (!refunded || !order.row.email) return;
    const news =
      request?.status === 'approved'
        ? await wholeRefund(order, request)
        : { amount: refunded, currency: heard.currency, hadAccess };
    if (news) await mailRefund(order, news, country, letterhead);
  });
  outbox.wake();
}

export async function confirmPayment(
  services: Services,
  provider: Provider,
  country: CountrySettings,
  id: string,
): Promise<void> {
  const heard = await provider.payment(id);
  if (heard) await recordPayment(services, provider.name, country, heard);
}
