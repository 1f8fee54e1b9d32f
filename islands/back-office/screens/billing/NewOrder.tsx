import type { ReactNode } from 'react';
import type { CreatedOrder } from '#src/contracts/billing-admin.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { countryFacts, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { LinkToCopy } from '../../parts/display.tsx';
import type { FieldSpec } from '../../parts/fields.tsx';
import { amount, day, tick, wholeNumber } from '../../parts/rules.ts';
import { texts } from '../../state.ts';
import { someCourses } from './course-fields.tsx';

/** An offer, a payment link or a loan request. They differ only in how the total is split. */
export function NewOrder({ kind }: { kind: 'offer' | 'link' | 'loan' }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  const { label, path, parts } = {
    offer: { label: t.newOffer, path: 'offers', parts: { label: t.parts, defaultValue: '1' } },
    link: { label: t.newPaymentLink, path: 'payment-links', parts: undefined },
    loan: { label: t.newLoan, path: 'loan-requests', parts: { label: t.instalments, defaultValue: '12' } },
  }[kind];

  const fields: FieldSpec[] = [
    { name: 'name', label: common.name },
    { name: 'email', label: common.email, type: 'email', isHalf: true },
    { name: 'phone', label: t.optional(common.phone), type: 'tel', isHalf: true },
    { name: 'courseIds', label: t.courses, ...someCourses },
    { name: 'total', label: t.agreedTotal(countryFacts().currency), ...amount },
    { name: 'percent', label: t.orPercentOff, ...wholeNumber },
    { name: 'expiresAt', label: t.optional(t.validUntil), ...day },
  ];
  if (parts)
    fields.push(
      { name: 'parts', ...wholeNumber, ...parts },
      { name: 'earlyAccess', label: t.earlyAccess, ...tick },
    );

  return (
    <Action<CreatedOrder>
      isMain={kind !== 'link'}
      label={label}
      about={t.aboutPrice}
      call={`POST /${path}`}
      fields={fields}
      result={({ url, total }) => (
        <>
          <p>{t.sendToBuyer(money(total))}</p>
          <LinkToCopy url={url} label={common.link} />
        </>
      )}
    />
  );
}
