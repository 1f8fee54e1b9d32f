import type { ChatMessage } from '#src/contracts/chat.ts';
import { chatName, hideAddresses, secondsToWait, type Pace } from '#src/domain/chat.ts';
import { Refusal } from '../http/refusal.ts';
import { append, entriesOf, messageIn, type LockedRoom } from './journal.ts';

export const STAFF = 'staff';

const ATTENDEE_PACE: Pace = { messages: 5, seconds: 10 };
/** Each message goes to every reader, so a room's total is what a server has to bear. */
const ROOM_PACE: Pace = { messages: 50, seconds: 1 };

interface Draft {
  text: string;
  idempotencyKey: string | undefined;
}

async function waitFor({ db, id, now }: LockedRoom, pace: Pace, author?: string): Promise<number> {
  const entries = entriesOf(db, id);
  const filling = await (author ? entries.where('author', '=', author) : entries)
    .select('created_at')
    .orderBy('id', 'desc')
    .limit(1)
    .offset(pace.messages - 1)
    .executeTakeFirst();
  return secondsToWait(pace, filling?.created_at, now);
}

async function enforceLimits(room: LockedRoom, author: string): Promise<void> {
  const mute = await room.db
    .selectFrom('chat_mutes')
    .select('author')
    .where('room', '=', room.id)
    .where('author', '=', author)
    .executeTakeFirst();
  if (mute) throw new Refusal('chatClosed');

  const { slowSeconds } = room.settings;
  const retryAfterSeconds = Math.max(
    slowSeconds && (await waitFor(room, { messages: 1, seconds: slowSeconds }, author)),
    await waitFor(room, ATTENDEE_PACE, author),
    await waitFor(room, ROOM_PACE),
  );
  if (retryAfterSeconds) throw new Refusal('tooManyRequests', { retryAfterSeconds });
}

/** A repeat stores nothing and gives the first message, whatever the limits say by now. */
async function post(
  room: LockedRoom,
  author: string,
  name: string,
  { text, idempotencyKey }: Draft,
): Promise<ChatMessage> {
  const first =
    idempotencyKey &&
    (await entriesOf(room.db, room.id)
      .select('change')
      .where('author', '=', author)
      .where('idempotency_key', '=', idempotencyKey)
      .executeTakeFirst());
  if (first && messageIn(first).text !== text) throw new Refusal('keyReused');
  if (first) return messageIn(first);

  const message: ChatMessage = { id: room.lastId + 1, name, text, at: room.now.toISOString() };
  if (author === STAFF) message.isStaff = true;
  else await enforceLimits(room, author);
  await append(room, { type: 'message', message }, { author, idempotency_key: idempotencyKey ?? null });
  return message;
}

export function postAsAttendee(
  room: LockedRoom,
  attendee: { id: string; name: string },
  draft: Draft,
): Promise<ChatMessage> {
  return post(room, attendee.id, chatName(attendee.name), { ...draft, text: hideAddresses(draft.text) });
}

export function postAsStaff(room: LockedRoom, name: string, draft: Draft): Promise<ChatMessage> {
  return post(room, STAFF, name, draft);
}
