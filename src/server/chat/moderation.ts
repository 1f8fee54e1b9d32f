import type { ChatMessage, ChatSettings } from '#src/contracts/chat.ts';
import { Refusal } from '../http/refusal.ts';
import { append, entriesOf, messageIn, type LockedRoom } from './journal.ts';
import { STAFF } from './posting.ts';

export interface SettingsChange {
  pinnedId?: number | null | undefined;
  slowSeconds?: number | undefined;
}

async function messageToPin({ db, id: room }: LockedRoom, id: number): Promise<ChatMessage> {
  const entry = await entriesOf(db, room)
    .select('change')
    .where('id', '=', id)
    .where('type', '=', 'message')
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!entry) throw Refusal.field('pinnedId', 'invalid');
  return messageIn(entry);
}

export async function changeSettings(
  room: LockedRoom,
  { pinnedId, slowSeconds = room.settings.slowSeconds }: SettingsChange,
): Promise<ChatSettings> {
  let { pinned } = room.settings;
  if (pinnedId !== undefined) pinned = pinnedId === null ? null : await messageToPin(room, pinnedId);
  await append(room, { type: 'settings', settings: { pinned, slowSeconds } });
  return room.settings;
}

/** The rows stay for moderators, until purge.ts takes them. Gives how many were still showing. */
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
  const written = await entriesOf(db, room)
    .select('change')
    .where('author', '=', author)
    .limit(1)
    .executeTakeFirst();
  if (!written || author === STAFF) throw new Refusal('notFound');
  await db
    .insertInto('chat_mutes')
    .values({ room, author, name: messageIn(written).name, created_at: now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
