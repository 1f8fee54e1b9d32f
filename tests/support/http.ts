import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const ADMIN_TOKEN = 'token-of-the-tests';

/** Talks to a Vereda on loopback. Not fetch, which can neither set Host nor show compressed bytes. */
export function clientOf(port) {
  async function send(country, path, { method, headers = {}, form, json, body } = {}) {
    const payload = form ? String(new URLSearchParams(form)) : json ? JSON.stringify(json) : body;
    const type = form ? 'application/x-www-form-urlencoded' : json && 'application/json';
    const outgoing = request({
      host: '127.0.0.1',
      port,
      path,
      method: method ?? (payload === undefined ? 'GET' : 'POST'),
      headers: {
        host: `${country}.localhost:${port}`,
        ...(type && { 'content-type': type, accept: 'application/json' }),
        ...headers,
      },
    });
    const [response] = await once(outgoing.end(payload), 'response');
    const bytes = await buffer(response);
    const text = bytes.toString();
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes,
      text,
      json: () => JSON.parse(text),
    };
  }

  const admin = (country, path, options = {}) =>
    send(country, `/api/admin${path}`, {
      ...options,
      headers: { ...options.headers, authorization: `Bearer ${ADMIN_TOKEN}` },
    });

  return {
    port,
    send,
    admin,
    url: (country, path = '') => `http://${country}.localhost:${port}${path}`,
    leadsOf: async (email) => (await admin('mx', `/leads?email=${encodeURIComponent(email)}`)).json().data,
  };
}

/** An outside service on loopback. `answer` takes Node's request and response. */
export async function mockService(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
