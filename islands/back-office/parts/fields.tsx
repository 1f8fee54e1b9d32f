/** The fields of forms and filters, and how what staff type becomes what the API takes. */
import type { ComponentProps, ReactNode } from 'react';
import * as v from 'valibot';
import { Field, type ControlProps } from '#islands/ui/Field.tsx';
import { consentField, paragraph, type TextField } from '#src/contracts/fields.ts';
import { parseMoney, type Currency } from '#src/domain/money.ts';
import { count, countryFacts, money } from '../format.ts';
import { common, rules } from '../words.ts';

type Option = readonly [value: string, label: string];
type InputProps = Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'inputMode' | 'placeholder'>;

/** A field holds text until it is sent. A ticked box holds "on". */
export type Typed = Partial<Record<string, string>>;

export interface Editable {
  value: string;
  onChange: (value: string) => void;
}

export interface FieldSpec extends InputProps {
  label: string;
  defaultValue?: string | undefined;
  /** They make the field a list to choose from. The first is the default. */
  options?: Option[];
  /** Turns the text into what is sent. Without one it goes as text. Ranges are the server's to judge. */
  rule?: TextField<unknown>;
  /** Drawn in place of the usual control. */
  render?: (props: ControlProps & Editable) => ReactNode;
  /** For a field that depends on another's answer. */
  isShown?: (typed: Typed) => boolean;
  /** Shares its row with the next such field, on a phone only if `always`. */
  isHalf?: boolean | 'always';
}

const MAX_TEXT_LENGTH = 2000;
const SAMPLE_AMOUNT = 123_450;

export const freeText: TextField = v.pipe(
  paragraph(Infinity),
  v.maxLength(MAX_TEXT_LENGTH, () => rules.tooLong(count(MAX_TEXT_LENGTH))),
);

function readAs(read: (typed: string) => number | undefined, message: () => string): TextField<unknown> {
  const isReadable = (typed: string): boolean => !typed || read(typed) !== undefined;
  return v.pipe(freeText, v.check(isReadable, message), v.transform(read));
}

export const wholeNumber: Partial<FieldSpec> & Required<Pick<FieldSpec, 'rule'>> = {
  inputMode: 'numeric',
  isHalf: true,
  rule: readAs(
    (typed) => (/^\d+ ?%?$/.test(typed) ? parseInt(typed) : undefined),
    () => rules.notWhole,
  ),
};

/** By default, in the currency of the country that is chosen when it is typed. */
export function amountIn(currency?: Currency): Partial<FieldSpec> {
  return {
    inputMode: 'decimal',
    isHalf: true,
    rule: readAs(
      (typed) => parseMoney(typed, currency ?? countryFacts().currency),
      () => rules.notAmount(money(SAMPLE_AMOUNT, currency)),
    ),
  };
}

export const amount = amountIn();

export const day: Partial<FieldSpec> = { type: 'date', isHalf: true };
export const tick: Partial<FieldSpec> = { type: 'checkbox', rule: consentField(false) };

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Record<NoInfer<Value>, string>,
): Option[] {
  return values.map((value) => [value, labels[value]]);
}

/** The same options, after one that stands for all of them. */
export const allOr: typeof optionsOf = (values, labels) => [['', common.all], ...optionsOf(values, labels)];

export function defaultOf({ defaultValue, options }: FieldSpec): string {
  return defaultValue ?? options?.[0]?.[0] ?? '';
}

type Props = Editable & { name: string; spec: FieldSpec; error?: string | undefined };

export function Control({ name, spec, error, value, onChange }: Props): ReactNode {
  const { label, type, options, autoComplete = 'off', inputMode, placeholder } = spec;
  if (type === 'checkbox') {
    return (
      <label className="choice">
        <input
          type={type}
          name={name}
          checked={Boolean(value)}
          onChange={() => onChange(value ? '' : 'on')}
        />
        {label}
      </label>
    );
  }
  const change = ({ target }: { target: { value: string } }): void => onChange(target.value);
  return (
    <Field name={name} label={label} error={error}>
      {(control) => {
        if (spec.render) return spec.render({ ...control, value, onChange });
        const common = { ...control, className: 'field', value, onChange: change };
        if (type === 'textarea') return <textarea {...common} placeholder={placeholder} />;
        if (!options) return <input {...common} {...{ type, autoComplete, inputMode, placeholder }} />;
        return (
          <select {...common}>
            {options.map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </select>
        );
      }}
    </Field>
  );
}
