/** Run by the 404 page, for what a static host cannot do: follow redirects past its limit, and mend an address. */
import { OVERFLOW_REDIRECTS_PATH } from '#src/routing/host-files.ts';
import { respell } from '#src/routing/mangled.ts';
import type { Redirect } from '#src/routing/manifest.ts';

function targetOf({ from, to }: Redirect, path: string): string | undefined {
  const isMatch = from.endsWith('*') ? path.startsWith(from.slice(0, -1)) : path === from;
  return isMatch ? to.replace(':splat', path.slice(from.length - 1)) : undefined;
}

async function leadsSomewhere(path: string): Promise<boolean> {
  const { ok, type } = await fetch(path, { method: 'HEAD', redirect: 'manual' });
  return ok || type === 'opaqueredirect';
}

async function findPage(): Promise<void> {
  const { pathname, search, hash } = location;
  const { spellings, tail } = respell(pathname);
  const overflow = (await (await fetch(OVERFLOW_REDIRECTS_PATH)).json()) as Redirect[];
  for (const path of new Set([pathname, ...spellings])) {
    const listed = overflow.map((rule) => targetOf(rule, path)).find(Boolean);
    if (listed || (path !== pathname && (await leadsSomewhere(path))))
      return location.replace((listed ?? path) + tail + search + hash);
  }
}

// With no network, the page that says "not found" is all there is to show.
findPage().catch(() => undefined);
