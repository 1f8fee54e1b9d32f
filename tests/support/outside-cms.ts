import { inProcessCms } from '#src/server/cms/in-process.ts';
import { mockService } from './http.ts';

/**
 * An outside CMS on loopback that holds the school's Brazilian content. Each request goes through
 * `cms.behave({ url, response, usual })`, which returns JSON or bytes, or nothing to keep the response.
 */
export async function outsideCms(school) {
  const content = inProcessCms(school.workspace(), 'br');
  const cms = { requests: [], behave: ({ usual }) => usual() };

  const service = await mockService(async (request, response) => {
    const url = new URL(request.url, service.origin);
    cms.requests.push(new URL(url));
    const usual = async () => {
      const reply = await content(new Request(url));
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
