import type { ReactNode } from 'react';
import { AuthPanel, type AuthView } from './AuthPanel.tsx';

function PageHeading({ children }: { children: ReactNode }): ReactNode {
  return <h1 className="mb-5 text-heading">{children}</h1>;
}

/** The dialog's content as a page: for a password link, or a log-in link whose script came late. */
export function AuthPage({ first, homePath }: { first: AuthView; homePath: string }): ReactNode {
  return <AuthPanel first={first} Heading={PageHeading} onSignedIn={() => location.replace(homePath)} />;
}
