import type { ReactNode } from 'react';
import type { PromoCode } from '#src/contracts/promo.ts';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { officePromoMessages } from '#src/i18n/messages/office-promo.ts';
import { countryFacts, moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Heading, twoLines } from '../../parts/display.tsx';
import { optionsOf } from '../../parts/fields.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { amount, day, wholeNumber } from '../../parts/rules.ts';
import { useFilters } from '../../parts/use-filters.tsx';
import { texts } from '../../state.ts';
import { oneCourse, someCourses, useCourses } from './course-fields.tsx';

function NewCode(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  return (
    <Action
      isMain
      label={t.newCode}
      about={t.aboutNewCode}
      call="POST /promo-codes"
      fields={[
        { name: 'code', label: t.code },
        { name: 'percent', label: t.percentOff, ...wholeNumber },
        { name: 'amount', label: t.orAmountOff(countryFacts().currency), ...amount },
        { name: 'freeCourseId', label: t.orFreeCourse, ...oneCourse },
        { name: 'courseIds', label: t.optional(t.onlyFor), ...someCourses },
        {
          name: 'courseType',
          label: t.kind,
          isHalf: true,
          options: [['', common.all], ...optionsOf(COURSE_TYPES, t)],
        },
        { name: 'usageLimit', label: t.optional(t.usageLimit), ...wholeNumber },
        { name: 'startsAt', label: t.optional(t.validFrom), ...day },
        { name: 'expiresAt', label: t.optional(t.validUntil), ...day },
      ]}
    />
  );
}

export function PromoCodes(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  const states = texts(officePromoMessages);
  const courses = useCourses();
  const [query, filters] = useFilters([
    { name: 'q', label: common.search, type: 'search', placeholder: t.code },
  ]);
  const courseName = (id: number): string => courses.find((course) => course.id === id)?.name ?? String(id);

  function rewardOf({ percent, amount: off, freeCourseId, courseIds, courseType }: PromoCode): ReactNode {
    const discount = off ? money(off) : `${percent}%`;
    const limits = [...(courseType ? [t[courseType]] : []), ...courseIds.map(courseName)];
    return twoLines(
      freeCourseId === undefined ? discount : t.free(courseName(freeCourseId)),
      limits.join(', '),
    );
  }

  return (
    <>
      <Heading screen="codes" about={t.aboutCodes}>
        <NewCode />
      </Heading>
      {filters}
      <PagedTable<PromoCode>
        path="/promo-codes"
        query={query}
        keyOf={({ code }) => code}
        columns={[
          [t.code, ({ code, email }) => twoLines(code, email)],
          [t.reward, rewardOf],
          [
            t.uses,
            ({ used, held, usageLimit }) =>
              twoLines(
                usageLimit ? `${used} / ${usageLimit}` : String(used),
                held ? states.unpaid(held) : undefined,
              ),
          ],
          [t.validFrom, ({ startsAt }) => moment(startsAt)],
          [t.validUntil, ({ expiresAt }) => moment(expiresAt)],
          [
            common.status,
            ({ state }) => <Badge tone={state === 'usable' ? 'good' : 'plain'}>{states[state]}</Badge>,
          ],
        ]}
        actions={({ code, active }) => (
          <Action
            label={active ? t.switchOff : t.switchOn}
            about={code}
            call={`PATCH /promo-codes/${encodeURIComponent(code)}`}
            body={() => ({ active: !active })}
          />
        )}
      />
    </>
  );
}
