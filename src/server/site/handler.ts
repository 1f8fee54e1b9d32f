import type { Context, HonoRequest } from 'hono';
import { SECURITY_HEADERS } from '#src/routing/headers.ts';
import type { ServerEnv } from '../http/env.ts';
import { countryFinder } from '../http/request.ts';
import type { Services } from '../services.ts';
import { campaignCookie } from './campaign.ts';
import { brotli, gzipped } from './compress.ts';
import { errorPage, NOT_FOUND_PATH } from './error-page.ts';
import { FilteredCatalogue } from './filtered-catalogue.ts';
import { locationOf } from './redirects.ts';
import type { Release } from './release.ts';
import { acceptedEncoding, headersFor, sendFile } from './send-file.ts';
import { TimedPages } from './timed-pages.ts';

function plain(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(text, { status, headers: { ...SECURITY_HEADERS, ...headers } });
}

/** Thousands ask for an event's page in the minute that it goes live. */
const compressed = {
  br: new WeakMap<Buffer, Promise<Buffer>>(),
  gzip: new WeakMap<Buffer, Promise<Buffer>>(),
};

async function sendRendered(
  request: HonoRequest,
  page: Buffer<ArrayBuffer>,
  headers: Record<string, string>,
): Promise<Response> {
  const encoding = acceptedEncoding(request);
  if (!encoding) return new Response(page, { headers });
  const body =
    compressed[encoding].get(page) ?? (encoding === 'br' ? brotli(page, 'text/html') : gzipped(page));
  compressed[encoding].set(page, body);
  return new Response(new Uint8Array(await body), { headers: { ...headers, 'Content-Encoding': encoding } });
}

function serve(
  request: HonoRequest,
  release: Release,
  { catalogue, timed }: { catalogue: FilteredCatalogue; timed: TimedPages },
  now: Date,
): Response | Promise<Response> {
  const url = new URL(request.url);
  const rule = release.router.ruleFor(url.pathname, now.getTime());
  if (rule && rule.status !== 200) {
    return plain(rule.status, '', {
      Location: locationOf(rule, url.search.slice(1), request.header('Referer')),
      // A browser keeps a 301 for ever unless told not to, and a slug can be changed back.
      'Cache-Control': 'no-cache',
    });
  }
  const path = rule?.to ?? url.pathname;
  const file = path === NOT_FOUND_PATH ? undefined : release.files.get(path);
  if (!file) return errorPage(request, release, 404);

  const headers = headersFor(release, path, file);
  if (url.search && file.type === 'text/html') {
    const cookie = campaignCookie(url.searchParams);
    if (cookie) Object.assign(headers, { 'Set-Cookie': cookie, 'Cache-Control': 'private, no-cache' });

    const filtered = catalogue.render(release, path, url.searchParams);
    if (filtered) return sendRendered(request, filtered, headers);
  }
  const current =
    file.type === 'text/html' && timed.render(release, file, path, url.searchParams, now.getTime());
  return current ? sendRendered(request, current, headers) : sendFile(request, release, file, headers);
}

export type SiteHandler = (context: Context<ServerEnv, '*'>) => Response | Promise<Response>;

/** Serves the live release of the host's country. */
export function siteHandler({ workspace, releases, log, now }: Services): SiteHandler {
  const countryOf = countryFinder(workspace.countries);
  const painters = { catalogue: new FilteredCatalogue(), timed: new TimedPages() };

  return ({ req: request }) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return plain(405, 'Method not allowed', { Allow: 'GET, HEAD' });
    }
    const release = releases.of(countryOf(request.header('Host')).code);
    if (!release) return plain(503, 'This site has not been published yet', { 'Retry-After': '30' });

    try {
      return serve(request, release, painters, now());
    } catch (err) {
      log.error({ err }, 'page failed');
      return errorPage(request, release, 500);
    }
  };
}
