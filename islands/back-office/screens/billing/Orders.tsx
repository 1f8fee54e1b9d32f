import type { ReactNode } from 'react';
import { orderCalls, type CourseChoice } from '#src/contracts/billing-admin.ts';
import type { QueryOf } from '#src/contracts/call.ts';
import { parseMoney } from '#src/domain/money.ts';
import { ORDER_KINDS, ORDER_STATUSES } from '#src/domain/payments.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { countryFacts, moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Caution, Heading, LinkToCopy, Tabs, twoLines } from '../../parts/display.tsx';
import { allOr, amount, day, tick, wholeNumber, type Typed } from '../../parts/fields.tsx';
import { List, searchBox, useFilters, type Filters } from '../../parts/List.tsx';
import { billing as t, common, orderTerms, steps } from '../../words.ts';
import { Books } from './Books.tsx';
import { idsOf, someCourses, useCourses } from './course-fields.tsx';
import { OrderRecord, OrderState } from './OrderRecord.tsx';
import { RefundRequests } from './RefundRequests.tsx';

/** A discount is off the list price, so a small one can cost more than the site's own sale. */
function dearerWarning(total: number, sitePrice: number): string | false {
  return sitePrice > 0 && total > sitePrice && steps.dearer(money(total), money(sitePrice));
}

function warningFor(all: CourseChoice[], { courseIds, total = '', percent = '' }: Typed): string | false {
  const courses = all.filter(({ id }) => idsOf(courseIds).includes(id));
  const off = parseInt(percent);
  const sumOf = (priceOf: (course: CourseChoice) => number): number =>
    courses.reduce((sum, course) => sum + priceOf(course), 0);
  const asked =
    off > 0 && off < 100
      ? sumOf(({ listPrice }) => lessPercent(listPrice, off))
      : parseMoney(total, countryFacts().currency);
  return dearerWarning(
    asked ?? 0,
    sumOf(({ price }) => price),
  );
}

/** An offer, a payment link or a loan request. They differ only in how the total is split. */
function NewOrder({ kind }: { kind: 'offer' | 'link' | 'loan' }): ReactNode {
  const courses = useCourses();
  const { label, call, parts } = {
    offer: { label: t.newOffer, call: orderCalls.createOffer, parts: { label: t.parts, defaultValue: '1' } },
    link: { label: t.newPaymentLink, call: orderCalls.createLink, parts: undefined },
    loan: {
      label: t.newLoan,
      call: orderCalls.createLoan,
      parts: { label: t.instalments, defaultValue: '12' },
    },
  }[kind];
  return (
    <Action
      isMain={kind !== 'link'}
      label={label}
      about={t.aboutPrice}
      call={call}
      fields={{
        name: { label: common.name },
        email: { label: common.email, type: 'email', isHalf: true },
        phone: { label: t.optional(common.phone), type: 'tel', isHalf: true },
        courseIds: { label: t.courses, ...someCourses },
        total: { label: t.agreedTotal(countryFacts().currency), ...amount },
        percent: { label: t.orPercentOff, ...wholeNumber },
        expiresAt: { label: t.optional(t.validUntil), ...day },
        parts: parts && { ...wholeNumber, ...parts },
        earlyAccess: parts && { label: t.earlyAccess, ...tick },
      }}
      consequences={(typed) => [warningFor(courses, typed)]}
      result={({ data: { url, total, sitePrice } }) => (
        <>
          <Caution>{dearerWarning(total, sitePrice)}</Caution>
          <p>{t.sendToBuyer(money(total))}</p>
          <LinkToCopy url={url} label={common.link} />
        </>
      )}
    />
  );
}

type Narrowing = { query?: QueryOf<typeof orderCalls.list>; filters?: Filters; empty?: string };

function OrderTable(props: Narrowing): ReactNode {
  return (
    <List
      call={orderCalls.list}
      {...props}
      columns={[
        [t.buyer, ({ name, email }) => twoLines(name || t.erased, email)],
        [t.order, ({ number, kind }) => twoLines(number, orderTerms[kind])],
        [t.courses, ({ courses }) => <span className="line-clamp-2">{courses.join(', ')}</span>],
        [t.total, ({ total, currency }) => money(total, currency)],
        [common.date, ({ createdAt }) => moment(createdAt)],
        [common.status, (order) => <OrderState {...order} />],
      ]}
      detail={{ title: ({ number }) => `${t.order} ${number}`, content: ({ id }) => <OrderRecord id={id} /> }}
    />
  );
}

/** The buttons that create orders, or why the country has none. */
function Creating({ children }: { children: ReactNode }): ReactNode {
  if (!countryFacts().hasOutsideBilling) return children;
  return <Caution>{t.outsideBilling}</Caution>;
}

export function Orders(): ReactNode {
  const filters = useFilters({
    q: searchBox(t.orderHint),
    kind: { label: t.kind, options: allOr(ORDER_KINDS, orderTerms) },
    status: { label: common.status, options: allOr(ORDER_STATUSES, orderTerms) },
    paidFrom: { label: t.paidFrom, type: 'date' },
    paidTo: { label: t.paidTo, type: 'date' },
    flagged: { label: t.show, options: allOr(['true'], { true: t.flagged }) },
  });
  return (
    <>
      <Heading about={t.aboutOrders}>
        <Books />
        <Creating>
          <NewOrder kind="link" />
          <NewOrder kind="offer" />
        </Creating>
      </Heading>
      <RefundRequests />
      <OrderTable filters={filters} />
    </>
  );
}

export function Loans(): ReactNode {
  return (
    <>
      <Heading about={t.aboutLoans}>
        <Creating>
          <NewOrder kind="loan" />
        </Creating>
      </Heading>
      <Tabs
        of={{
          review: [
            t.toReview,
            <OrderTable query={{ kind: 'loan', status: 'review' }} empty={t.nothingToReview} />,
          ],
          all: [common.all, <OrderTable query={{ kind: 'loan' }} />],
        }}
      />
    </>
  );
}
