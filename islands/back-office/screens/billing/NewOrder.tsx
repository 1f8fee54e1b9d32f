import { useState, type ReactNode } from 'react';
import type { CourseChoice, CreatedOrder } from '#src/contracts/billing-admin.ts';
import { parseMoney } from '#src/domain/money.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderStepMessages } from '#src/i18n/messages/office-order-steps.ts';
import { countryFacts, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { LinkToCopy } from '../../parts/display.tsx';
import type { FieldSpec } from '../../parts/fields.tsx';
import { amount, day, tick, wholeNumber } from '../../parts/rules.ts';
import { texts } from '../../state.ts';
import { CoursePicker, someCourses } from './course-fields.tsx';

/** A discount is off the list price, so a small one can cost more than the site's own sale. */
function dearerWarning(total: number, sitePrice: number): string | false {
  return (
    sitePrice > 0 && total > sitePrice && texts(orderStepMessages).dearer(money(total), money(sitePrice))
  );
}

function warningFor(
  courses: CourseChoice[],
  { total = '', percent = '' }: Partial<Record<string, string>>,
): string | false {
  const off = parseInt(percent);
  const sum = (priceOf: (course: CourseChoice) => number): number =>
    courses.reduce((all, course) => all + priceOf(course), 0);
  const asked =
    off > 0 && off < 100
      ? sum(({ listPrice }) => lessPercent(listPrice, off))
      : parseMoney(total, countryFacts().currency);
  return dearerWarning(
    asked ?? 0,
    sum(({ price }) => price),
  );
}

/** An offer, a payment link or a loan request. They differ only in how the total is split. */
export function NewOrder({ kind }: { kind: 'offer' | 'link' | 'loan' }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  const [courses, setCourses] = useState<CourseChoice[]>([]);
  const { label, path, parts } = {
    offer: { label: t.newOffer, path: 'offers', parts: { label: t.parts, defaultValue: '1' } },
    link: { label: t.newPaymentLink, path: 'payment-links', parts: undefined },
    loan: { label: t.newLoan, path: 'loan-requests', parts: { label: t.instalments, defaultValue: '12' } },
  }[kind];

  const fields: FieldSpec[] = [
    { name: 'name', label: common.name },
    { name: 'email', label: common.email, type: 'email', isHalf: true },
    { name: 'phone', label: t.optional(common.phone), type: 'tel', isHalf: true },
    {
      name: 'courseIds',
      label: t.courses,
      ...someCourses,
      render: (control) => <CoursePicker control={control} onChosen={setCourses} />,
    },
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
      consequences={(typed) => [warningFor(courses, typed)]}
      result={({ url, total, sitePrice }) => (
        <>
          {total > sitePrice && (
            <p className="problem bg-sun-soft text-ink">{dearerWarning(total, sitePrice)}</p>
          )}
          <p>{t.sendToBuyer(money(total))}</p>
          <LinkToCopy url={url} label={common.link} />
        </>
      )}
    />
  );
}
