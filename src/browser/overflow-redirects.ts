/** Run by the 404 page of a site with more redirects than a static host will take. */
import { OVERFLOW_REDIRECTS_PATH } from '#src/routing/host-files.ts';
import type { Redirect } from '#src/routing/manifest.ts';
import { http } from './http.ts';

const { pathname, search, hash } = location;
for (const { from, to } of await http.get(OVERFLOW_REDIRECTS_PATH).json<Redirect[]>()) {
  const isMatch = from.endsWith('*') ? pathname.startsWith(from.slice(0, -1)) : pathname === from;
  if (!isMatch) continue;
  location.replace(to.replace(':splat', pathname.slice(from.length - 1)) + search + hash);
  break;
}
