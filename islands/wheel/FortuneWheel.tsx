import { useEffect, useState, type ReactNode } from 'react';
import { onUserChange } from '#src/browser/account/user-change.ts';
import { trackLead } from '#src/browser/analytics/conversions.ts';
import { send } from '#src/browser/calls.ts';
import { afterFrame } from '#src/browser/dom.ts';
import { atBilling } from '#src/browser/hosts.ts';
import { settings } from '#src/browser/settings.ts';
import { addressOf } from '#src/contracts/call.ts';
import { leadSchema } from '#src/contracts/leads.ts';
import { spinWheel, type Prize } from '#src/contracts/orders.ts';
import { wheelMessages } from '#src/i18n/messages/wheel.ts';
import { readToken } from '#src/browser/account/access-token.ts';
import { addPrize } from '#src/browser/basket/store.ts';
import { isUnauthorised, sendSignedIn } from '#src/browser/account/platform.ts';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { FormEnd } from '../ui/FormEnd.tsx';
import { usePhoneChoice } from '../ui/PhoneField.tsx';
import { useForm, type FormValues } from '../ui/use-form.ts';
import { Wheel } from './Wheel.tsx';

interface Props {
  labels: string[];
  hidden: { sale: string } & Record<string, string | undefined>;
}

const t = wheelMessages(settings.locale);
const call = atBilling(spinWheel);
const action = addressOf(call, {});

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

type Spin = Prize & { email: string | undefined };

/** With the student's token, if there is one: whoever has proven the address need not wait for the mail. */
async function spin(values: FormValues): Promise<Spin> {
  const asVisitor = (): Promise<{ data: Prize }> => send(call, { body: values });
  const { data } = await (readToken()
    ? sendSignedIn(call, { body: values }).catch((error: unknown) => {
        if (isUnauthorised(error)) return asVisitor();
        throw error;
      })
    : asVisitor());
  return { ...data, email: values.email };
}

function Won({
  prize: { label, code, course, email },
  onRestart,
}: {
  prize: Spin;
  onRestart: () => void;
}): ReactNode {
  const heading = (
    <h2 ref={takeFocus} tabIndex={-1} className="text-heading outline-none">{`${t.won}: ${label}`}</h2>
  );
  if (!code) {
    return (
      <div className="grid gap-4">
        {heading}
        <p className="text-muted">{t.mailed}</p>
        <p translate="no" className="rounded-2xl bg-sun-soft p-4 text-center font-bold wrap-anywhere">
          {email}
        </p>
        <button type="button" className="link justify-self-start" onClick={onRestart}>
          {t.wrongAddress}
        </button>
      </div>
    );
  }
  return (
    <div className="grid gap-4">
      {heading}
      <p translate="no" className="rounded-2xl bg-sun-soft p-4 text-center font-mono text-2xl font-bold">
        {code}
      </p>
      <p className="text-muted">{t.inBasket}</p>
      {course ? (
        <button className="button" data-basket="open" data-tap>
          {t.claim}
        </button>
      ) : (
        <a href="#courses" className="button">
          {t.choose}
        </a>
      )}
    </div>
  );
}

/** The server draws the prize. The wheel only turns to it. */
function Round({ labels, hidden, onRestart }: Props & { onRestart: () => void }): ReactNode {
  const phone = usePhoneChoice();
  const [prize, setPrize] = useState<Spin>();
  const [hasStopped, setHasStopped] = useState(false);

  const form = useForm({
    schema: leadSchema({ consentRequired: true, commentRequired: false, phoneCountry: phone.country }),
    draft: 'wheel',
    send: spin,
    waitsForNetwork: true,
    onSent: (_, won) => {
      if (won.code) addPrize(won.code, won.course?.id);
      trackLead({ form: 'sale' });
      document.querySelector('.wheel')?.scrollIntoView({ block: 'start' });
      setPrize(won);
      setHasStopped(matchMedia('(prefers-reduced-motion)').matches);
    },
  });

  return (
    <div className="panel grid items-center gap-x-14 gap-y-6 bg-white md:grid-cols-2">
      <Wheel labels={labels} name={t.prizes} stopAt={prize?.position} onStop={() => setHasStopped(true)} />
      {!prize ? (
        <form
          {...form.formProps}
          action={action}
          data-tracked
          className="grid grid-cols-[minmax(0,1fr)] gap-4"
        >
          <div>
            <h2 className="text-heading">{t.title}</h2>
            <p className="mt-2 text-muted">{t.text}</p>
          </div>
          <ContactFields errors={form.errors} phone={phone} hidden={hidden} />
          <Consent withCheckbox error={form.errors.consent} />
          <FormEnd form={form} label={t.submit} />
        </form>
      ) : hasStopped ? (
        <Won prize={prize} onRestart={onRestart} />
      ) : (
        <p ref={takeFocus} tabIndex={-1} className="text-center text-subheading outline-none">
          {t.spinning}
        </p>
      )}
    </div>
  );
}

/** A mistyped address, or a change of user, starts afresh. */
export function FortuneWheel(props: Props): ReactNode {
  const [round, setRound] = useState(0);
  useEffect(() => onUserChange(() => setRound((last) => last + 1)), []);

  function restart(): void {
    setRound(round + 1);
    afterFrame(() => document.querySelector<HTMLElement>('#wheel [name=name]')?.focus());
  }
  return <Round key={round} {...props} onRestart={restart} />;
}
