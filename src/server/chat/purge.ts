/** Takes deleted messages out of the database: after a month, or at once when their author is erased. */
import type { ChatSettings } from '#src/contracts/chat.ts';
import { DELETED_MESSAGE_DAYS } from '#src/domain/chat.ts';
import type { Services } from '../services.ts';
import { entriesOf, type LockedRoom } from './journal.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Also empties the copies that were made when they were pinned. */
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
  const before = new Date(now().getTime() - DELETED_MESSAGE_DAYS * DAY_MS).toISOString();
  const rooms = await db
    .selectFrom('chat_entries')
    .select('room')
    .distinct()
    .where('deleted_at', '<', before)
    .execute();
  for (const { room } of rooms) await chat.change(room, (locked) => purgeDeleted(locked, { before }));
}
