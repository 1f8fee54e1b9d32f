import type { Context, HonoRequest } from 'hono';
import { EVENT_INDEX_PATH } from '#src/contracts/events.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { SECURITY_HEADERS } from '#src/routing/headers.ts';
import { mendTail } from '#src/routing/mangled.ts';
import type { Redirect } from '#src/routing/manifest.ts';
import { LivePlaces } from '../events/live-places.ts';
import type { Experiments } from '../experiments/experiments.ts';
import { isSpeculative } from '../experiments/visitor.ts';
import type { ServerEnv } from '../http/env.ts';
import { countryOfHost } from '../http/request.ts';
import type { Services } from '../services.ts';
import { campaignCookie } from '../site/campaign.ts';
import { FilteredCatalogue } from '../site/filtered-catalogue.ts';
import type { Release } from '../site/release.ts';
import { errorPage, headersFor, NOT_FOUND_PATH, sendFile } from '../site/send-file.ts';
import { TimedPages } from '../site/timed-pages.ts';

const PRIVATE = 'private, no-cache';

/** The redirect's target with the visitor's query, which carries the campaign. */
function locationOf(redirect: Redirect, query: string, referer: string | undefined): string {
  const from = redirect.addsReferrer ? URL.parse(referer ?? '') : null;
  const referrer =
    from && new URLSearchParams({ referrer: `${from.protocol}//${from.host}${from.pathname}` }).toString();

  const [address = '', fragment] = redirect.to.split('#');
  const added = [query, referrer].filter(Boolean).join('&');
  const joiner = address.includes('?') ? '&' : '?';
  const location = address + (added && joiner + added) + (fragment ? `#${fragment}` : '');
  return location.replace(/[^\x21-\x7e]+/g, encodeURI);
}

function plain(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(text, { status, headers: { ...SECURITY_HEADERS, ...headers } });
}

function redirect(request: HonoRequest, rule: Redirect, search: string): Response {
  return plain(rule.status, '', {
    Location: locationOf(rule, search.slice(1), request.header('Referer')),
    // A browser keeps a 301 for ever unless told not to, and a slug can be changed back.
    'Cache-Control': 'no-cache',
  });
}

interface Painters {
  catalogue: FilteredCatalogue;
  timed: TimedPages;
  places: LivePlaces;
}

interface Visit {
  request: HonoRequest;
  url: URL;
  country: CountryCode;
  release: Release;
  now: number;
}

function sendPath(
  { request, url, country, release, now }: Visit,
  { catalogue, timed, places }: Painters,
  path: string,
): Response | Promise<Response> {
  const file = path === NOT_FOUND_PATH ? undefined : release.files.get(path);
  if (!file) return errorPage(request, release, 404);

  const headers = headersFor(release, path, file);
  const isPage = file.type === 'text/html';
  if (url.search && isPage) {
    const cookie = campaignCookie(url.searchParams);
    // Nobody has come by this campaign yet.
    if (cookie && isSpeculative(request)) return declinePrefetch(request);
    if (cookie) Object.assign(headers, { 'Set-Cookie': cookie, 'Cache-Control': PRIVATE });

    const filtered = catalogue.render(release, path, url.searchParams, now);
    if (filtered) return filtered.send(request, headers);
  }
  const current = isPage ? timed.render(release, file, path, url.searchParams, now) : undefined;
  const send = (page = current): Response | Promise<Response> =>
    page ? page.send(request, headers) : sendFile(request, release, file, headers);
  if (!isPage && path !== EVENT_INDEX_PATH) return send();
  return (
    places.render(country, current ?? file, () => current?.text() ?? release.text(path))?.then(send) ?? send()
  );
}

/** A link's prefetch is dropped quietly. One that the browser would navigate to gives way only to an error. */
function declinePrefetch(request: HonoRequest): Response {
  const status = request.header('Sec-Fetch-Mode') === 'no-cors' ? 204 : 503;
  return new Response(null, { status, headers: { 'Cache-Control': 'no-store' } });
}

/** No shared cache may keep a page that differs by visitor, not even the original that a robot gets. */
async function asTested(sent: Response | Promise<Response>, cookie: string | undefined): Promise<Response> {
  const response = await sent;
  response.headers.set('Cache-Control', PRIVATE);
  if (cookie) response.headers.append('Set-Cookie', cookie);
  return response;
}

function serve(visit: Visit, painters: Painters, experiments: Experiments): Response | Promise<Response> {
  const { request, url, release, now } = visit;
  const rule = release.router.ruleFor(url.pathname, now);
  const search = url.search && mendTail(url.search);
  if (rule && rule.status !== 200) return redirect(request, rule, search);
  const path = rule?.to ?? url.pathname;
  // A redirect, so that forms without scripts and other people's tags see the mended address too.
  if (search !== url.search && path !== NOT_FOUND_PATH && release.files.get(path)?.type === 'text/html')
    return redirect(request, { from: path, to: url.pathname, status: 301 }, search);

  const experiment = release.experiments.get(path);
  if (!experiment) return sendPath(visit, painters, path);

  const [original, ...variants] = experiment.versions;
  const variant = variants.find((each) => each.path === path);
  if (variant) {
    const to = `${original.path}?ab=${experiment.name}_${variant.letter}`;
    return redirect(request, { from: path, to, status: 302 }, search);
  }
  const shown = experiments.show(request, experiment);
  return shown ? asTested(sendPath(visit, painters, shown.path), shown.cookie) : declinePrefetch(request);
}

export type SiteHandler = (context: Context<ServerEnv, '*'>) => Response | Promise<Response>;

/** Serves the live release of the host's country. */
export function siteHandler(services: Services): SiteHandler {
  const { workspace, releases, experiments, log, now } = services;
  const painters = {
    catalogue: new FilteredCatalogue(),
    timed: new TimedPages(),
    places: new LivePlaces(services),
  };

  return ({ req: request }) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return plain(405, 'Method not allowed', { Allow: 'GET, HEAD' });
    }
    const { code } = countryOfHost(workspace, request.header('Host'));
    const release = releases.of(code);
    if (!release) return plain(503, 'This site has not been published yet', { 'Retry-After': '30' });

    try {
      const visit = { request, url: new URL(request.url), country: code, release, now: now().getTime() };
      return serve(visit, painters, experiments);
    } catch (err) {
      log.error({ err }, 'page failed');
      return errorPage(request, release, 500);
    }
  };
}
