import type { Handler, HonoRequest } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import { SECURITY_HEADERS } from '#src/routing/headers.ts';
import { countryFinder } from '../http/request.ts';
import type { Services } from '../services.ts';
import { campaignCookie } from './campaign.ts';
import { brotli, gzipped } from './compress.ts';
import { errorPage, NOT_FOUND_PATH } from './error-page.ts';
import { FilteredCatalogue } from './filtered-catalogue.ts';
import { locationOf } from './redirects.ts';
import type { Release } from './release.ts';
import { acceptedEncoding, headersFor, sendFile } from './send-file.ts';

function plain(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(text, { status, headers: { ...SECURITY_HEADERS, ...headers } });
}

async function sendRendered(
  request: HonoRequest,
  page: Buffer<ArrayBuffer>,
  headers: Record<string, string>,
): Promise<Response> {
  const encoding = acceptedEncoding(request);
  if (!encoding) return new Response(page, { headers });
  const body = await (encoding === 'br' ? brotli(page, 'text/html') : gzipped(page));
  return new Response(new Uint8Array(body), { headers: { ...headers, 'Content-Encoding': encoding } });
}

function serve(
  request: HonoRequest,
  release: Release,
  catalogue: FilteredCatalogue,
  now: Date,
): Response | Promise<Response> {
  const url = new URL(request.url);
  const rule = release.router.ruleFor(url.pathname, now.getTime());
  if (rule && rule.status !== 200) {
    return plain(rule.status, '', {
      Location: locationOf(rule, url.search.slice(1), request.header('Referer')),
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
  return sendFile(request, release, file, headers);
}

/** Serves the live release of the host's country. */
export function siteHandler({ workspace, releases, log, now }: Services): Handler<ServerEnv, '*'> {
  const countryOf = countryFinder(workspace.countries);
  const catalogue = new FilteredCatalogue();

  return ({ req: request }) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return plain(405, 'Method not allowed', { Allow: 'GET, HEAD' });
    }
    const release = releases.of(countryOf(request.header('Host')).code);
    if (!release) return plain(503, 'This site has not been published yet', { 'Retry-After': '30' });

    try {
      return serve(request, release, catalogue, now());
    } catch (err) {
      log.error({ err }, 'page failed');
      return errorPage(request, release, 500);
    }
  };
}
