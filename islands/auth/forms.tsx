import { isHTTPError } from 'ky';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { linkToken } from '#src/browser/account/link-token.ts';
import { settings } from '#src/browser/settings.ts';
import {
  askForLoginLink,
  logIn,
  loginFormSchema,
  MIN_PASSWORD_LENGTH,
  registrationSchema,
  resetPassword,
  resetSchema,
  restorePassword,
  restoreSchema,
  signUp,
} from '#src/contracts/account-forms.ts';
import { consentField } from '#src/contracts/fields.ts';
import { authMessages } from '#src/i18n/messages/auth.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { signIn } from '#src/browser/account/auth.ts';
import { post } from '#src/browser/account/platform.ts';
import { Consent } from '../ui/Consent.tsx';
import { EmailField } from '../ui/ContactFields.tsx';
import { TextField } from '../ui/Field.tsx';
import { AccountForm } from './AccountForm.tsx';

interface Props {
  onSignedIn: () => void;
}

const { locale } = settings;
const t = authMessages(locale);
const labels = formMessages(locale);
const signUpSchema = v.object({
  ...registrationSchema.entries,
  consent: consentField(settings.formWithCheckbox),
});

function NewPassword({ error }: { error: string | undefined }): ReactNode {
  return (
    <TextField
      name="password"
      type="password"
      label={t.newPassword(MIN_PASSWORD_LENGTH)}
      error={error}
      required
      autoComplete="new-password"
    />
  );
}

/** One message for every refusal, so that an outside platform's cannot tell who has an account. */
function loginFailure(error: unknown): string | undefined {
  if (!isHTTPError(error)) return undefined;
  if (error.response.status === 429) return t.tooManyLogins;
  return error.response.status < 429 ? failureMessages(locale).wrongLogin : undefined;
}

export function LoginForm({ onSignedIn }: Props): ReactNode {
  return (
    <AccountForm
      action={t.loginAction}
      schema={loginFormSchema}
      send={(_values, _key, login) => signIn(logIn, { body: login }, login)}
      failureOf={loginFailure}
      onSent={onSignedIn}
    >
      {(errors) => (
        <>
          <EmailField error={errors.email} />
          <TextField
            name="password"
            type="password"
            label={t.password}
            error={errors.password}
            required
            autoComplete="current-password"
          />
          <label className="choice">
            <input type="checkbox" name="remember" defaultChecked />
            {t.remember}
          </label>
        </>
      )}
    </AccountForm>
  );
}

export function RegistrationForm({ onSignedIn }: Props): ReactNode {
  return (
    <AccountForm
      action={t.registrationAction}
      schema={signUpSchema}
      draft="sign-up"
      send={(values, key, account) =>
        signIn(signUp, { body: { ...account, consent: values.consent } }, { key, event: 'sign_up' })
      }
      onSent={onSignedIn}
    >
      {(errors) => (
        <>
          <TextField
            name="name"
            label={`${labels.name} (${labels.optional})`}
            error={errors.name}
            maxLength={120}
            autoComplete="name"
          />
          <EmailField error={errors.email} />
          <NewPassword error={errors.password} />
          <Consent error={errors.consent} />
        </>
      )}
    </AccountForm>
  );
}

function LinkForm({
  call,
  sent,
}: {
  call: typeof restorePassword | typeof askForLoginLink;
  sent: string;
}): ReactNode {
  const [isSent, setIsSent] = useState(false);
  return (
    <AccountForm
      action={t.restorePasswordAction}
      schema={restoreSchema}
      send={(_values, key, body) => post(call, { body }, { key })}
      onSent={() => setIsSent(true)}
    >
      {(errors) => (
        <>
          <EmailField error={errors.email} />
          <p role="status" className="rounded-2xl bg-leaf-soft p-4 empty:hidden">
            {isSent && sent}
          </p>
        </>
      )}
    </AccountForm>
  );
}

export function RestoreForm(): ReactNode {
  return <LinkForm call={restorePassword} sent={t.restoreSent} />;
}

export function LoginLinkForm(): ReactNode {
  return <LinkForm call={askForLoginLink} sent={t.loginLinkSent} />;
}

/** The link ran out while the page was open. */
function markIfDead(error: unknown): undefined {
  if (isHTTPError(error) && error.response.status === 410)
    document.documentElement.toggleAttribute('data-dead-link', true);
}

export function ResetForm({ onSignedIn }: Props): ReactNode {
  return (
    <AccountForm
      action={t.resetAction}
      schema={v.omit(resetSchema, ['token'])}
      send={(_values, _key, { password }) =>
        signIn(resetPassword, { body: { password, token: linkToken() } })
      }
      failureOf={markIfDead}
      onSent={onSignedIn}
    >
      {(errors) => <NewPassword error={errors.password} />}
    </AccountForm>
  );
}
