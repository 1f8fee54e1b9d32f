import { useId, type ComponentProps, type ReactNode } from 'react';

export interface ControlProps {
  id: string;
  name: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

interface FieldProps {
  name: string;
  label: string;
  error: string | undefined;
}

/** Always in the markup: the server writes into it when it refuses a form sent without scripts. */
export function FieldError({ id, name, error }: Omit<FieldProps, 'label'> & { id: string }): ReactNode {
  return (
    <p id={id} data-error-for={name} className="mt-1.5 text-sm font-semibold text-error-strong empty:hidden">
      {error}
    </p>
  );
}

/** A label and an error message around any control. */
export function Field({
  name,
  label,
  error,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      {children({ id, name, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}error` })}
      <FieldError id={`${id}error`} name={name} error={error} />
    </div>
  );
}

export function TextField({ name, label, error, ...input }: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field name={name} label={label} error={error}>
      {(control) => <input className="field" {...control} {...input} />}
    </Field>
  );
}

export function TextArea({
  name,
  label,
  error,
  ...area
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field name={name} label={label} error={error}>
      {(control) => <textarea className="field block h-auto py-3" rows={3} {...control} {...area} />}
    </Field>
  );
}
