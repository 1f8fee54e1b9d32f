/** Logging in, and the two one-time links that end in a login. */
import { useStore } from '@nanostores/react';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { MIN_PASSWORD_LENGTH } from '#src/contracts/account-forms.ts';
import { sessionCalls, type StaffSession } from '#src/contracts/staff.ts';
import { explain, statusOf, useRead } from './api.ts';
import { Problem } from './parts/display.tsx';
import type { FieldSpec } from './parts/fields.tsx';
import { Form } from './parts/Form.tsx';
import { Brand, LanguageChoice } from './Preferences.tsx';
import { $preferences, $session } from './state.ts';
import { common } from './words.ts';

type LinkKind = 'first' | 'password';

const username = { type: 'email', autoComplete: 'username' };
/** Sent as typed, with its spaces. */
const secret: Partial<FieldSpec> = { type: 'password', rule: v.optional(v.string()) };

function Frame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="entrance">
      <div className="flex items-center justify-between gap-4">
        <Brand />
        <LanguageChoice className="field w-auto" />
      </div>
      <div className="box sm:p-8">
        <h1 className="text-subheading">{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function LogIn(): ReactNode {
  return (
    <Frame title={common.backOffice}>
      <Form
        call={sessionCalls.logIn}
        fields={{
          email: { label: common.email, ...username },
          password: { label: common.password, autoComplete: 'current-password', ...secret },
        }}
        label={common.signIn}
        onDone={({ data }) => $session.set(data)}
      />
      <p className="text-sm text-muted">{common.lostPassword}</p>
    </Frame>
  );
}

/** Asks for a password only once the link is known to work. */
function LinkForm({ kind, token }: { kind: LinkKind; token: string }): ReactNode {
  const navigate = useNavigate();
  const link = useRead(sessionCalls.checkLink, { body: { token } }, { once: true });

  if (link.isPending) return <span role="status" aria-label={common.loading} className="spinner mx-auto" />;
  // Only the server's verdict hides the form. Any other failure is told when it is sent.
  if (statusOf(link.error) === 410)
    return (
      <>
        <Problem>{explain(link.error)}</Problem>
        <Link className="button-quiet" to="/$">
          {common.toLogin}
        </Link>
      </>
    );

  const password = {
    label: common.newPassword(MIN_PASSWORD_LENGTH),
    autoComplete: 'new-password',
    ...secret,
  };
  const member = {
    name: { label: common.name, autoComplete: 'name' },
    email: { label: common.email, ...username },
  };
  function enter({ data }: { data: StaffSession }): void {
    $session.set(data);
    void navigate({ to: kind === 'first' ? '/guide' : '/$', replace: true });
  }
  return (
    <>
      {link.data?.data.email && <p className="text-muted wrap-anywhere">{link.data.data.email}</p>}
      <Form
        call={kind === 'first' ? sessionCalls.createFirst : sessionCalls.setPassword}
        fields={{ ...(kind === 'first' && member), password }}
        body={{ token }}
        label={common.signIn}
        onDone={enter}
      />
    </>
  );
}

export function LinkEntrance({ kind }: { kind: LinkKind }): ReactNode {
  useStore($preferences);
  const { token = '' } = useParams({ strict: false });
  return (
    <Frame title={kind === 'first' ? common.firstAdministrator : common.choosePassword}>
      <LinkForm key={token} kind={kind} token={token} />
    </Frame>
  );
}
