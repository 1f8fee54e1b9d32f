import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { TextField } from '#islands/ui/Field.tsx';

interface Props {
  label: string;
  button: string;
  refusal: string;
  initial?: string | undefined;
  /** The address that was meant, or nothing if it is refused. */
  read: (typed: string) => string | undefined;
  onDone: (address: string) => void;
}

/** Asks for one address in a dialog. It is no form, since it may stand inside an entry's. */
export function AddressBox({ label, button, refusal, initial = '', read, onDone }: Props): ReactNode {
  const [isRefused, setIsRefused] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  // A dialog opens with the focus on the field that has this attribute, which React does not write.
  useEffect(() => input.current?.setAttribute('autofocus', ''), []);

  function finish(event: SyntheticEvent): void {
    event.preventDefault();
    const address = read(input.current?.value.trim() ?? '');
    if (address) return onDone(address);
    setIsRefused(true);
    input.current?.focus();
  }
  return (
    <div className="grid items-start gap-2 sm:grid-cols-[1fr_auto]">
      <TextField
        ref={input}
        name="address"
        label={label}
        error={isRefused ? refusal : undefined}
        inputMode="url"
        autoComplete="off"
        defaultValue={initial}
        onChange={() => setIsRefused(false)}
        onKeyDown={(event) => event.key === 'Enter' && finish(event)}
      />
      <button type="button" className="button-quiet sm:mt-6.5" onClick={finish}>
        {button}
      </button>
    </div>
  );
}
