import type { ChatMessage } from '#src/contracts/chat.ts';
import type { Database } from '../db/tables.ts';
import type { PersonalData } from '../feature.ts';
import { entriesOf, messageIn, type LockedRoom } from './journal.ts';
import { deleteMessages } from './moderation.ts';
import { roomId } from './room-of.ts';

/** The rooms in which they have written, and as whom. */
async function seatsOf(db: Database, email: string): Promise<{ room: string; author: string }[]> {
  const attendees = await db
    .selectFrom('attendees')
    .select(['id', 'country', 'event_id'])
    .where('email', '=', email)
    .execute();
  const seats = [];
  for (const { id: author, country, event_id } of attendees) {
    const room = roomId(country, event_id);
    const written = entriesOf(db, room).select('id').where('author', '=', author).limit(1);
    if (await written.executeTakeFirst()) seats.push({ room, author });
  }
  return seats;
}

/** A room's entries have no gaps, so each copy of their messages is emptied and none is removed. */
async function forgetAuthor(room: LockedRoom, author: string): Promise<void> {
  const { db } = room;
  // Takes them off the screens that are open, and unpins.
  await deleteMessages(room, { author });
  const entries = entriesOf(db, room.id).select(['id', 'change']);
  const own = await entries.where('author', '=', author).execute();
  const pins = await entries.where('type', '=', 'settings').execute();
  const ownIds = new Set(own.map(({ id }) => id));

  for (const { id, change } of [...own, ...pins]) {
    const emptied = JSON.stringify(JSON.parse(change), (key, value: ChatMessage | null) =>
      (key === 'message' || key === 'pinned') && value && ownIds.has(value.id)
        ? { ...value, name: '', text: '' }
        : value,
    );
    await db
      .updateTable('chat_entries')
      .set({ change: emptied })
      .where('room', '=', room.id)
      .where('id', '=', id)
      .execute();
  }
  await db.deleteFrom('chat_mutes').where('room', '=', room.id).where('author', '=', author).execute();
}

export const chatMessages: PersonalData = {
  async find({ db }, email) {
    const messages = [];
    for (const { room, author } of await seatsOf(db, email)) {
      const entries = await entriesOf(db, room)
        .select('change')
        .where('author', '=', author)
        .orderBy('id')
        .execute();
      messages.push(...entries.map((entry) => ({ room, ...messageIn(entry) })));
    }
    return messages;
  },
  async erase({ db, chat }, email) {
    for (const { room, author } of await seatsOf(db, email))
      await chat.change(room, (locked) => forgetAuthor(locked, author));
  },
};

