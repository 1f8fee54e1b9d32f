/** What the sections of the account share. */
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import * as v from 'valibot';
import { post } from '#src/browser/account/platform.ts';
import { settings } from '#src/browser/settings.ts';
import { askForLoginLink } from '#src/contracts/account-forms.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { studentPageMessages } from '#src/i18n/messages/student-page.ts';
import { AccountForm } from '../auth/AccountForm.tsx';
import { TextField } from '../ui/Field.tsx';

export const t = studentPageMessages(settings.locale);

export const NO_FIELDS = v.object({});

/** Joins what there is, and names the country if it is not this site's. */
export function Facts({
  country,
  of,
}: {
  country?: CountryCode | undefined;
  of: (string | false | undefined)[];
}): ReactNode {
  const abroad = country && country !== settings.country && countryNames(settings.locale)[country];
  const text = [...of, abroad].filter(Boolean).join(' · ');
  return text && <p className="text-sm text-muted">{text}</p>;
}

export function Section({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>{title}</h2>
      {children}
    </section>
  );
}

export function Empty({
  text,
  href,
  action,
}: {
  text: string;
  href?: string | undefined;
  action?: string;
}): ReactNode {
  return (
    <div className="account-empty">
      <p className="text-muted">{text}</p>
      {href && (
        <a href={href} className="link py-1">
          {action}
        </a>
      )}
    </div>
  );
}

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}

export function Done({ text }: { text: string | false }): ReactNode {
  return (
    <p role="status" className="rounded-2xl bg-leaf-soft p-4 empty:hidden">
      {text}
    </p>
  );
}

/** Gives the focus to an element when `key` changes, for when the control that had it is gone. */
export function useFocusOnChange<Target extends HTMLElement>(key: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const last = useRef(key);
  useEffect(() => {
    if (last.current !== key && document.activeElement === document.body) target.current?.focus();
    last.current = key;
  }, [key]);
  return target;
}

export function CurrentPassword({ error }: { error: string | undefined }): ReactNode {
  return (
    <TextField
      name="current"
      type="password"
      label={t.currentPassword}
      error={error}
      required
      autoComplete="current-password"
    />
  );
}

/** The mailed link both proves the address and counts as a recent log-in. */
export function LinkOffer({ email, text }: { email: string; text: string }): ReactNode {
  const [isSent, setIsSent] = useState(false);
  return (
    <AccountForm
      action={t.sendLink}
      schema={NO_FIELDS}
      send={(_values, key) => post(askForLoginLink, { body: { email } }, { key })}
      onSent={() => setIsSent(true)}
    >
      {() => (
        <>
          <p>{text}</p>
          <Done text={isSent && t.linkSent} />
        </>
      )}
    </AccountForm>
  );
}
