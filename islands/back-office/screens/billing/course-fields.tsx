import closeIcon from 'lucide-static/icons/x.svg?raw';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { ControlProps } from '#islands/ui/Field.tsx';
import { orderCalls, type CourseChoice } from '#src/contracts/billing-admin.ts';
import { line, optionalId } from '#src/contracts/fields.ts';
import type { Currency } from '#src/domain/money.ts';
import { useRead } from '../../api.ts';
import { money } from '../../format.ts';
import { IconButton } from '../../parts/display.tsx';
import type { Editable, FieldSpec } from '../../parts/fields.tsx';
import { billing as t } from '../../words.ts';

const byName = (courses: CourseChoice[]): CourseChoice[] =>
  courses.toSorted((one, other) => one.name.localeCompare(other.name));

export function useCourses(): CourseChoice[] {
  return byName(useRead(orderCalls.courses, {}, { once: true }).data?.data ?? []);
}

/** The field holds its courses' ids, with commas between them. */
export function idsOf(typed = ''): number[] {
  return typed ? typed.split(',').map(Number) : [];
}

type Props = ControlProps & Editable & { isSingle?: boolean };

function Picker(props: Props & { courses: CourseChoice[]; currency?: Currency }): ReactNode {
  const { value, onChange, isSingle, courses, currency, ...control } = props;
  const ids = idsOf(value);
  const chosen = courses.filter(({ id }) => ids.includes(id));
  return (
    <div className="grid grid-cols-1 gap-2">
      <select
        {...control}
        className="field"
        value=""
        onChange={({ target }) => onChange([...(isSingle ? [] : ids), target.value].join())}
      >
        <option value="">{chosen.length && !isSingle ? t.anotherCourse : t.chooseCourse}</option>
        {courses
          .filter((course) => !chosen.includes(course))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      {chosen.map(({ id, name, price, listPrice }) => (
        <p key={id} className="flex items-center gap-2 rounded-xl bg-sand pl-3.5 text-sm">
          <b className="flex-1 py-2">{name}</b>
          <span className="text-right">
            {listPrice > price && <s className="text-muted">{money(listPrice, currency)}</s>}{' '}
            {money(price, currency)}
          </span>
          <IconButton
            svg={closeIcon}
            label={t.dropCourse(name)}
            onClick={() => onChange(ids.filter((other) => other !== id).join())}
          />
        </p>
      ))}
    </div>
  );
}

function CoursePicker(props: Props): ReactNode {
  return <Picker {...props} courses={useCourses()} />;
}

export const oneCourse: Partial<FieldSpec> = {
  render: (props) => <CoursePicker {...props} isSingle />,
  rule: optionalId,
};

export const someCourses: Partial<FieldSpec> = {
  render: (props) => <CoursePicker {...props} />,
  rule: v.pipe(
    line(Infinity),
    v.transform((typed) => idsOf(typed)),
  ),
};

/** For a country other than the chosen one. */
export function coursesAmong(courses: CourseChoice[], currency: Currency): Partial<FieldSpec> {
  return {
    ...someCourses,
    render: (props) => <Picker {...props} courses={byName(courses)} currency={currency} />,
  };
}
