/** Serves a preview to whoever holds its link, on any of the server's hosts. */
import { statSync } from 'node:fs';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { PREVIEW_PATH, PREVIEW_SANDBOX } from '#src/contracts/preview.ts';
import type { Locale } from '#src/domain/countries.ts';
import { previewMessages } from '#src/i18n/messages/preview.ts';
import { INERT_FILE_POLICY } from '#src/routing/headers.ts';
import { catchUpToRead } from '../editing/journal.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { countryOfHost } from '../http/request.ts';
import type { Services } from '../services.ts';
import { gzipped } from '../site/compress.ts';
import { accepts, stream } from '../site/send-file.ts';
import { baseOf, liveLinks, momentOf, subjectOf } from './links.ts';
import type { PreviewLinkRow } from './tables.ts';

/** A page with no origin has no cache either, so each refresh asks for all of its files again. */
const REQUESTS_A_MINUTE = 3000;
const PAGES_A_MINUTE = 120;

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Robots-Tag': 'noindex, nofollow',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': INERT_FILE_POLICY,
  // To a page with no origin, its own files are another site's. The token is what guards them.
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  // The back office frames nothing without it.
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** The page can reach nothing but its own link: not the API, a tracker or an outside form service. */
function pageHeaders({ req }: Context, base: string, scripts = ''): Record<string, string> {
  const host = new URL(req.url).host.replace(/[^\w.:-]/g, '');
  const under = (path: string): string => `http://${host}${path} https://${host}${path}`;
  const own = under(`${base}/`);
  const policy = [
    `sandbox ${PREVIEW_SANDBOX}`,
    `default-src ${own} data:`,
    `script-src ${own} ${scripts}`,
    `style-src ${own} 'unsafe-inline'`,
    `form-action ${own}`,
    `frame-ancestors ${under('')}`,
    "frame-src 'none'; object-src 'none'; base-uri 'none'",
  ];
  return {
    ...HEADERS,
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': policy.join('; '),
  };
}

const NOTICES = {
  gone: [404, 'askAgain'],
  onlyPreview: [403, 'nothingSent'],
  busy: [429, 'wait'],
  notReady: [503, 'tryLater'],
} as const;

async function notice(
  context: Context,
  locale: Locale,
  title: keyof typeof NOTICES,
  base = PREVIEW_PATH,
): Promise<Response> {
  const [t, [status, text]] = [previewMessages(locale), NOTICES[title]];
  const page = await html`<!doctype html>
    <html lang="${locale}">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${t[title]}</title>
      <main
        style="max-width: 28rem; margin: 15vh auto; padding: 1rem; font: 1.1rem/1.5 system-ui, sans-serif"
      >
        <h1 style="line-height: 1.15">${t[title]}</h1>
        <p>${t[text]}</p>
        ${title === 'onlyPreview' && html`<a href="${base}">${t.back}</a>`}
      </main>
    </html>`;
  return new Response(String(page), { status, headers: pageHeaders(context, base) });
}

export function previewRoutes(services: Services): Hono<ServerEnv> {
  const { workspace, previewer, proxies, now, log } = services;
  const [requests, pages] = [new RateLimit(REQUESTS_A_MINUTE, 60), new RateLimit(PAGES_A_MINUTE, 60)];

  async function show(
    context: Context<ServerEnv, string>,
    link: PreviewLinkRow,
    path: string,
    search: string,
  ): Promise<Response | undefined> {
    const [base, subject] = [baseOf(link), subjectOf(link)];
    const redirect = (to: string): Response =>
      new Response(null, {
        status: 302,
        headers: { ...HEADERS, Location: to.startsWith('/') ? base + to + search : to },
      });
    // The link itself follows its entry to whatever address that has by now.
    if (!path) {
      const { path: own } = await previewer.ask('describe', subject);
      return own ? redirect(own) : undefined;
    }

    const drawn = await previewer.ask('draw', subject, path, {
      base,
      now: momentOf(link, now()),
      isChosen: Boolean(link.moment),
    });
    if (drawn === 'notReady') return undefined;
    if (drawn === 'notFound') return new Response(null, { status: 404, headers: HEADERS });
    if ('to' in drawn) return redirect(drawn.to);
    if ('file' in drawn)
      return stream(context.req, drawn.file, statSync(drawn.file).size, {
        ...HEADERS,
        'Content-Type': drawn.type,
      });

    const { status, type, text, policy } = drawn;
    const headers =
      type === 'text/html' ? pageHeaders(context, base, policy) : { ...HEADERS, 'Content-Type': type };
    if (!accepts(context.req, 'gzip')) return new Response(text, { status, headers });
    const body = new Uint8Array(await gzipped(Buffer.from(text)));
    return new Response(body, { status, headers: { ...headers, 'Content-Encoding': 'gzip' } });
  }

  return new Hono<ServerEnv>().all(`${PREVIEW_PATH}/:token{[\\w-]{43}}/*`, async (context) => {
    const { pathname, search } = new URL(context.req.url);
    const network = networkOf(proxies.callerOf(context).clientAddress);
    let { locale } = countryOfHost(workspace, context.req.header('Host'));
    if (!requests.allows(network)) return notice(context, locale, 'busy');

    try {
      const [link] = await liveLinks(services, { token: context.req.param('token') });
      const settings = link && workspace.countries[link.country];
      if (!link || !settings) return await notice(context, locale, 'gone');
      locale = settings.locale;

      const path = pathname.slice(baseOf(link).length);
      if ((context.req.method !== 'GET' && context.req.method !== 'HEAD') || path.startsWith('/api/'))
        return await notice(context, locale, 'onlyPreview', baseOf(link));
      if (!/^\/(_astro\/|brand-marks)/.test(path)) {
        if (!pages.allows(`${link.id} ${network}`)) return await notice(context, locale, 'busy');
        await catchUpToRead(services);
      }
      return (await show(context, link, path, search)) ?? (await notice(context, locale, 'notReady'));
    } catch (err) {
      log.error({ err }, 'preview failed');
      return notice(context, locale, 'notReady');
    }
  });
}
