import { join } from 'node:path';
import { Hono } from 'hono';
import { saleReply } from '#src/server/cms/campaign-replies.ts';
import { cms as projection } from '#src/server/cms/feature.ts';
import { mockService } from './http.ts';

/** The school's own /api/cms, with the list of sales that only an outside CMS has. */
async function contentOf(school) {
  const snapshot = await school.snapshot('br');
  const { paths, countries } = school.workspace();
  const mediaFile = (_, name) => ({ path: join(paths.mediaCache, name), type: 'application/octet-stream' });
  const sales = snapshot.sales.map((sale) => ({ ...saleReply(sale, snapshot), prizes: sale.prizes }));
  return new Hono({ strict: false })
    .use((context, next) => (context.set('country', countries.br), next()))
    .get('/api/cms/public/v2/sales', (context) =>
      context.json({ data: sales, meta: { total: sales.length } }),
    )
    .route(
      '/',
      projection.routes({
        content: { of: async () => snapshot, mediaFile },
        now: () => new Date(),
        workspace: school.workspace(),
      }),
    );
}

/**
 * An outside CMS on loopback that holds the school's Brazilian content. Each request goes through
 * `cms.behave({ url, response, usual })`, which returns JSON or bytes, or nothing to keep the response.
 */
export async function outsideCms(school) {
  const content = await contentOf(school);
  const cms = { requests: [], behave: ({ usual }) => usual() };

  const service = await mockService(async (request, response) => {
    const url = new URL(request.url, service.origin);
    cms.requests.push(new URL(url));
    const usual = async () => {
      const reply = await content.fetch(new Request(url));
      return url.pathname.includes('/files/') ? reply.bytes() : reply.json();
    };
    const body = await cms.behave({ url, response, usual });
    if (body === undefined) return;
    if (body instanceof Uint8Array) response.end(body);
    else response.setHeader('Content-Type', 'application/json').end(JSON.stringify(body));
  });
  return Object.assign(cms, service);
}

/** Behaves as usual, except on addresses that contain `part`. */
export const on = (part, behave) => (call) => (call.url.href.includes(part) ? behave(call) : call.usual());

/** Lays fields over the usual reply's item, or over the first of its list. */
export const withFields =
  (fields) =>
  async ({ usual }) => {
    const body = await usual();
    Object.assign([body.data].flat()[0] ?? {}, fields);
    return body;
  };
