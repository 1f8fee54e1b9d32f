import * as v from 'valibot';
import { followBroadcast, followChat, postToChat } from '#src/contracts/chat.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { eventStateAt } from '#src/domain/event-status.ts';
import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context, MiddlewareHandler } from 'hono';
import type { CountryCode } from '#src/domain/countries.ts';
import { attendeeBySecret } from '../events/attendee.ts';
import { listingOf, type Listing } from '../events/listing.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Services } from '../services.ts';
import { postAsAttendee } from './posting.ts';

/** A room goes by its event's id, so it outlives a change of slug. Each country has its own. */
export function roomId(country: CountryCode, eventId: number): string {
  return `${country}:${eventId}`;
}

/** The room of the event that the route's `slug` names. */
export async function roomOf(
  context: Context<ServerEnv>,
  services: Services,
  find = listingOf,
): Promise<{ room: string; listing: Listing }> {
  const listing = await find(context, services);
  const { country, event } = listing;
  if (!event.chat) throw new Refusal('notFound');
  return { room: roomId(country.code, event.id), listing };
}

// A stream is written straight to Node's response, with no web stream and no promise for each write.

const STREAM_HEADERS = {
  'Content-Type': 'text/event-stream',
  // These ask a proxy to pass each event on at once, neither compressed nor buffered.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

function openStream({ env: { outgoing }, res }: Context<ServerEnv>): ServerResponse {
  // Unchunked, a batch goes to every socket as the same bytes. The body ends with the connection.
  outgoing.useChunkedEncodingByDefault = false;
  return outgoing.setHeaders(res.headers).writeHead(200, STREAM_HEADERS);
}

/** Goes outside all other middleware: the adapter would try to send any copy that they made of the response. */
export const leaveStreamsAlone: MiddlewareHandler<ServerEnv> = async (context, next) => {
  await next();
  if (!context.env.outgoing.headersSent) return;
  context.res = undefined;
  context.res = RESPONSE_ALREADY_SENT;
};

const following = v.object({
  after: v.optional(wholeNumber),
  /** Not their secret, since proxies log addresses. All that it can do is count them as present. */
  attendee: v.optional(v.pipe(v.string(), v.uuid())),
});

export function chatRoutes(services: Services): Answer[] {
  const { chat, now } = services;
  const follow = async (
    context: Context<ServerEnv>,
    listing: Listing,
    withMessages: boolean,
  ): Promise<Response> => {
    const { after, attendee } = parseOrRefuse(following, {
      // A browser sends the header only when it reconnects by itself.
      after: context.req.header('Last-Event-ID') || context.req.query('after') || undefined,
      attendee: context.req.query('attendee') || undefined,
    });
    const open = (): ServerResponse => {
      const stream = openStream(context);
      if (attendee && !stream.destroyed) services.presence.note(listing, attendee, stream);
      return stream;
    };
    if (context.req.method !== 'HEAD')
      await chat.join(roomId(listing.country.code, listing.event.id), { withMessages, after }, open);
    return context.body(null, 200, STREAM_HEADERS);
  };

  return [
    answer(followChat, async ({ context }) =>
      follow(context, (await roomOf(context, services)).listing, true),
    ),
    answer(followBroadcast, async ({ context }) =>
      follow(context, await listingOf(context, services), false),
    ),

    answer(postToChat, async ({ context, body: { text } }) => {
      const { room, listing } = await roomOf(context, services);
      const attendee = await attendeeBySecret(context, services, listing);
      if (attendee?.status !== 'registered') throw new Refusal('notRegistered');
      // Nobody moderates an old room, and its page stays public.
      if (eventStateAt(listing.event.topics, now().getTime()).status === 'ended')
        throw new Refusal('chatClosed');
      const draft = { text, idempotencyKey: idempotencyKey(context) };
      const data = await chat.change(room, (locked) => postAsAttendee(locked, attendee, draft));
      return { data };
    }),
  ];
}
