import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { chatMessageSchema } from '#src/contracts/chat.ts';
import { line } from '#src/contracts/fields.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import { knownEventOf } from '../events/announced.ts';
import type { ServerEnv } from '../http/env.ts';
import { listReply, paging, readQuery, wholeNumber, yesOrNo } from '../http/query.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { noteInAudit } from '../staff/audit.ts';
import { readRoom } from './journal.ts';
import { listMessages, listMutes } from './listing.ts';
import { changeSettings, deleteMessages, mute } from './moderation.ts';
import { postAsStaff } from './posting.ts';
import { roomOf } from './room-of.ts';

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const settingsChange = v.strictObject({
  slowSeconds: v.optional(upTo(3600)),
  pinnedId: v.nullish(upTo(999_999_999)),
});
const staffMessage = v.object({ ...chatMessageSchema.entries, name: line(60) });
const messagesQuery = { ...paging, before: v.optional(wholeNumber), attendeeId: line(100) };

export function chatAdminRoutes(services: Services): Hono<ServerEnv> {
  const { chat, db } = services;
  const idOf = async (context: Context<ServerEnv>): Promise<string> => {
    const { room, occasion } = await roomOf(context, services, knownEventOf);
    noteInAudit(context, { subject: occasion.event.name });
    return room;
  };

  return new Hono<ServerEnv>()
    .basePath('/events/:slug/chat')
    .get('/', async (context) => {
      const room = await idOf(context);
      const { settings } = await readRoom(db, room);
      return context.json({ data: { ...settings, watching: await chat.watching(room) } });
    })
    .patch('/', async (context) => {
      const change = await readJson(context, settingsChange);
      const { pinnedId } = change;
      noteInAudit(context, {
        choice: pinnedId === undefined ? 'slowMode' : pinnedId === null ? 'unpin' : 'pin',
      });
      return context.json({
        data: await chat.change(await idOf(context), (room) => changeSettings(room, change)),
      });
    })

    .get('/messages', async (context) =>
      context.json(await listMessages(db, await idOf(context), readQuery(context, messagesQuery))),
    )
    .post('/messages', async (context) => {
      const { name, text } = await readJson(context, staffMessage);
      const signature = name || chatMessages(context.var.country.locale).staff;
      const draft = { text, idempotencyKey: idempotencyKey(context) };
      const data = await chat.change(await idOf(context), (room) => postAsStaff(room, signature, draft));
      return context.json({ data }, 201);
    })
    .delete('/messages/:id{[0-9]{1,9}}', async (context) => {
      const id = Number(context.req.param('id'));
      const deleted = await chat.change(await idOf(context), (room) => deleteMessages(room, { id }));
      return context.json({ data: { deleted } });
    })

    .get('/mutes', async (context) =>
      context.json(listReply(await listMutes(db, await idOf(context)), readQuery(context, paging))),
    )
    .put('/mutes/:attendeeId{[\\w-]+}', async (context) => {
      const author = context.req.param('attendeeId');
      const query = readQuery(context, { deleteMessages: v.optional(yesOrNo) });
      const deleted = await chat.change(await idOf(context), async (room) => {
        await mute(room, author);
        return query.deleteMessages ? deleteMessages(room, { author }) : 0;
      });
      return context.json({ data: { deleted } });
    })
    .delete('/mutes/:attendeeId{[\\w-]+}', async (context) => {
      await db
        .deleteFrom('chat_mutes')
        .where('room', '=', await idOf(context))
        .where('author', '=', context.req.param('attendeeId'))
        .execute();
      return context.body(null, 204);
    });
}
