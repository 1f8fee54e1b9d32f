import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import type { School } from '#src/contracts/back-office.ts';
import { loadSession } from './api.ts';
import { Entrance, isLinkKind } from './Entrance.tsx';
import { Shell } from './Shell.tsx';
import { $preferences, $session } from './state.ts';
import { usePlace } from './use-place.ts';

function Inside({ school }: { school: School }): ReactNode {
  const session = useStore($session);
  const { locale } = useStore($preferences);
  const [first, token = ''] = usePlace();
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);

  if (isLinkKind(first)) return <Entrance key={first} school={school} way={first} token={token} />;
  return session ? <Shell school={school} session={session} /> : <Entrance school={school} way="session" />;
}

export default function BackOffice({ school }: { school: School }): ReactNode {
  const isKnown = useStore($session) !== undefined;
  // If the server cannot be reached, the login form is where that gets said.
  useEffect(() => void loadSession().catch(() => $session.set(null)), []);

  if (isKnown) return <Inside school={school} />;
  return (
    <div className="entrance justify-items-center">
      <span className="spinner" />
    </div>
  );
}
