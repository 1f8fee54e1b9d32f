/** A field that holds one value: an input for each language or country that needs its own. */
import { useId, type ReactNode } from 'react';
import {
  isSwitchedOn,
  type FieldOf,
  type OneValueType,
  type SeveralValuesType,
} from '#src/domain/outline.ts';
import { asList, asText, tidy, typedAt, type Typed } from '#src/domain/versions.ts';
import { CONTROLS, OWN_CONTROLS } from '../controls/index.ts';
import type { ControlProps } from '../controls/props.ts';
import { changed, valuesAt } from '../draft/edits.ts';
import { useDraft } from '../draft/use-draft.ts';
import { form as t } from '../words.ts';
import { audienceName, keyOf, useAudiences } from './audiences.ts';
import { Caption, Clashes, marksOf, Mistakes, useMistakes, type FieldProps } from './parts.tsx';

type Type = OneValueType | SeveralValuesType;
type Props = FieldProps<FieldOf<Type>>;

/** These are often the same everywhere, and sometimes not. */
const SEPARABLE: Type[] = ['date', 'percent', 'picture', 'video', 'pdf', 'email', 'webAddress'];

function Input({
  field,
  place,
  id,
  helpId,
  isNamed,
  ...spot
}: Props & { id: string; helpId: string; isNamed: boolean }): ReactNode {
  const { versions, entry, outline, edit } = useDraft();
  const [mistakes, noteLeft] = useMistakes(spot);
  const [held] = valuesAt(versions, spot);
  const audience = audienceName(spot.countries, outline.countries, field.variesBy !== 'language' && isNamed);
  const label = [field.label, place, audience && `(${audience})`].filter(Boolean).join(' ');

  function onChange(value: Typed): void {
    edit((now) =>
      changed(now, spot, (_, code) => {
        const published = typedAt(entry.published?.[code], spot.path);
        // A switch that is put back leaves no draft, however the published entry spells it.
        const isBack =
          field.type === 'flag' && entry.published && isSwitchedOn(field, published) === (value === field.on);
        return isBack ? published : value;
      }),
    );
  }

  const own = OWN_CONTROLS[[outline.name, ...spot.path].join('.')];
  const Control = (own ?? CONTROLS[field.type]) as (props: ControlProps<Type>) => ReactNode;
  const isSeveral = field.type === 'choices' || field.type === 'references';
  const input = {
    id,
    'aria-label': label,
    'aria-invalid': mistakes.length > 0,
    'aria-describedby': `${id}mistakes ${helpId}`,
  };
  return (
    <div className="input" {...marksOf(spot)} onBlur={noteLeft}>
      {isNamed && <label htmlFor={id}>{audience}</label>}
      <Control
        {...{ field, input, onChange }}
        countries={spot.countries}
        value={isSeveral ? asList(held).map(asText) : asText(held)}
      />
      <Mistakes id={`${id}mistakes`} of={mistakes} />
      <Clashes field={field} {...spot} />
    </div>
  );
}

export function ValueField(props: Props): ReactNode {
  const { field, path, countries, place } = props;
  const { versions } = useDraft();
  const id = useId();
  const [audiences, separate] = useAudiences(
    countries,
    field.variesBy ?? (field.isWords ? 'language' : undefined),
    ({ code }) => JSON.stringify(tidy(typedAt(versions[code], path))),
  );
  const isSeparable = SEPARABLE.includes(field.type) && audiences.length < countries.length && !place;

  return (
    <div className="entry-field" data-type={field.type} data-inputs={audiences.length}>
      {!place && (
        <div>
          <label htmlFor={`${id}0`}>
            <Caption field={field} />
          </label>
          <p id={`${id}help`}>{field.help}</p>
        </div>
      )}
      <div className="inputs">
        {audiences.map((audience, index) => (
          <Input
            {...props}
            key={keyOf(audience.slice(0, 1))}
            id={id + index}
            helpId={place ? '' : `${id}help`}
            countries={audience}
            isNamed={audiences.length > 1}
          />
        ))}
      </div>
      {isSeparable && (
        <button
          type="button"
          className="aside-link"
          aria-label={`${t.byCountry}: ${field.label}`}
          onClick={separate}
        >
          {t.byCountry}
        </button>
      )}
    </div>
  );
}
