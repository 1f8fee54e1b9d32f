import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { useChatSchool } from '../support/chat-school.ts';
import { chatOf, numbered } from '../support/chat.ts';

const scene = useChatSchool();
const statusesOf = (replies) => replies.map(({ status }) => status).sort();

describe('attendees', () => {
  test('only those registered for this event write, until it has ended', async () => {
    const { room, school } = scene;
    const secret = await room.register();
    const stranger = await chatOf(school, 'sem-chat').register();
    for (const other of ['', 'made-up', stranger]) {
      expect((await room.post(other, 'Oi')).json().error.code).toBe('notRegistered');
    }
    expect((await room.post(secret, 'Oi')).status).toBe(201);
    expect((await chatOf(school, 'sem-chat').post(stranger, 'Oi')).status).toBe(404);

    scene.pass(30 * 3600 + 1);
    expect((await room.post(secret, 'Alguém aí?')).status).toBe(403);
    using reader = await room.read();
    expect(reader.texts()).toEqual(['Oi']);
  });

  test('text stays text on one line, and an empty or long one is refused', async () => {
    const { room } = scene;
    const secret = await room.register();
    using reader = await room.read();
    for (const text of ['', ' \n ', '\u200b\u2060', 'a'.repeat(501), 7]) {
      const reply = await room.post(secret, text);
      expect([reply.status, Object.keys(reply.json().error.fields)]).toEqual([422, ['text']]);
    }
    await room.post(secret, ' Olá\n\ndata: {"type":"deleted"}\r\n\0<b>ação</b> 👩‍💻 ');
    await room.post(secret, 'é'.repeat(500));
    await expect.poll(reader.texts).toEqual(['Olá data: {"type":"deleted"} <b>ação</b> 👩‍💻', 'é'.repeat(500)]);
  });

  test('no address or attendee id reaches a reader', async () => {
    const { room } = scene;
    using reader = await room.read();
    await room.post(
      await room.register('ana.lima@example.com'),
      'Mandem para ana.lima@example.com, por favor',
    );
    await expect
      .poll(reader.messages)
      .toEqual([
        { id: 1, name: 'ana.lima', text: 'Mandem para •••@•••, por favor', at: scene.now().toISOString() },
      ]);
  });

  test('a repeat is one message, and a key is its sender’s own', async () => {
    const { room } = scene;
    const [ana, bia] = [await room.register(), await room.register()];
    const key = { 'idempotency-key': 'k' };
    const replies = await Promise.all(numbered(8).map(() => room.post(ana, 'Oi', key)));
    expect(replies.map((reply) => reply.json().data.id)).toEqual(Array(8).fill(1));
    expect((await room.post(ana, 'Outra', key)).status).toBe(409);
    expect((await room.post(bia, 'Oi', key)).json().data.id).toBe(2);
  });

  test('one of them sends five in ten seconds', async () => {
    const { room } = scene;
    const secret = await room.register();
    const replies = await Promise.all(numbered(7).map((text) => room.post(secret, text)));
    expect(statusesOf(replies)).toEqual([201, 201, 201, 201, 201, 429, 429]);
    scene.pass(4);
    expect((await room.post(secret, 'Oi')).headers['retry-after']).toBe('6');
    expect((await room.post(await room.register(), 'Oi')).status).toBe(201);
    scene.pass(6);
    expect((await room.post(secret, 'Oi')).status).toBe(201);
  });

  test('a room takes fifty a second', async () => {
    const secret = await scene.room.register();
    await scene.fill(numbered(49));
    expect((await scene.room.post(secret, 'Oi')).status).toBe(201);
    expect((await scene.room.post(secret, 'Oi')).headers['retry-after']).toBe('1');
    scene.pass(1);
    expect((await scene.room.post(secret, 'Oi')).status).toBe(201);
  });

  test('setting back a fast clock freezes nobody, and the limits hold again at once', async () => {
    const { room } = scene;
    const secret = await room.register();
    const burst = async () =>
      statusesOf(await Promise.all(numbered(6).map((text) => room.post(secret, text))));
    scene.pass(3600);
    await burst();
    await scene.fill(numbered(50));
    scene.pass(-3600);
    expect(await burst()).toEqual([201, 201, 201, 201, 201, 429]);
  });

  test('a message that cannot be stored is neither acknowledged nor sent out', async () => {
    const { room, server, school } = scene;
    const secret = await room.register();
    using reader = await room.read();
    await sql`alter table chat_rooms rename to away`.execute(server.services.db);
    expect((await room.post(secret, 'Perdida')).status).toBe(500);
    await sql`alter table away rename to chat_rooms`.execute(server.services.db);
    await room.post(secret, 'Salva');
    await expect.poll(reader.texts).toEqual(['Salva']);
    expect(school.logLines.join()).not.toMatch(new RegExp(`Perdida|Salva|${secret}`));
  });
});

