import { useState, type ReactNode } from 'react';
import { write, type Call } from '../api.ts';
import { Dialog } from './Dialog.tsx';
import type { FieldSpec } from './fields.tsx';
import { Form, type FormProps, type Values } from './Form.tsx';

interface Props<Data> {
  label: string;
  call: Call;
  /** What it is about, above the fields. */
  about?: ReactNode;
  /** For a step that cannot be taken back: what will follow, as the fields stand. */
  consequences?: FormProps<Data>['consequences'];
  fields?: FieldSpec[];
  /** The request's body, where it is more than the fields. */
  body?: (values: Values) => object;
  /** Shown in place of the form once it is done. Without it the dialog closes. */
  result?: (data: Data) => ReactNode;
  onDone?: () => void;
  conflict?: string;
  isMain?: boolean;
}

/** Every write in the back office: a button, then a dialog that asks for what it needs. */
export function Action<Data>({
  label,
  call,
  about,
  consequences,
  fields = [],
  body,
  result,
  onDone,
  conflict,
  isMain,
}: Props<Data>): ReactNode {
  const [stage, setStage] = useState<'closed' | 'asking' | { data: Data }>('closed');
  return (
    <>
      <button type="button" className={isMain ? 'button' : 'button-quiet'} onClick={() => setStage('asking')}>
        {label}
      </button>
      {stage !== 'closed' && (
        <Dialog title={label} onClose={() => setStage('closed')}>
          {stage === 'asking' && about && <div className="grid gap-3 text-muted">{about}</div>}
          {stage === 'asking' ? (
            <Form
              fields={fields}
              submit={label}
              conflict={conflict}
              consequences={consequences}
              onCancel={() => setStage('closed')}
              send={(values, key) => write<Data>(call, body?.(values) ?? values, key)}
              onSent={(data) => {
                setStage(result ? { data } : 'closed');
                onDone?.();
              }}
            />
          ) : (
            result?.(stage.data)
          )}
        </Dialog>
      )}
    </>
  );
}
