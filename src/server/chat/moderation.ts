import { subHours } from 'date-fns/subHours';
import type { BodyOf } from '#src/contracts/call.ts';
import type { ChatMessage, ChatSettings } from '#src/contracts/chat.ts';
import type { moderationCalls } from '#src/contracts/events-admin.ts';
import { DELETED_MESSAGE_DAYS } from '#src/domain/chat.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { append, entriesOf, findMessage, type LockedRoom } from './journal.ts';
import { STAFF } from './posting.ts';

async function messageToPin(room: LockedRoom, id: number): Promise<ChatMessage> {
  const message = await findMessage(room, { id, deleted_at: null });
  if (!message) throw Refusal.field('pinnedId', 'invalid');
  return message;
}

export async function changeSettings(
  room: LockedRoom,
  { pinnedId, slowSeconds = room.settings.slowSeconds }: BodyOf<typeof moderationCalls.changeRoom>,
): Promise<ChatSettings> {
  let { pinned } = room.settings;
  if (pinnedId !== undefined) pinned = pinnedId === null ? null : await messageToPin(room, pinnedId);
  await append(room, { type: 'settings', settings: { ...room.settings, pinned, slowSeconds } });
  return room.settings;
}

/** The rows stay for moderators, until they are purged. Gives how many were still showing. */
export async function deleteMessages(
  room: LockedRoom,
  match: { id: number } | { author: string },
): Promise<number> {
  const rows = await room.db
    .updateTable('chat_entries')
    .set({ deleted_at: room.now.toISOString() })
    .where((entry) => entry.and({ ...match, room: room.id, type: 'message' }))
    .where('deleted_at', 'is', null)
    .returning('id')
    .execute();
  const ids = rows.map(({ id }) => id);
  if (ids.length) await append(room, { type: 'deleted', ids });
  if (ids.some((id) => id === room.settings.pinned?.id)) await changeSettings(room, { pinnedId: null });
  return ids.length;
}

export async function mute({ db, id: room, now }: LockedRoom, author: string): Promise<void> {
  const written = await findMessage({ db, id: room }, { author });
  if (!written || author === STAFF) throw new Refusal('notFound');
  await db
    .insertInto('chat_mutes')
    .values({ room, author, name: written.name, created_at: now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unmute(db: Database, room: string, author: string): Promise<void> {
  await db.deleteFrom('chat_mutes').where('room', '=', room).where('author', '=', author).execute();
}

/** Takes deleted messages out of the database, and out of the copies that were made when they were pinned. */
export async function purgeDeleted(
  { db, id: room }: LockedRoom,
  which: { author: string } | { before: string },
): Promise<void> {
  const deleted = db.deleteFrom('chat_entries').where('room', '=', room).where('deleted_at', 'is not', null);
  const chosen =
    'author' in which
      ? deleted.where('author', '=', which.author)
      : deleted.where('deleted_at', '<', which.before);
  const purged = new Set((await chosen.returning('id').execute()).map(({ id }) => id));

  const pins = await entriesOf(db, room).select(['id', 'change']).where('type', '=', 'settings').execute();
  for (const { id, change } of pins) {
    const { settings } = JSON.parse(change) as { settings: ChatSettings };
    if (!settings.pinned || !purged.has(settings.pinned.id)) continue;
    await db
      .updateTable('chat_entries')
      .set({ change: JSON.stringify({ type: 'settings', settings: { ...settings, pinned: null } }) })
      .where((entry) => entry.and({ room, id }))
      .execute();
  }
}

export async function purgeOldDeletions({ db, chat, now }: Services): Promise<void> {
  const before = subHours(now(), 24 * DELETED_MESSAGE_DAYS).toISOString();
  const rooms = await db
    .selectFrom('chat_entries')
    .select('room')
    .distinct()
    .where('deleted_at', '<', before)
    .execute();
  for (const { room } of rooms) await chat.change(room, (locked) => purgeDeleted(locked, { before }));
}
