import { useId, useState, type ReactNode } from 'react';
import type { CountryCode } from '#src/domain/countries.ts';
import { suggestAddresses } from '#src/domain/email.ts';
import { Field } from './Field.tsx';

interface Props {
  label: string;
  error: string | undefined;
  country: CountryCode;
}

export function EmailField({ label, error, country }: Props): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState('');
  return (
    <Field name="email" label={label} error={error}>
      {(control) => (
        <>
          <input
            {...control}
            type="email"
            className="field"
            required
            maxLength={254}
            autoComplete="email"
            list={listId}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <datalist id={listId}>
            {suggestAddresses(typed, country).map((address) => (
              <option key={address} value={address} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}
