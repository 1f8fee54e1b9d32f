import * as v from 'valibot';
import { followChat, postToChat } from '#src/contracts/chat.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { eventStateAt } from '#src/domain/event-status.ts';
import { attendeeBySecret } from '../events/attendee.ts';
import { answer, type Answer } from '../http/answer.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Services } from '../services.ts';
import { postAsAttendee } from './posting.ts';
import { roomOf } from './room-of.ts';
import { openStream, STREAM_HEADERS } from './stream.ts';

const resumption = v.object({ after: v.optional(wholeNumber) });

export function chatRoutes(services: Services): Answer[] {
  const { chat, now } = services;
  return [
    answer(followChat, async ({ context }) => {
      const { room } = await roomOf(context, services);
      // A browser sends the header only when it reconnects by itself.
      const { after } = parseOrRefuse(resumption, {
        after: context.req.header('Last-Event-ID') || context.req.query('after') || undefined,
      });
      if (context.req.method !== 'HEAD') await chat.join(room, after, () => openStream(context));
      return context.body(null, 200, STREAM_HEADERS);
    }),

    answer(postToChat, async ({ context, body: { text } }) => {
      const { room, occasion } = await roomOf(context, services);
      const attendee = await attendeeBySecret(context, services, occasion);
      if (attendee?.status !== 'registered') throw new Refusal('notRegistered');
      // Nobody moderates an old room, and its page stays public.
      if (eventStateAt(occasion.event.topics, now().getTime()).status === 'ended')
        throw new Refusal('chatClosed');
      const draft = { text, idempotencyKey: idempotencyKey(context) };
      const data = await chat.change(room, (locked) => postAsAttendee(locked, attendee, draft));
      return { data };
    }),
  ];
}
