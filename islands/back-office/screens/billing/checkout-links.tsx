/** Links that open the checkout: for a promo code with a course to choose, and for a course with a code to type. */
import { useState, type ReactNode } from 'react';
import { Field, TextField } from '#islands/ui/Field.tsx';
import type { PromoCode } from '#src/contracts/promo.ts';
import { checkoutLink } from '#src/domain/checkout-link.ts';
import { COUNTRY_CODES, localeOf, type CountryCode } from '#src/domain/countries.ts';
import { MAX_CODE_LENGTH, normaliseCode } from '#src/domain/promo-codes.ts';
import { asText, type Versions } from '#src/domain/versions.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { countryFacts } from '../../format.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { LinkToCopy } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { billing, checkoutLinks as t, countries } from '../../words.ts';
import { useCourses } from './course-fields.tsx';

function linkTo(country: CountryCode, slug: string, code: string): string {
  const locale = localeOf(country);
  return checkoutLink(countryFacts(country).origin + urlBuilder(locale)('course', { slug }), locale, code);
}

function ForCode({ code, courseIds, courseType, freeCourseId }: PromoCode): ReactNode {
  const ids = freeCourseId === undefined ? courseIds : [freeCourseId];
  const courses = useCourses().filter(
    ({ id, type, listPrice }) =>
      listPrice && (!ids.length || ids.includes(id)) && (courseType ?? type) === type,
  );
  const [chosen, setChosen] = useState('');
  const slug = courses.length === 1 ? courses[0]?.slug : chosen;
  const url = slug && linkTo($preferences.get().country, slug, code);
  return (
    <>
      <Field name="course" label={t.course} error={undefined}>
        {(control) => (
          <select
            {...control}
            className="field"
            value={slug}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">{billing.chooseCourse}</option>
            {courses.map((course) => (
              <option key={course.id} value={course.slug}>
                {course.name}
              </option>
            ))}
          </select>
        )}
      </Field>
      {url && <LinkToCopy key={url} url={url} label={t.link} />}
    </>
  );
}

function ForCourse({ pages }: { pages: [CountryCode, slug: string][] }): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <>
      <div>
        <TextField
          name="code"
          label={t.code}
          error={undefined}
          maxLength={MAX_CODE_LENGTH}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        />
        <p className="mt-1.5 text-sm text-muted">{t.codeHelp}</p>
      </div>
      {pages.map(([country, slug]) => {
        const url = linkTo(country, slug, normaliseCode(typed));
        return <LinkToCopy key={url} url={url} label={countries[country]} isQuiet={pages.length > 1} />;
      })}
    </>
  );
}

function Opener({ subject, children }: { subject?: string; children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const title = subject ? `${t.title}: ${subject}` : t.title;
  return (
    <>
      <button type="button" className="button-quiet" aria-label={title} onClick={() => setIsOpen(true)}>
        {t.title}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <p className="text-muted">{t.about}</p>
          {children}
        </Dialog>
      )}
    </>
  );
}

export function CodeCheckoutLink({ promo }: { promo: PromoCode }): ReactNode {
  return (
    ['usable', 'held', 'notStarted'].includes(promo.state) && (
      <Opener subject={promo.code}>
        <ForCode {...promo} />
      </Opener>
    )
  );
}

/** For each country in which the published course has a page and a price. */
export function CourseCheckoutLink({ published }: { published: Versions }): ReactNode {
  const pages = COUNTRY_CODES.flatMap((code): [CountryCode, string][] => {
    const { slug, price, countries: only } = published[code] ?? {};
    const isOffered = !Array.isArray(only) || !only.length || only.includes(code);
    return slug && price && isOffered ? [[code, asText(slug)]] : [];
  });
  return (
    pages.length > 0 && (
      <Opener>
        <ForCourse pages={pages} />
      </Opener>
    )
  );
}
