import type { Context } from 'hono';
import { moderationCalls } from '#src/contracts/events-admin.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import { knownEventOf } from '../events/announced.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit, type ServerEnv } from '../http/env.ts';
import { listReply } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Services } from '../services.ts';
import { readRoom } from './journal.ts';
import { listMessages, listMutes } from './listing.ts';
import { changeSettings, deleteMessages, mute } from './moderation.ts';
import { postAsStaff } from './posting.ts';
import { roomOf } from './room-of.ts';

export function chatAdminRoutes(services: Services): Answer[] {
  const { chat, db } = services;
  const idOf = async (context: Context<ServerEnv>): Promise<string> => {
    const { room, occasion } = await roomOf(context, services, knownEventOf);
    noteInAudit(context, { subject: occasion.event.name });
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

    answer(
      moderationCalls.messages,
      async ({ context, query }) => await listMessages(db, await idOf(context), query),
    ),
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
      await db
        .deleteFrom('chat_mutes')
        .where('room', '=', await idOf(context))
        .where('author', '=', params.attendeeId)
        .execute();
    }),
  ];
}
