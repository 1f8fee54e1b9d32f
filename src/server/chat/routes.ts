import { Hono } from 'hono';
import * as v from 'valibot';
import { chatMessageSchema, chatPath, type ChatMessageReply } from '#src/contracts/chat.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { eventStateAt } from '#src/domain/event-status.ts';
import { attendeeBySecret } from '../events/attendee.ts';
import type { ServerEnv } from '../http/env.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { postAsAttendee } from './posting.ts';
import { roomOf } from './room-of.ts';
import { openStream, STREAM_HEADERS } from './stream.ts';

export const CHAT_ROUTE = chatPath(':slug');

const resumption = v.object({ after: v.optional(wholeNumber) });

export function chatRoutes(services: Services): Hono<ServerEnv> {
  const { chat, now } = services;
  return new Hono<ServerEnv>()
    .get(CHAT_ROUTE, async (context) => {
      const { room } = await roomOf(context, services);
      // A browser sends the header only when it reconnects by itself.
      const { after } = parseOrRefuse(resumption, {
        after: context.req.header('Last-Event-ID') || context.req.query('after') || undefined,
      });
      if (context.req.method !== 'HEAD') await chat.join(room, after, () => openStream(context));
      return context.body(null, 200, STREAM_HEADERS);
    })

    .post(CHAT_ROUTE, async (context) => {
      const { room, occasion } = await roomOf(context, services);
      const attendee = await attendeeBySecret(context, services, occasion);
      if (attendee?.status !== 'registered') throw new Refusal('notRegistered');
      // Nobody moderates an old room, and its page stays public.
      if (eventStateAt(occasion.event.topics, now().getTime()).status === 'ended')
        throw new Refusal('chatClosed');
      const { text } = await readJson(context, chatMessageSchema);
      const draft = { text, idempotencyKey: idempotencyKey(context) };
      const data = await chat.change(room, (locked) => postAsAttendee(locked, attendee, draft));
      return context.json<ChatMessageReply>({ data }, 201);
    });
}
