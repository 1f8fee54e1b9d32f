import { useStore } from '@nanostores/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import type { School } from '#src/contracts/back-office.ts';
import { loadSession, queryClient } from './api.ts';
import { SchoolContext } from './Preferences.tsx';
import { createOfficeRouter } from './routes.tsx';
import { $preferences, $session } from './state.ts';

function Routed(): ReactNode {
  const [router] = useState(createOfficeRouter);
  useEffect(() => $preferences.subscribe(({ locale }) => (document.documentElement.lang = locale)), []);
  return <RouterProvider router={router} />;
}

export default function BackOffice({ school }: { school: School }): ReactNode {
  const isKnown = useStore($session) !== undefined;
  // If the server cannot be reached, the login form is where that gets said.
  useEffect(() => void loadSession().catch(() => $session.set(null)), []);

  return isKnown ? (
    <SchoolContext value={school}>
      <QueryClientProvider client={queryClient}>
        <Routed />
      </QueryClientProvider>
    </SchoolContext>
  ) : (
    <div className="entrance justify-items-center">
      <span className="spinner" />
    </div>
  );
}
