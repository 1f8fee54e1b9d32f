import type { ComponentProps, ReactNode } from 'react';
import { Field, type ControlProps } from '#islands/ui/Field.tsx';
import type { TextField } from '#src/contracts/fields.ts';

export interface FieldSpec extends Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'placeholder'
> {
  name: string;
  label: string;
  defaultValue?: string;
  /** Values with their labels. They make the field a list to choose from. */
  options?: (readonly [value: string, label: string])[];
  /** Turns what was typed into what is sent. Without one it is sent as text, for the server to judge. */
  rule?: TextField<unknown>;
  /** Drawn in place of the usual control. */
  render?: (control: ControlProps) => ReactNode;
  /** Shares its row with the next such field. */
  isHalf?: boolean;
}

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Record<NoInfer<Value>, string>,
): [string, string][] {
  return values.map((value) => [value, labels[value]]);
}

export function Control({ spec, error }: { spec: FieldSpec; error?: string | undefined }): ReactNode {
  const { name, label, type, options, defaultValue, autoComplete = 'off', inputMode, placeholder } = spec;
  if (type === 'checkbox') {
    return (
      <label className="choice">
        <input type="checkbox" name={name} defaultChecked={Boolean(defaultValue)} />
        {label}
      </label>
    );
  }
  return (
    <Field name={name} label={label} error={error}>
      {(control) => {
        if (spec.render) return spec.render(control);
        const common = { ...control, className: 'field', defaultValue };
        if (type === 'textarea') return <textarea {...common} />;
        if (!options) return <input {...common} {...{ type, autoComplete, inputMode, placeholder }} />;
        return (
          <select {...common}>
            {options.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        );
      }}
    </Field>
  );
}
