import { once } from 'node:events';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { useChatSchool } from '../support/chat-school.ts';
import { chatOf, numbered } from '../support/chat.ts';
import { clientOf } from '../support/http.ts';

const scene = useChatSchool();
const heartbeat = ({ services }) => services.jobs.run('chat heartbeat');

/** One more server on the school's database. */
async function secondServer(variables) {
  const { folder, environment } = scene.school;
  const workspace = openWorkspace(folder, { ...environment, ...variables });
  const server = await startServer(workspace, { port: 0, now: scene.now, log: createLog('silent') });
  return { ...server, room: chatOf(clientOf(server.port), scene.slug), [Symbol.asyncDispose]: server.stop };
}

test('anyone reads, also from a static host, and no proxy is to hold the stream back', async () => {
  const { room, school } = scene;
  const origin = school.url('br');
  using reader = await room.read({ headers: { origin } });
  expect(reader.response.headers).toMatchObject({
    'content-type': 'text/event-stream',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
    'x-content-type-options': 'nosniff',
    'access-control-allow-origin': origin,
  });
  await room.announce('Bem-vindos');
  await expect.poll(reader.texts).toEqual(['Bem-vindos']);

  expect((await school.send('br', room.path, { method: 'HEAD' })).status).toBe(200);
  expect((await school.send('br', `${room.path}?after=x`)).status).toBe(422);
  for (const slug of ['sem-chat', 'nada']) await expect(chatOf(school, slug).read()).rejects.toThrow('404');
});

test('messages sent together reach every reader once, in one order', async () => {
  const { room } = scene;
  const secrets = await Promise.all(numbered(10).map(() => room.register()));
  // More than are written to in one turn, and some arrive among the messages.
  const early = await Promise.all(numbered(220).map(() => room.read()));
  const posts = numbered(40).map((text, index) => room.post(secrets[index % 10], text));
  const late = await Promise.all(numbered(30).map(() => room.read()));
  const stored = (await Promise.all(posts)).map((reply) => reply.json().data).sort((a, b) => a.id - b.id);

  for (const each of [...early, ...late]) {
    using reader = each;
    await expect.poll(reader.messages).toEqual(stored);
  }
});

test('a reader resumes by id, and gets the recent history when new or too far behind', async () => {
  const { room } = scene;
  await scene.fill(numbered(400));
  const textsFor = async (options) => {
    using reader = await room.read(options);
    return reader.texts();
  };
  expect(await textsFor({ query: '?after=400' })).toEqual([]);
  expect(await textsFor({ query: '?after=100' })).toEqual(numbered(300, 101));
  expect(await textsFor({ query: '?after=100', headers: { 'last-event-id': '398' } })).toEqual([
    '#399',
    '#400',
  ]);
  expect(await textsFor()).toEqual(numbered(50, 351));
  for (const query of ['?after=99', '?after=401'])
    expect(await textsFor({ query })).toEqual(numbered(150, 251));
});

test('a stop closes the streams, even a stalled one, and readers resume after it', async () => {
  const { room } = scene;
  await room.announce('Antes');
  using reader = await room.read();
  using stalled = await room.read();
  stalled.response.pause();

  // Else they would be cut off only when the ten seconds of grace are over.
  const stopping = scene.school.stop();
  await expect.poll(() => reader.response.closed, { timeout: 5000 }).toBe(true);
  await stopping;
  await scene.restart();
  await room.announce('Depois');
  using resumed = await room.read({ query: `?after=${reader.lastId}` });
  expect([...reader.texts(), ...resumed.texts()]).toEqual(['Antes', 'Depois']);
});

test('a stalled reader is dropped, and the others lose nothing', async () => {
  const { room } = scene;
  using reader = await room.read();
  using stalled = await room.read();
  stalled.response.socket.pause();

  // The system's own buffers take some megabytes first.
  let sent = 0;
  while ((await room.admin('')).json().data.watching === 2) {
    expect(sent).toBeLessThan(1000);
    await scene.fill(['a'.repeat(100_000)]);
    sent++;
    await expect.poll(() => reader.lastId, { interval: 1 }).toBe(String(sent));
  }
  await room.announce('Fim');
  await expect.poll(() => reader.texts().length).toBe(sent + 1);
  stalled.response.socket.resume();
  await once(stalled.response, 'close');
  expect(stalled.texts()).not.toContain('Fim');
});

test('streams past the limit are refused, and the rest of the API still answers', async () => {
  await using small = await secondServer({ MAX_CHAT_STREAMS: '1' });
  using reader = await small.room.read();
  await expect(small.room.read()).rejects.toThrow('429');
  await small.room.announce('Oi');
  await expect.poll(reader.texts).toEqual(['Oi']);
});

describe('two servers', () => {
  test('keep one order and one limit', async () => {
    await using other = await secondServer();
    const rooms = [scene.room, other.room];
    const secret = await scene.room.register();
    using here = await scene.room.read();
    using there = await other.room.read();

    const replies = await Promise.all(numbered(12).map((text, index) => rooms[index % 2].post(secret, text)));
    expect(replies.filter(({ status }) => status === 201)).toHaveLength(5);
    await Promise.all(numbered(30).map((text, index) => rooms[index % 2].announce(text)));
    for (const server of [scene.server, other]) await heartbeat(server);
    await expect.poll(() => here.messages().map(({ id }) => `#${id}`)).toEqual(numbered(35));
    await expect.poll(there.messages).toEqual(here.messages());
  });

  test('add up the number watching, and forget a server that has gone silent', async () => {
    await using other = await secondServer();
    using here = await scene.room.read();
    using there = await other.room.read();
    await other.room.read();
    expect(there.last('watching').count).toBe(1);

    for (const server of [other, scene.server, scene.server]) await heartbeat(server);
    await expect.poll(() => here.last('watching').count).toBe(3);
    scene.pass(31);
    for (const server of [scene.server, scene.server]) await heartbeat(server);
    await expect.poll(() => here.last('watching').count).toBe(1);
  });

  test('on PostgreSQL, hear of each other at once, and catch up after a dropped connection', async ({
    skip,
  }) => {
    skip(!scene.school.environment.DATABASE_URL);
    await using other = await secondServer();
    // So that only a notification can bring the news.
    await other.services.jobs.stop();
    using there = await other.room.read();
    const { db } = scene.server.services;
    const listeners = sql`from pg_stat_activity where datname = current_database() and query like 'listen %'`;
    await expect.poll(async () => (await sql`select pid ${listeners}`.execute(db)).rows).toHaveLength(2);

    await scene.room.announce('Antes');
    await expect.poll(there.texts).toEqual(['Antes']);
    await sql`select pg_terminate_backend(pid, 5000) ${listeners}`.execute(db);
    await scene.room.announce('Durante');
    await expect.poll(there.texts, { timeout: 10_000 }).toEqual(['Antes', 'Durante']);
    await scene.room.announce('Depois');
    await expect.poll(there.texts).toEqual(['Antes', 'Durante', 'Depois']);
  });
});
