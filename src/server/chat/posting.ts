import type { ChatMessage } from '#src/contracts/chat.ts';
import { chatName, hideAddresses, secondsToWait, type Pace } from '#src/domain/chat.ts';
import type { AttendeeRow } from '../events/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { append, findMessage, isMuted, type LockedRoom } from './journal.ts';

export const STAFF = 'staff';

const ATTENDEE_PACE: Pace = { messages: 5, seconds: 10 };
const LATELY: Pace = { messages: 1, seconds: 60 };

/**
 * Each message goes to every reader, so a room's total is what a server has to bear. The unconfirmed
 * attendees of one network share a part of it, since one script may be all of them. Someone who has not
 * written lately has higher limits, so that a flood leaves them room, even on its own network.
 */
const SHARED_PACES: Record<'again' | 'afresh', { room: Pace; network: Pace[] }> = {
  again: {
    room: { messages: 50, seconds: 1 },
    network: [
      { messages: 40, seconds: 1 },
      { messages: 300, seconds: 60 },
    ],
  },
  afresh: {
    room: { messages: 100, seconds: 1 },
    network: [
      { messages: 90, seconds: 1 },
      { messages: 600, seconds: 60 },
    ],
  },
};

interface Draft {
  text: string;
  idempotencyKey: string | undefined;
}

type Writer = Pick<AttendeeRow, 'id' | 'name' | 'network'>;

async function waitFor(
  { db, id, now }: LockedRoom,
  pace: Pace,
  among: { author?: string; network?: string } = {},
): Promise<number> {
  const filling = await db
    .selectFrom('chat_entries')
    .select('created_at')
    .where((entry) => entry.and({ ...among, room: id }))
    .orderBy('id', 'desc')
    .limit(1)
    .offset(pace.messages - 1)
    .executeTakeFirst();
  return secondsToWait(pace, filling?.created_at, now);
}

async function sharedWaits(room: LockedRoom, { id: author, network }: Writer): Promise<number[]> {
  const paces = SHARED_PACES[(await waitFor(room, LATELY, { author })) ? 'again' : 'afresh'];
  const ofNetwork = network ? paces.network.map((pace) => waitFor(room, pace, { network })) : [];
  return Promise.all([waitFor(room, paces.room), ...ofNetwork]);
}

async function enforceLimits(room: LockedRoom, writer: Writer): Promise<void> {
  const author = writer.id;
  if (await isMuted(room.db, room.id, author)) throw new Refusal('chatClosed');

  const { slowSeconds } = room.settings;
  const retryAfterSeconds = Math.max(
    slowSeconds && (await waitFor(room, { messages: 1, seconds: slowSeconds }, { author })),
    await waitFor(room, ATTENDEE_PACE, { author }),
    ...(await sharedWaits(room, writer)),
  );
  if (retryAfterSeconds) throw new Refusal('tooManyRequests', { retryAfterSeconds });
}

/** A repeat stores nothing and gives the first message, whatever the limits say by now. */
async function post(room: LockedRoom, writer: Writer, { text, idempotencyKey }: Draft): Promise<ChatMessage> {
  const { id: author, name, network } = writer;
  const first = idempotencyKey && (await findMessage(room, { author, idempotency_key: idempotencyKey }));
  if (first && first.text !== text) throw new Refusal('keyReused');
  if (first) return first;

  const message: ChatMessage = { id: room.lastId + 1, name, text, at: room.now.toISOString() };
  if (author === STAFF) message.isStaff = true;
  else await enforceLimits(room, writer);
  const source = { author, network, idempotency_key: idempotencyKey ?? null };
  await append(room, { type: 'message', message }, source);
  return message;
}

export function postAsAttendee(room: LockedRoom, attendee: Writer, draft: Draft): Promise<ChatMessage> {
  const writer = { ...attendee, name: chatName(attendee.name) };
  return post(room, writer, { ...draft, text: hideAddresses(draft.text) });
}

export function postAsStaff(room: LockedRoom, name: string, draft: Draft): Promise<ChatMessage> {
  return post(room, { id: STAFF, name, network: null }, draft);
}
