import type { FieldErrors } from '#src/contracts/errors.ts';
import { loanSchema, type LoanDetails } from '#src/contracts/loans.ts';
import { applyForLoan } from '#src/contracts/orders.ts';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { loanErrorsIn } from '#src/i18n/messages/loan-errors.ts';
import { identityDocumentOf } from '#src/identity/documents.ts';
import type { Asked } from '../../http/answer.ts';
import { consentOf } from '../../leads/consent.ts';
import { phoneCountryOf, storedPhone } from '../../leads/phone.ts';
import { parseOrRefuse, Refusal, type Wording } from '../../http/refusal.ts';
import { idempotencyKey, textFieldsOf } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { LockedOrder } from '../orders/locked-order.ts';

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
    if (order.row.status !== 'requested') {
      throw new Refusal('conflict', {
        message: (locale) => {
          const t = billingErrorMessages(locale);
          return order.row.loan ? t.alreadySent : t.notPayable;
        },
      });
    }
    await order.set({ ...applicant, loan: JSON.stringify(details), status: 'review', expires_at: null });
    await order.record('review', { idempotency_key: key });
  });
}
