import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { authMessages } from '#src/i18n/messages/auth.ts';
import { $user } from '#src/browser/account/auth.ts';
import { AuthPanel, type AuthView } from './AuthPanel.tsx';

function PageHeading({ children }: { children: ReactNode }): ReactNode {
  return <h1 className="mb-5 text-heading">{children}</h1>;
}

/** The dialog's content as a page: for a password link, or a log-in link whose script came late. */
export function AuthPage({ first, homePath }: { first: AuthView; homePath: string }): ReactNode {
  const user = useStore($user, { ssr: 'initial' });
  const t = authMessages(settings.locale);
  return (
    <>
      {user && first === 'login' && (
        <p role="status" className="mb-5 rounded-2xl bg-leaf-soft p-4">
          {t.signedInAs(user.email)}
        </p>
      )}
      <AuthPanel first={first} Heading={PageHeading} onSignedIn={() => location.replace(homePath)} />
    </>
  );
}
