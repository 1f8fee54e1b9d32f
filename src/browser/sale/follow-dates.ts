/** Redirects from a sale or a page that is not running, for a static host and for a page that was left open. */
import { isRunning } from '#src/domain/sales.ts';
import type { Redirect } from '#src/routing/manifest.ts';
import { required } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { clockReady, serverNow } from '../server-clock.ts';

/** Pages of two releases could disagree for a moment, and must not send a visitor back and forth. */
const MAX_REDIRECTS = 2;

const { redirects = '[]', fallback = '/' } = required(document, '[data-redirects]').dataset;
const rules = JSON.parse(redirects) as Omit<Redirect, 'from' | 'status'>[];

function leaveIfOver(): void {
  const rule = rules.find((each) => isRunning(each, serverNow()));
  // It waits while the visitor is typing or paying.
  if (!rule || document.querySelector('input:focus, [role=dialog]'))
    return void setTimeout(leaveIfOver, 1000);

  const query = new URLSearchParams(location.search);
  const count = (Number(query.get('redirected')) || 0) + 1;
  query.set('redirected', String(count));
  const next = new URL(count > MAX_REDIRECTS ? fallback : rule.to, location.href);
  for (const [name, value] of query) next.searchParams.append(name, value);
  location.replace(next);
}

if (rules.length) afterLoad(() => void clockReady().then(leaveIfOver));
