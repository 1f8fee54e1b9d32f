import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { guideCalls } from '#src/contracts/guide.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { ask, explain, useRead } from '../../api.ts';
import { Caution, Outcome, Problem } from '../../parts/display.tsx';
import { Form } from '../../parts/Form.tsx';
import { $session } from '../../state.ts';
import { countries } from '../../words.ts';
import { failureInWords } from '../delivery.tsx';
import { guide as t, paymentTrials } from './words.ts';

const POLL_MS = 700;

export function PaymentTrial({ country }: { country: CountryCode }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: async () => (await ask(guideCalls.tryPayments, { query: { country } })).data,
  });
  const isGood = data === 'works' || data === 'notChosen';
  return (
    <div className="grid gap-2 border-t border-line pt-4">
      <p className="actions justify-between">
        <b>{countries[country]}</b>
        <button
          type="button"
          className="button-quiet"
          aria-label={`${t.tryPayments}: ${countries[country]}`}
          aria-busy={isPending}
          onClick={() => isPending || mutate()}
        >
          {t.tryPayments}
        </button>
      </p>
      {isGood && <Outcome>{paymentTrials[data]}</Outcome>}
      <div role="status">{data && !isGood && <Caution>{paymentTrials[data]}</Caution>}</div>
      <Problem>{error && explain(error)}</Problem>
    </div>
  );
}

function MailResult({ id }: { id: string }): ReactNode {
  const [isOver, setOver] = useState(false);
  const { data, error } = useRead(guideCalls.mailTrial, { params: { id } }, { everyMs: !isOver && POLL_MS });
  const { state = 'pending', lastError, isKept } = data?.data ?? {};
  if (!isOver && (state !== 'pending' || lastError)) setOver(true);

  if (state === 'sent' && !isKept) return <Outcome>{t.mailSent}</Outcome>;
  if (state !== 'sent' && (lastError || error))
    return <Problem>{lastError ? failureInWords(lastError) : explain(error)}</Problem>;
  return (
    <div role="status">
      {state === 'sent' ? (
        <Caution>
          {t.mailKept}{' '}
          <Link className="underline" to="/outbox/{-$tab}" params={{ tab: 'mail' }}>
            {t.seeMail}
          </Link>
        </Caution>
      ) : (
        t.mailOnItsWay
      )}
    </div>
  );
}

export function MailTrial(): ReactNode {
  const [id, setId] = useState<string>();
  return (
    <>
      <div className="max-w-md">
        <Form
          call={guideCalls.tryMail}
          fields={{ to: { label: t.sendTo, type: 'email', defaultValue: $session.get()?.email } }}
          label={t.tryMail}
          onDone={({ data }) => setId(data.id)}
        />
      </div>
      {id && <MailResult key={id} id={id} />}
    </>
  );
}
