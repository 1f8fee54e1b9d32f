import closeIcon from 'lucide-static/icons/x.svg?raw';
import { useEffect, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import type { ControlProps } from '#islands/ui/Field.tsx';
import type { CourseChoice } from '#src/contracts/billing-admin.ts';
import { line, optionalId } from '#src/contracts/fields.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { money } from '../../format.ts';
import { Icon } from '../../parts/display.tsx';
import type { FieldSpec } from '../../parts/fields.tsx';
import { texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';

export function useCourses(): CourseChoice[] {
  const courses = useResource<{ data: CourseChoice[] }>('/courses').reply?.data ?? [];
  return courses.toSorted((one, other) => one.name.localeCompare(other.name));
}

interface PickerProps {
  control: ControlProps;
  isSingle?: boolean;
  onChosen?: (courses: CourseChoice[]) => void;
}

export function CoursePicker({ control, isSingle, onChosen }: PickerProps): ReactNode {
  const t = texts(officeBillingMessages);
  const courses = useCourses();
  const [ids, setIds] = useState<number[]>([]);
  const chosen = courses.filter(({ id }) => ids.includes(id));
  useEffect(() => () => onChosen?.([]), [onChosen]);

  function choose(next: number[]): void {
    setIds(next);
    onChosen?.(courses.filter(({ id }) => next.includes(id)));
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <select
        {...control}
        className="field"
        value=""
        onChange={({ target }) => choose([...(isSingle ? [] : ids), Number(target.value)])}
      >
        <option value="">{t.chooseCourse}</option>
        {courses
          .filter((course) => !chosen.includes(course))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      {/* Of two fields with one name the last is sent, and the first gets the focus on an error. */}
      <input type="hidden" name={control.name} value={ids.join()} />
      {chosen.map(({ id, name, price, listPrice }) => (
        <p key={id} className="flex items-center gap-2 rounded-xl bg-sand pl-3.5 text-sm">
          <b className="flex-1">{name}</b>
          <span className="text-right">
            {listPrice > price && <s className="text-muted">{money(listPrice)}</s>} {money(price)}
          </span>
          <button
            type="button"
            className="icon-button"
            aria-label={t.dropCourse(name)}
            onClick={() => choose(ids.filter((other) => other !== id))}
          >
            <Icon svg={closeIcon} />
          </button>
        </p>
      ))}
    </div>
  );
}

export const oneCourse = {
  render: (control) => <CoursePicker control={control} isSingle />,
  rule: optionalId,
} satisfies Partial<FieldSpec>;

export const someCourses = {
  render: (control) => <CoursePicker control={control} />,
  rule: v.pipe(
    line(5000),
    v.transform((ids) => (ids ? ids.split(',').map(Number) : [])),
  ),
} satisfies Partial<FieldSpec>;
