import { isHTTPError } from 'ky';
import { useEffect, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { MIN_PASSWORD_LENGTH } from '#src/contracts/account-forms.ts';
import type { School } from '#src/contracts/back-office.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { checkLink, explain, signIn } from './api.ts';
import type { FieldSpec } from './parts/fields.tsx';
import { Form } from './parts/Form.tsx';
import { Brand, LanguageChoice } from './Preferences.tsx';
import { $preferences, texts } from './state.ts';

type LinkKind = 'first' | 'password';

interface Props {
  school: School;
  way: 'session' | LinkKind;
  token?: string;
}

export function isLinkKind(step: string | undefined): step is LinkKind {
  return step === 'first' || step === 'password';
}

function EntranceForm({ way, token, holder }: Omit<Props, 'school'> & { holder?: string | null }): ReactNode {
  const t = texts(officeMessages);
  const name: FieldSpec = { name: 'name', label: t.name, autoComplete: 'name' };
  const email: FieldSpec = { name: 'email', label: t.email, type: 'email', autoComplete: 'username' };
  const password: FieldSpec = {
    name: 'password',
    type: 'password',
    label: way === 'session' ? t.password : t.newPassword(MIN_PASSWORD_LENGTH),
    autoComplete: way === 'session' ? 'current-password' : 'new-password',
    // As typed, with its spaces.
    rule: v.optional(v.string()),
  };
  const fields = { session: [email, password], password: [password], first: [name, email, password] }[way];

  async function enter(values: object): Promise<void> {
    await signIn(way, { ...values, token });
    if (way !== 'session') location.replace('#');
  }

  return (
    <>
      {holder && <p className="text-muted wrap-anywhere">{holder}</p>}
      <Form fields={fields} submit={t.signIn} send={enter} />
      {way === 'session' && <p className="text-sm text-muted">{t.lostPassword}</p>}
    </>
  );
}

/** Asks for a password only once the link is known to work. */
function LinkForm({ way, token = '' }: Omit<Props, 'school'>): ReactNode {
  const t = texts(officeMessages);
  const { locale } = $preferences.get();
  const [link, setLink] = useState<{ holder?: string | null; refusal?: string }>();
  useEffect(() => {
    checkLink(token).then(
      (holder) => setLink({ holder }),
      // Only the server's verdict hides the form. Any other failure is told when it is sent.
      (error: unknown) =>
        setLink(isHTTPError(error) && error.response.status === 410 ? { refusal: explain(error) } : {}),
    );
  }, [token, locale]);

  if (!link) return <span role="status" aria-label={t.loading} className="spinner mx-auto" />;
  if (!link.refusal) return <EntranceForm way={way} token={token} holder={link.holder} />;
  return (
    <>
      <p role="alert" className="problem">
        {link.refusal}
      </p>
      <a className="button-quiet" href="#">
        {t.toLogin}
      </a>
    </>
  );
}

/** Logging in, and the two one-time links that end in a login. */
export function Entrance({ school, way, token }: Props): ReactNode {
  const t = texts(officeMessages);
  const title = { session: t.backOffice, password: t.choosePassword, first: t.firstAdministrator }[way];
  return (
    <main className="entrance">
      <div className="flex items-center justify-between gap-4">
        <Brand school={school} />
        <LanguageChoice className="field w-auto" />
      </div>
      <div className="box sm:p-8">
        <h1 className="text-subheading">{title}</h1>
        {way === 'session' ? <EntranceForm way={way} /> : <LinkForm key={token} way={way} token={token} />}
      </div>
    </main>
  );
}
