import { HEARTBEAT_MS } from '#src/domain/chat.ts';
import type { Database } from '../db/tables.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { chatAdminRoutes } from './admin-routes.ts';
import { Chat } from './chat.ts';
import { entriesOf, findMessage, isMuted, messageIn, type LockedRoom } from './journal.ts';
import { deleteMessages, purgeDeleted, purgeOldDeletions, unmute } from './moderation.ts';
import { offerRoutes, reviewOffers } from './offers.ts';
import { chatRoutes, roomId } from './routes.ts';

/** The rooms in which they have written or are muted, and as whom. */
async function seatsOf(db: Database, email: string): Promise<{ room: string; author: string }[]> {
  const attendees = await db
    .selectFrom('attendees')
    .select(['id', 'country', 'event_id'])
    .where('email', '=', email)
    .execute();
  const seats = [];
  for (const { id: author, country, event_id } of attendees) {
    const room = roomId(country, event_id);
    if ((await findMessage({ db, id: room }, { author })) ?? (await isMuted(db, room, author)))
      seats.push({ room, author });
  }
  return seats;
}

async function forgetAuthor(room: LockedRoom, author: string): Promise<void> {
  // Takes them off the screens that are open, and unpins.
  await deleteMessages(room, { author });
  await purgeDeleted(room, { author });
  await unmute(room.db, room.id, author);
}

const chatMessages: PersonalData = {
  async find({ db }, email) {
    const messages = [];
    for (const { room, author } of await seatsOf(db, email)) {
      const own = entriesOf(db, room).select('change').where('author', '=', author).orderBy('id');
      for (const entry of await own.execute()) messages.push({ room, ...messageIn(entry) });
    }
    return messages;
  },
  async erase({ db, chat }, email) {
    for (const { room, author } of await seatsOf(db, email))
      await chat.change(room, (locked) => forgetAuthor(locked, author));
  },
};

const PURGE_EVERY_MS = 60 * 60_000;

export const chat: Feature = {
  calls: [chatRoutes, chatAdminRoutes, offerRoutes],
  schedule(services) {
    services.jobs.every('chat heartbeat', HEARTBEAT_MS, () => services.chat.heartbeat());
    services.jobs.every('live offers', HEARTBEAT_MS, () => reviewOffers(services));
    services.jobs.every('chat purge', PURGE_EVERY_MS, () => purgeOldDeletions(services));
  },
  personalData: { chatMessages },
};

declare module '../services.ts' {
  interface Services {
    chat: Chat;
  }
}
