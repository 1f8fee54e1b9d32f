/** Serves /admin so that no other page of its host can read it, and with it the proof. */
import { Hono, type Context } from 'hono';
import { BACK_OFFICE_PATH, STAFF_BASE } from '#src/contracts/back-office.ts';
import type { ServerEnv } from '../http/env.ts';
import { countryOfHost } from '../http/request.ts';
import type { Services } from '../services.ts';
import { headersFor } from '../site/send-file.ts';
import { keptProof, PROOF_SCRIPT } from './sessions.ts';

const SCRIPT_PATH = `${STAFF_BASE}/proof.js`;

/** On top of every page's headers, which already forbid framing. */
const ISOLATION = {
  // A script could otherwise fetch the tab's copy from the cache.
  'Cache-Control': 'no-store',
  // Public pages have the first alone. The difference cuts the tie to a page that opens this one.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // Also hides this address, which may hold a link's token, from later pages in the tab's history.
  'Referrer-Policy': 'origin',
};

function opensTab({ req }: Context): boolean {
  return req.header('Sec-Fetch-Mode') === 'navigate' && req.header('Sec-Fetch-Dest') === 'document';
}

export function pageRoutes({ workspace, releases }: Services): Hono<ServerEnv> {
  return (
    new Hono<ServerEnv>()
      .get(BACK_OFFICE_PATH, (context, next) => {
        const release = releases.of(countryOfHost(workspace, context.req.header('Host')).code);
        const file = release?.files.get(BACK_OFFICE_PATH);
        // The site redirects a trailing slash.
        if (!release || !file || context.req.url.split('?')[0]?.endsWith('/')) return next();

        const proof = (opensTab(context) && keptProof(context)) || 'none';
        const script = `<script src="${SCRIPT_PATH}" data-proof="${proof}"></script>`;
        const page = release.text(BACK_OFFICE_PATH).replace('</head>', `${script}</head>`);
        return context.body(page, 200, { ...headersFor(release, BACK_OFFICE_PATH, file), ...ISOLATION });
      })

      .get(SCRIPT_PATH, (context) => context.body(PROOF_SCRIPT, 200, { 'Content-Type': 'text/javascript' }))

      // A service worker sees every page of its script's folder, and /admin is in the root.
      .get('/:script{[^/]+\\.[cm]?js}', (context, next) =>
        context.req.header('Service-Worker')
          ? context.text('No service worker may cover /admin', 403)
          : next(),
      )
  );
}
