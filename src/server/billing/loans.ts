import type { FieldErrors } from '#src/contracts/errors.ts';
import { loanSchema, type LoanDetails } from '#src/contracts/loans.ts';
import { applyForLoan } from '#src/contracts/orders.ts';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import { loanErrorsIn } from '#src/i18n/messages/loan-errors.ts';
import { identityDocumentOf } from '#src/identity/documents.ts';
import { addMonths } from 'date-fns/addMonths';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Asked } from '../http/answer.ts';
import { parseOrRefuse, Refusal, type Wording } from '../http/refusal.ts';
import { idempotencyKey, textFieldsOf } from '../http/request.ts';
import { consentOf, phoneCountryOf, storedPhone } from '../leads/form-fields.ts';
import { toMail, type Letterhead } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { orderUrl } from './addresses.ts';
import { LockedOrder } from './orders/locked-order.ts';
import { courseNamesOf, ledgerOf } from './orders/read.ts';
import { billingRefusal } from './refusals.ts';

/** Stores the applicant's form, once, and puts the request in the review queue. */
export async function submitLoan(
  { context, country, params: { id }, body }: Asked<typeof applyForLoan>,
  { db, now }: Services,
): Promise<void> {
  const typed = textFieldsOf(body);
  const messages: Wording<FieldErrors> = (locale) => loanErrorsIn(country.code, locale);
  const phoneCountry = phoneCountryOf(typed, country);
  const form = parseOrRefuse(
    loanSchema(country.code, phoneCountry, () => now().getTime()),
    typed,
    messages,
  );

  const document = identityDocumentOf(form.document, country.code);
  if (!document) throw Refusal.field('document', 'documentInvalid', messages);
  const { birthDate, postalCode, address, number, complement, neighbourhood, city, state } = form;
  const details: LoanDetails & { consent: ConsentRecord } = {
    ...{ document, birthDate, postalCode, address, number, complement, neighbourhood, city, state },
    country: form.country,
    consent: consentOf(typed, country),
  };
  const applicant = { name: form.fullName, email: form.email, phone: storedPhone(form.phone, phoneCountry) };
  const key = idempotencyKey(context);

  await db.transaction().execute(async (transaction) => {
    const order = await LockedOrder.find(transaction, { id, country: country.code }, now());
    if (order?.row.kind !== 'loan') throw new Refusal('notFound');
    if ((await order.history()).some(({ idempotency_key }) => idempotency_key === key)) return;
    if (order.row.status !== 'requested')
      throw billingRefusal('conflict', (t) => (order.row.loan ? t.alreadySent : t.notPayable));
    await order.set({ ...applicant, loan: JSON.stringify(details), status: 'review', expires_at: null });
    await order.record('review', { idempotency_key: key });
  });
}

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
  if (row.status !== 'review') throw billingRefusal('conflict', (t) => t.notInReview);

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
