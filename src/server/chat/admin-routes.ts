import type { Context } from 'hono';
import { moderationCalls, type Mute } from '#src/contracts/events-admin.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import { pageOf } from '../db/page.ts';
import type { Database } from '../db/tables.ts';
import { knownEventOf } from '../events/announced.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit, type ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { entriesOf, messageIn, readRoom } from './journal.ts';
import { changeSettings, deleteMessages, mute, unmute } from './moderation.ts';
import { postAsStaff, STAFF } from './posting.ts';
import { roomOf } from './routes.ts';

function listMutes(db: Database, room: string): Promise<Mute[]> {
  return db
    .selectFrom('chat_mutes')
    .select(['author as attendeeId', 'name', 'created_at as mutedAt'])
    .where('room', '=', room)
    .orderBy('created_at', 'desc')
    .orderBy('author')
    .execute();
}

export function chatAdminRoutes(services: Services): Answer[] {
  const { chat, db } = services;
  const idOf = async (context: Context<ServerEnv>): Promise<string> => {
    const { room, listing } = await roomOf(context, services, knownEventOf);
    noteInAudit(context, { subject: listing.event.name });
    return room;
  };

  return [
    answer(moderationCalls.room, async ({ context }) => {
      const room = await idOf(context);
      const { settings } = await readRoom(db, room);
      return { data: { ...settings, watching: await chat.watching(room) } };
    }),
    answer(moderationCalls.changeRoom, async ({ context, body }) => {
      const { pinnedId } = body;
      noteInAudit(context, {
        choice: pinnedId === undefined ? 'slowMode' : pinnedId === null ? 'unpin' : 'pin',
      });
      return { data: await chat.change(await idOf(context), (room) => changeSettings(room, body)) };
    }),

    // Moderators see each message's author, and the deleted ones too.
    answer(moderationCalls.messages, async ({ context, query: { before, attendeeId, ...page } }) => {
      const room = await idOf(context);
      let matching = entriesOf(db, room).where('type', '=', 'message');
      if (before !== undefined) matching = matching.where('id', '<', before);
      if (attendeeId) matching = matching.where('author', '=', attendeeId);

      const muted = new Set<string | null>((await listMutes(db, room)).map((mute) => mute.attendeeId));
      return pageOf(matching.selectAll().orderBy('id', 'desc'), page, (row) => ({
        ...messageIn(row),
        attendeeId: row.author === STAFF ? null : row.author,
        isMuted: muted.has(row.author),
        deletedAt: row.deleted_at,
      }));
    }),
    answer(moderationCalls.post, async ({ context, country, body: { name, text } }) => {
      const signature = name || chatMessages(country.locale).staff;
      const draft = { text, idempotencyKey: idempotencyKey(context) };
      const data = await chat.change(await idOf(context), (room) => postAsStaff(room, signature, draft));
      return { data };
    }),
    answer(moderationCalls.deleteMessage, async ({ context, params }) => {
      if (!/^\d{1,9}$/.test(params.id)) throw new Refusal('notFound');
      const id = Number(params.id);
      const deleted = await chat.change(await idOf(context), (room) => deleteMessages(room, { id }));
      return { data: { deleted } };
    }),

    answer(moderationCalls.mutes, async ({ context, query }) =>
      listReply(await listMutes(db, await idOf(context)), query),
    ),
    answer(moderationCalls.mute, async ({ context, query, params: { attendeeId: author } }) => {
      const deleted = await chat.change(await idOf(context), async (room) => {
        await mute(room, author);
        return query.deleteMessages ? deleteMessages(room, { author }) : 0;
      });
      return { data: { deleted } };
    }),
    answer(moderationCalls.unmute, async ({ context, params }) => {
      await unmute(db, await idOf(context), params.attendeeId);
    }),
  ];
}
