import type { ReactNode } from 'react';
import { localeOf, LOCALES } from '#src/domain/countries.ts';
import { fieldsIn, outlineOfBlock, type FieldOutline } from '#src/domain/outline.ts';
import { asList, tidy, typedAt, type Typed } from '#src/domain/versions.ts';
import { useDraft } from '../draft/use-draft.ts';
import { form as t } from '../words.ts';
import { countriesIn } from './audiences.ts';
import { Field } from './Field.tsx';
import { Fold } from './Fold.tsx';

function hasText(field: FieldOutline, value: Typed | undefined): boolean {
  if (field.type === 'list') return asList(value).some((item) => hasText(field.item, item));
  if (field.type === 'blocks')
    return asList(value).some((block) =>
      hasText({ ...field, type: 'group', fields: outlineOfBlock(field, block)?.fields ?? [] }, block),
    );
  if (field.type === 'group')
    return field.fields.some((member) => hasText(member, typedAt(value, [member.name])));
  return field.variesBy === 'language' && tidy(value) !== undefined;
}

/** Says where the entry does not show because its language is empty. */
function MissingLanguage(): ReactNode {
  const { outline, versions } = useDraft();
  const fields = fieldsIn(outline);
  const words = fields.some(({ isWords }) => isWords) ? fields.filter(({ isWords }) => isWords) : fields;
  const silent = outline.countries.filter(
    ({ code }) => !words.some((field) => hasText(field, versions[code]?.[field.name])),
  );
  if (!outline.mayLackLanguage || silent.length === outline.countries.length) return null;
  return LOCALES.map((locale) => {
    const speakers = silent.filter(({ code }) => localeOf(code) === locale);
    return (
      speakers.length > 0 && (
        <p key={locale} className="notice">
          {t.notOffered(t[locale].toLowerCase(), countriesIn(speakers))}
        </p>
      )
    );
  });
}

/** The list of countries is far down the form, and would leave a translation unseen with no word of why. */
function UnchosenCountries(): ReactNode {
  const { outline, versions } = useDraft();
  const unchosen = outline.countries.filter(({ code }) => {
    const chosen = asList(versions[code]?.countries);
    return chosen.length > 0 && !chosen.includes(code);
  });
  return unchosen.length > 0 && <p className="notice">{t.notChosen(countriesIn(unchosen))}</p>;
}

/** All of an entry's fields. */
export function Sections(): ReactNode {
  const { sections, countries } = useDraft().outline;
  return (
    <div className="entry-form">
      {sections.map(({ title, isFolded, fields }, index) => {
        const drawn = fields.map((field) => (
          <Field key={field.name} field={field} path={[field.name]} countries={countries} />
        ));
        return (
          <section key={index} className="box">
            {isFolded ? (
              <Fold title={title}>{drawn}</Fold>
            ) : (
              <div className="members">
                {title && <h2>{title}</h2>}
                {drawn[0]}
                {!index && <MissingLanguage />}
                {!index && <UnchosenCountries />}
                {drawn.slice(1)}
              </div>
            )}
          </section>
        );
      })}
    </div>
  );
}
