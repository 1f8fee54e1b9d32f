import { once } from 'node:events';
import { request } from 'node:http';
import { postAsStaff } from '#src/server/chat/posting.ts';
import { uniqueEmail } from './leads.ts';

/** One Brazilian event's chat, as its attendees, readers and staff reach it through a client. */
export function chatOf(client, slug) {
  const path = `/api/events/${slug}/chat`;
  const admin = (route, options) => client.admin('br', `/events/${slug}/chat${route}`, options);
  return {
    path,
    admin,
    announce: async (text) => (await admin('/messages', { json: { text } })).json().data,
    configure: (json) => admin('', { method: 'PATCH', json }),

    async register(name = 'Ana Lima') {
      const form = { name, email: uniqueEmail(), consent: 'on' };
      const reply = await client.send('br', `/api/events/${slug}/registrations`, { form });
      return reply.json().data.secret;
    },
    post: (secret, text, headers) =>
      client.send('br', path, { json: { text }, headers: { 'x-attendee': secret, ...headers } }),

    /** Resolves once the reader is up to date, which the number watching marks. */
    async read({ stream = 'chat', query = '', headers } = {}) {
      const host = `br.localhost:${client.port}`;
      const options = {
        host: '127.0.0.1',
        port: client.port,
        path: `/api/events/${slug}/${stream}${query}`,
        agent: false,
      };
      const [response] = await once(request({ ...options, headers: { host, ...headers } }).end(), 'response');
      if (response.statusCode !== 200) throw new Error(`The stream was refused with ${response.statusCode}`);
      const reader = readerOf(response);
      await reader.greeted;
      return reader;
    },
  };
}

function readerOf(response) {
  const { promise: greeted, resolve } = Promise.withResolvers();
  const events = [];
  const reader = {
    response,
    greeted,
    events,
    lastId: undefined,
    last: (type) => events.findLast((event) => event.type === type),
    messages: () => events.flatMap(({ message, messages }) => message ?? messages ?? []),
    texts: () => reader.messages().map(({ text }) => text),
    [Symbol.dispose]: () => response.destroy(),
  };
  let unfinished = '';
  response.setEncoding('utf8').on('data', (text) => {
    const frames = (unfinished + text).split('\n\n');
    unfinished = frames.pop();
    for (const frame of frames) {
      const [, id, data] = /^(?:id: (\d+)\n)?data: (.*)$/.exec(frame);
      reader.lastId = id ?? reader.lastId;
      events.push(JSON.parse(data));
    }
    if (reader.last('watching')) resolve();
  });
  return reader;
}

export const numbered = (count, from = 1) => Array.from({ length: count }, (_, index) => `#${from + index}`);

/** Many messages in one commit. */
export function fillRoom({ services }, eventId, texts) {
  return services.chat.change(`br:${eventId}`, async (room) => {
    for (const text of texts) await postAsStaff(room, 'Rita', { text });
  });
}

/** A headless browser's tabs are all visible. */
export const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
