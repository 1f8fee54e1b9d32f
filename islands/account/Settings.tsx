import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { $user } from '#src/browser/account/auth.ts';
import { MIN_PASSWORD_LENGTH } from '#src/contracts/account-forms.ts';
import { consentField } from '#src/contracts/fields.ts';
import {
  detailsSchema,
  getOwnData,
  passwordSchema,
  saveDetails,
  saveMailChoices,
  savePassword,
} from '#src/contracts/student-page.ts';
import { AccountForm } from '../auth/AccountForm.tsx';
import { TextField } from '../ui/Field.tsx';
import { Erasure } from './Erasure.tsx';
import { CurrentPassword, Done, Fold, LinkOffer, NO_FIELDS, Section, t } from './parts.tsx';
import type { Account, Act } from './use-account.ts';

interface Props {
  account: Account;
  act: Act;
}

const mailSchema = v.object({ marketing: consentField(false), reminders: consentField(false) });

/** Whether the last thing that a form sent was taken. */
function useOutcome(): [boolean, (work: Promise<unknown>) => Promise<void>] {
  const [isDone, setIsDone] = useState(false);
  return [
    isDone,
    async (work) => {
      setIsDone(false);
      await work;
      setIsDone(true);
    },
  ];
}

function Details({ account, act }: Props): ReactNode {
  const [isDone, follow] = useOutcome();
  async function save(body: { name: string; phone: string }): Promise<void> {
    await act(saveDetails, { body });
    // The header shows the name too.
    const user = $user.get();
    if (user?.email === account.email) $user.set({ ...user, name: body.name });
  }
  return (
    <AccountForm action={t.save} schema={detailsSchema} send={(_values, _key, body) => follow(save(body))}>
      {(errors) => (
        <>
          <TextField
            name="name"
            label={t.name}
            error={errors.name}
            defaultValue={account.name}
            required
            maxLength={120}
            autoComplete="name"
          />
          <TextField
            name="phone"
            type="tel"
            label={t.phone}
            error={errors.phone}
            defaultValue={account.phone ?? ''}
            maxLength={40}
            autoComplete="tel"
          />
          <p className="text-sm text-muted">{t.emailFixed(account.email)}</p>
          <Done text={isDone && t.saved} />
        </>
      )}
    </AccountForm>
  );
}

function Password({ account: { email, hasPassword, isLoginRecent }, act }: Props): ReactNode {
  const [isDone, follow] = useOutcome();
  if (!hasPassword && !isLoginRecent) return <LinkOffer email={email} text={t.logInAgain} />;
  return (
    <AccountForm
      action={t.savePassword}
      schema={passwordSchema}
      send={(_values, _key, body) => follow(act(savePassword, { body }))}
    >
      {(errors) => (
        <>
          {/* For a password manager. */}
          <input type="email" value={email} autoComplete="username" readOnly hidden />
          {hasPassword ? <CurrentPassword error={errors.current} /> : <p>{t.noPassword}</p>}
          <TextField
            name="password"
            type="password"
            label={t.newPassword(MIN_PASSWORD_LENGTH)}
            error={errors.password}
            required
            autoComplete="new-password"
          />
          <p className="text-sm text-muted">{t.endsSessions}</p>
          <Done text={isDone && t.passwordSaved} />
        </>
      )}
    </AccountForm>
  );
}

function Mail({ account: { mail }, act }: Props): ReactNode {
  const [isDone, follow] = useOutcome();
  return (
    <AccountForm
      action={t.save}
      schema={mailSchema}
      send={(_values, _key, body) => follow(act(saveMailChoices, { body }))}
    >
      {() => (
        <>
          <div>
            {(['marketing', 'reminders'] as const).map((name) => (
              <label key={name} className="choice">
                <input key={String(mail[name])} type="checkbox" name={name} defaultChecked={mail[name]} />
                {t[name]}
              </label>
            ))}
          </div>
          <p className="text-sm text-muted">{t.alwaysMailed}</p>
          <Done text={isDone && t.saved} />
        </>
      )}
    </AccountForm>
  );
}

function Download({ act }: Pick<Props, 'act'>): ReactNode {
  const [isDone, follow] = useOutcome();
  async function download(): Promise<void> {
    const { data } = await act(getOwnData, {});
    const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: t.fileName }).click();
    // Safari reads the file only once its question is answered.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <AccountForm action={t.downloadAction} schema={NO_FIELDS} send={() => follow(download())}>
      {() => (
        <>
          <p>{t.downloadText}</p>
          <Done text={isDone && t.downloaded} />
        </>
      )}
    </AccountForm>
  );
}

export function Settings({ onErased, ...props }: Props & { onErased: () => void }): ReactNode {
  return (
    <Section id="settings" title={t.settings}>
      <div className="account-list">
        <Fold title={t.details}>
          <Details {...props} />
        </Fold>
        <Fold title={props.account.hasPassword ? t.changePassword : t.setPassword}>
          <Password {...props} />
        </Fold>
        <Fold title={t.mail}>
          <Mail {...props} />
        </Fold>
        <Fold title={t.download}>
          <Download act={props.act} />
        </Fold>
        <Fold title={t.erase}>
          <Erasure {...props} onErased={onErased} />
        </Fold>
      </div>
    </Section>
  );
}
