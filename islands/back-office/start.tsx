/** Draws the back office into src/pages/admin.astro, whose spinner stays until it is known who is there. */
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { CrashGuard } from '#islands/ui/CrashGuard.tsx';
import { createRoot } from '#islands/ui/roots.tsx';
import { required } from '#src/browser/dom.ts';
import type { School } from '#src/contracts/back-office.ts';
import { loadSession, queryClient } from './api.ts';
import { SchoolContext } from './Preferences.tsx';
import { createOfficeRouter } from './routes.tsx';
import { $preferences, $session } from './state.ts';

function draw(place: HTMLElement): void {
  $preferences.subscribe(({ locale }) => (document.documentElement.lang = locale));
  createRoot(place).render(
    <CrashGuard>
      <SchoolContext value={JSON.parse(place.dataset.school ?? '') as School}>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={createOfficeRouter()} />
        </QueryClientProvider>
      </SchoolContext>
    </CrashGuard>,
  );
}

void loadSession()
  // If the server cannot be reached, the login form is where that gets said.
  .catch(() => $session.set(null))
  .then(() => draw(required(document, '#back-office')));
