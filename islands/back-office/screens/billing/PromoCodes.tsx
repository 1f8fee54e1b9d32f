import type { ReactNode } from 'react';
import { promoCalls, type PromoCode } from '#src/contracts/promo.ts';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { countryFacts, moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Heading, twoLines } from '../../parts/display.tsx';
import { allOr, amount, day, wholeNumber } from '../../parts/fields.tsx';
import { List, searchBox, useFilters } from '../../parts/List.tsx';
import { billing as t, codeStates, common } from '../../words.ts';
import { CodeCheckoutLink } from './checkout-links.tsx';
import { oneCourse, someCourses, useCourses } from './course-fields.tsx';

function NewCode(): ReactNode {
  return (
    <Action
      isMain
      label={t.newCode}
      about={t.aboutNewCode}
      call={promoCalls.create}
      fields={{
        code: { label: t.code },
        percent: { label: t.percentOff, ...wholeNumber },
        amount: { label: t.orAmountOff(countryFacts().currency), ...amount },
        freeCourseId: { label: t.orFreeCourse, ...oneCourse },
        courseIds: { label: t.optional(t.onlyFor), ...someCourses },
        courseType: { label: t.kind, isHalf: true, options: allOr(COURSE_TYPES, t) },
        usageLimit: { label: t.optional(t.usageLimit), ...wholeNumber },
        startsAt: { label: t.optional(t.validFrom), ...day },
        expiresAt: { label: t.optional(t.validUntil), ...day },
      }}
    />
  );
}

export function PromoCodes(): ReactNode {
  const courses = useCourses();
  const filters = useFilters({ q: searchBox(t.code) });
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
      <Heading about={t.aboutCodes}>
        <NewCode />
      </Heading>
      <List
        call={promoCalls.list}
        filters={filters}
        keyOf={({ code }) => code}
        columns={[
          [t.code, ({ code, email }) => twoLines(code, email)],
          [t.reward, rewardOf],
          [
            t.uses,
            ({ used, held, usageLimit }) =>
              twoLines(
                usageLimit ? `${used} / ${usageLimit}` : String(used),
                held ? codeStates.unpaid(held) : undefined,
              ),
          ],
          [t.validFrom, ({ startsAt }) => moment(startsAt)],
          [t.validUntil, ({ expiresAt }) => moment(expiresAt)],
          [
            common.status,
            ({ state }) => <Badge tone={state === 'usable' ? 'good' : 'plain'}>{codeStates[state]}</Badge>,
          ],
        ]}
        actions={(promo) => (
          <>
            <CodeCheckoutLink promo={promo} />
            <Action
              label={promo.active ? t.switchOff : t.switchOn}
              about={promo.code}
              call={promoCalls.setActive}
              params={{ code: promo.code }}
              body={{ active: !promo.active }}
            />
          </>
        )}
      />
    </>
  );
}
