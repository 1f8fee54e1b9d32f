/** The controls that are one native input, or a few. */
import calendarIcon from 'lucide-static/icons/calendar.svg?raw';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { localeOf } from '#src/domain/countries.ts';
import { zoneOf } from '#src/domain/event-times.ts';
import { formatMoney, parseMoney } from '#src/domain/money.ts';
import { isExample, isSwitchedOn } from '#src/domain/outline.ts';
import { inWords } from '../../../format.ts';
import { IconButton } from '../../../parts/display.tsx';
import { $preferences } from '../../../state.ts';
import { countries as countryNames } from '../../../words.ts';
import { form as t } from '../words.ts';
import type { ControlProps } from './props.ts';

type Native = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

function Input({ input, value, onChange, native }: ControlProps & { native?: Native }): ReactNode {
  return (
    <input
      className="field"
      autoComplete="off"
      {...input}
      {...native}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** It grows with its text, so that nothing is hidden in a narrow column. */
export function Text({ input, field, value, onChange, countries }: ControlProps): ReactNode {
  const isLong = field.type === 'longText';
  const [locale, other] = new Set(countries.map(({ code }) => localeOf(code)));
  // So that typing replaces it.
  const selectExample = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): unknown =>
    isExample(value) && currentTarget.select();
  return (
    <textarea
      {...input}
      className="field growing"
      data-long={isLong}
      rows={isLong ? 3 : 1}
      lang={other ? undefined : locale}
      value={value}
      onFocus={selectExample}
      onClick={selectExample}
      onKeyDown={(event) => !isLong && event.key === 'Enter' && event.preventDefault()}
      onChange={({ target }) =>
        onChange(isLong || value.includes('\n') ? target.value : target.value.replace(/\s*\n\s*/g, ' '))
      }
    />
  );
}

/** What no keyboard should capitalise or correct. */
export function Address(props: ControlProps): ReactNode {
  const { type } = props.field;
  const placeholder = type === 'link' || type === 'webAddress' ? 'https://' : undefined;
  const inputMode = type === 'email' ? 'email' : 'url';
  return <Input {...props} native={{ inputMode, placeholder, spellCheck: false, autoCapitalize: 'none' }} />;
}

function WithUnit({ unit, children }: { unit: string; children: ReactNode }): ReactNode {
  return (
    <div className="with-unit">
      {children}
      <span aria-hidden>{unit}</span>
    </div>
  );
}

export function WholeNumber(props: ControlProps): ReactNode {
  return (
    <WithUnit unit={props.field.type === 'percent' ? '%' : ''}>
      <Input {...props} native={{ inputMode: 'numeric', placeholder: props.field.fallback }} />
    </WithUnit>
  );
}

/** On leaving it, the amount is written out as it was understood. */
export function Money(props: ControlProps): ReactNode {
  const { value, onChange } = props;
  const currency = props.countries[0]?.currency ?? 'BRL';
  function writeOut(): void {
    const amount = parseMoney(value, currency);
    if (amount !== undefined && formatMoney(amount, currency) !== value)
      onChange(formatMoney(amount, currency));
  }
  return (
    <WithUnit unit={currency}>
      <Input {...props} native={{ inputMode: 'decimal', onBlur: writeOut }} />
    </WithUnit>
  );
}

const TYPED_DATE = /^(\d\d)\/(\d\d)\/(\d{4})(?: (\d\d:\d\d))?/;

/** Typed with the day first, or picked from the browser's calendar. */
export function DateAndTime(props: ControlProps<'date'>): ReactNode {
  const {
    field: { needsTime },
    input,
    value,
    onChange,
    countries,
  } = props;
  const calendar = useRef<HTMLInputElement>(null);
  const [, day, month, year, time] = TYPED_DATE.exec(value) ?? [];
  const picked = year ? `${year}-${month}-${day}${needsTime ? `T${time ?? '00:00'}` : ''}` : '';
  function pick(iso: string): void {
    const [date = '', clock = time] = iso.split('T');
    onChange(date && [date.split('-').reverse().join('/'), clock].filter(Boolean).join(' '));
  }

  const [only, other] = countries;
  const zone =
    only && !other
      ? zoneOf(new Date().toISOString(), { language: $preferences.get().locale, timeZone: only.timeZone })
      : t.ownClocks(inWords(countries.map(({ code }) => countryNames[code])));
  const native = {
    placeholder: needsTime ? t.dayAndTime : t.day,
    'aria-describedby': `${input['aria-describedby']} ${input.id}zone`,
  };
  return (
    <>
      <div className="relative flex max-w-72 gap-2">
        <Input {...props} native={native} />
        <IconButton
          svg={calendarIcon}
          label={t.calendar(input['aria-label'])}
          onClick={() => calendar.current?.showPicker()}
        />
        <input
          ref={calendar}
          type={needsTime ? 'datetime-local' : 'date'}
          className="invisible absolute inset-0"
          value={picked}
          onChange={({ target }) => pick(target.value)}
        />
      </div>
      <small id={`${input.id}zone`}>{zone}</small>
    </>
  );
}

export function Switch({ input, field, value, onChange }: ControlProps<'flag'>): ReactNode {
  const isOn = isSwitchedOn(field, value || undefined);
  return (
    <input
      {...input}
      type="checkbox"
      role="switch"
      className="switch"
      checked={isOn}
      onChange={() => onChange(isOn ? field.off : field.on)}
    />
  );
}

export function Choice({ input, field, value, onChange }: ControlProps<'choice'>): ReactNode {
  const shown = value || field.fallback;
  const isKnown = field.choices.some((choice) => choice.value === shown);
  return (
    <select
      {...input}
      className="field max-w-sm"
      value={isKnown ? shown : ''}
      onChange={({ target }) => onChange(target.value)}
    >
      {(!isKnown || (field.isOptional && !field.fallback)) && (
        <option value="">{field.isOptional ? t.none : t.choose}</option>
      )}
      {field.choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function Choices({ input, field, value, onChange }: ControlProps<'choices'>): ReactNode {
  return (
    <div
      role="group"
      aria-label={input['aria-label']}
      aria-describedby={input['aria-describedby']}
      className="flex flex-wrap gap-x-5"
    >
      {field.choices.map(({ value: choice, label }) => (
        <label key={choice} className="choice gap-2">
          <input
            type="checkbox"
            checked={value.includes(choice)}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, choice] : value.filter((each) => each !== choice))
            }
          />
          {label}
        </label>
      ))}
    </div>
  );
}
