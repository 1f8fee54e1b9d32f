import type { ReactNode } from 'react';
import * as v from 'valibot';
import { MIN_PASSWORD_LENGTH } from '#src/contracts/account-forms.ts';
import type { School } from '#src/contracts/back-office.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { signIn } from './api.ts';
import type { FieldSpec } from './parts/fields.tsx';
import { Form } from './parts/Form.tsx';
import { Brand, LanguageChoice } from './Preferences.tsx';
import { texts } from './state.ts';

type LinkKind = 'first' | 'password';

interface Props {
  school: School;
  way: 'session' | LinkKind;
  token?: string;
}

export function isLinkKind(step: string | undefined): step is LinkKind {
  return step === 'first' || step === 'password';
}

/** Logging in, and the two one-time links that end in a login. */
export function Entrance({ school, way, token }: Props): ReactNode {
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
  const { title, fields } = {
    session: { title: t.backOffice, fields: [email, password] },
    password: { title: t.choosePassword, fields: [password] },
    first: { title: t.firstAdministrator, fields: [name, email, password] },
  }[way];

  async function enter(values: object): Promise<void> {
    await signIn(way, { ...values, token });
    if (way !== 'session') location.replace('#');
  }

  return (
    <main className="entrance">
      <div className="flex items-center justify-between gap-4">
        <Brand school={school} />
        <LanguageChoice className="field w-auto" />
      </div>
      <div className="box sm:p-8">
        <h1 className="text-subheading">{title}</h1>
        <Form fields={fields} submit={t.signIn} send={enter} />
        {way === 'session' && <p className="text-sm text-muted">{t.lostPassword}</p>}
      </div>
    </main>
  );
}