describe('staff', () => {
  test('need the token', async () => {
    const reply = await scene.school.send('br', `/api/admin/events/${scene.slug}/chat/messages`);
    expect(reply.status).toBe(401);
  });

  test('set slow mode, which binds attendees only', async () => {
    const { room } = scene;
    const secret = await room.register();
    using reader = await room.read();
    for (const json of [{ slowSeconds: -1 }, { slowSeconds: '30' }, { slow: 30 }]) {
      expect((await room.configure(json)).status).toBe(422);
    }
    await room.configure({ slowSeconds: 30 });
    await expect.poll(() => reader.last('settings')?.settings.slowSeconds).toBe(30);

    expect((await room.post(secret, 'Um')).status).toBe(201);
    scene.pass(12);
    expect((await room.post(secret, 'Dois')).headers['retry-after']).toBe('18');
    for (const text of ['A', 'B']) expect(await room.announce(text)).toMatchObject({ isStaff: true });
    await room.configure({ slowSeconds: 0 });
    expect((await room.post(secret, 'Dois')).status).toBe(201);
  });

  test('pin a message, which outlasts the history and a restart', async () => {
    const { room } = scene;
    const pinned = await room.announce('Material da aula');
    expect((await room.configure({ pinnedId: 99 })).status).toBe(422);
    await room.configure({ pinnedId: pinned.id });
    await room.configure({ slowSeconds: 5 });
    await scene.fill(numbered(400));
    await scene.restart();

    using reader = await room.read();
    expect(reader.last('history').settings).toEqual({ pinned, slowSeconds: 5 });
    await room.configure({ pinnedId: null });
    expect((await room.admin('')).json().data).toEqual({ pinned: null, slowSeconds: 5, watching: 1 });
  });

  test('delete a message, and nobody gets it again, even as a pin', async () => {
    const { room } = scene;
    using present = await room.read();
    const { id } = await room.announce('Ofensa');
    await room.configure({ pinnedId: id });
    const remove = async () =>
      (await room.admin(`/messages/${id}`, { method: 'DELETE' })).json().data.deleted;
    expect([await remove(), await remove()]).toEqual([1, 0]);
    await expect.poll(() => present.last('settings')?.settings.pinned).toBeNull();
    expect(present.last('deleted').ids).toEqual([id]);

    for (const step of [() => undefined, scene.restart]) {
      await step();
      using arriving = await room.read();
      using returning = await room.read({ query: '?after=0' });
      expect(JSON.stringify([arriving.events, returning.events])).not.toContain('Ofensa');
    }
  });

  test('can read a deleted message for 30 days, and then it is gone, as a pin too', async () => {
    const { room, server } = scene;
    const { id } = await room.announce('Calúnia');
    await room.announce('Fica');
    await room.configure({ pinnedId: id });
    await room.admin(`/messages/${id}`, { method: 'DELETE' });
    const storedAfter = async (days) => {
      scene.pass(days * 86_400);
      await server.services.jobs.run('chat purge');
      return JSON.stringify(await server.services.db.selectFrom('chat_entries').selectAll().execute());
    };
    expect(await storedAfter(29)).toContain('Calúnia');
    expect(await storedAfter(2)).not.toContain('Calúnia');
    using reader = await room.read();
    expect(reader.texts()).toEqual(['Fica']);
  });

  test('page through messages, mute an author with all they wrote, and lift it', async () => {
    const { room } = scene;
    const [ana, beto] = [await room.register(), await room.register('Beto Reis')];
    await room.post(ana, 'Pergunta');
    for (const text of ['Spam 1', 'Spam 2']) await room.post(beto, text);
    const list = async (query) => (await room.admin(`/messages?${query}`)).json();
    const { data, meta } = await list('limit=1&offset=1');
    expect([data[0].text, meta.total]).toEqual(['Spam 1', 3]);
    expect((await list('before=2')).data).toMatchObject([
      { text: 'Pergunta', isMuted: false, deletedAt: null },
    ]);

    const { attendeeId } = data[0];
    expect((await room.admin('/mutes/nobody', { method: 'PUT' })).status).toBe(404);
    await room.admin(`/mutes/${attendeeId}?deleteMessages=true`, { method: 'PUT' });
    expect((await room.post(beto, 'Spam 3')).status).toBe(403);
    expect((await room.admin('/mutes')).json().data).toMatchObject([{ attendeeId, name: 'Beto R.' }]);
    const marks = { isMuted: true, deletedAt: scene.now().toISOString() };
    expect((await list(`attendeeId=${attendeeId}`)).data).toMatchObject([marks, marks]);

    await room.admin(`/mutes/${attendeeId}`, { method: 'DELETE' });
    await room.post(beto, 'Desculpem');
    using reader = await room.read();
    expect(reader.texts()).toEqual(['Pergunta', 'Desculpem']);
  });
});
