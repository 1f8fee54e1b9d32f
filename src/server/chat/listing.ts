/** What moderators read: messages with their authors, deleted ones too. */
import type { Paged } from '#src/contracts/back-office.ts';
import type { ModeratedMessage, Mute } from '#src/contracts/events-admin.ts';
import { pageOf } from '../db/page.ts';
import type { Database } from '../db/tables.ts';
import { entriesOf, messageIn } from './journal.ts';
import { STAFF } from './posting.ts';

interface Query {
  limit: number;
  offset: number;
  before?: number | undefined;
  attendeeId?: string | undefined;
}

export function listMutes(db: Database, room: string): Promise<Mute[]> {
  return db
    .selectFrom('chat_mutes')
    .select(['author as attendeeId', 'name', 'created_at as mutedAt'])
    .where('room', '=', room)
    .orderBy('created_at', 'desc')
    .orderBy('author')
    .execute();
}

export async function listMessages(
  db: Database,
  room: string,
  { before, attendeeId, ...page }: Query,
): Promise<Paged<ModeratedMessage>> {
  let matching = entriesOf(db, room).where('type', '=', 'message');
  if (before !== undefined) matching = matching.where('id', '<', before);
  if (attendeeId) matching = matching.where('author', '=', attendeeId);

  const muted = new Set<string | null>((await listMutes(db, room)).map((mute) => mute.attendeeId));
  return pageOf(matching.selectAll().orderBy('id', 'desc'), page, (row) => ({
    ...messageIn(row),
    attendeeId: row.author === STAFF ? null : row.author,
    isMuted: muted.has(row.author),
    deletedAt: row.deleted_at,
  }));
}
