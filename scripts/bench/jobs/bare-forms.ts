/** The least that can do the same jobs: HTML forms with no picture, style sheet or script. */
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const field = (name: string): string => `<p><label>${name} <input name="${name}" required></label>`;
const form = (action: string, more = ''): string =>
  `<form method="post" action="${action}">${['name', 'email', 'phone'].map(field).join('')}${more}<p><button type="submit">Send</button></form>`;

const PAGES: Partial<Record<string, string>> = {
  '/campaign': `<h1>A campaign</h1><p><a href="#lead">Ask</a><p><a href="/checkout">Buy</a><div id="lead">${form('/leads')}</div>`,
  '/checkout': form('/orders', '<p><label><input type="checkbox" name="consent" required> I agree</label>'),
  '/leads': '<h1>Thank you</h1>',
  '/pay': '<form method="post"><button name="outcome">Pay</button></form>',
};

/** Each form that is sent is flushed to `file` before it is answered. */
export async function serveBareForms(file: string): Promise<{ port: number } & Disposable> {
  const server = createServer((request, response) => {
    const [path = ''] = request.url?.split('?') ?? [];
    void text(request).then((body) => {
      if (body) appendFileSync(file, `${body}\n`, { flush: true });
      if (path === '/orders') return response.writeHead(303, { Location: '/pay' }).end();
      return response
        .writeHead(PAGES[path] ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8' })
        .end(
          `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Bare</title><main>${PAGES[path] ?? ''}</main>`,
        );
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, [Symbol.dispose]: () => void server.close() };
}
