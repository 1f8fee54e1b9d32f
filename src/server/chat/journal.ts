/** A room is a numbered list of changes in the database. Every server reads the same list. */
import type { SelectQueryBuilder } from 'kysely';
import type { ChatChange, ChatMessage, ChatSettings } from '#src/contracts/chat.ts';
import { countOf } from '../db/page.ts';
import type { Database, Tables } from '../db/tables.ts';
import type { ChatEntryRow } from './tables.ts';

export interface RoomState {
  lastId: number;
  settings: ChatSettings;
}

/** A room inside the transaction that holds its lock. */
export interface LockedRoom extends RoomState {
  id: string;
  db: Database;
  now: Date;
}

const NEW_ROOM = { last_entry_id: 0, settings: JSON.stringify({ pinned: null, slowSeconds: 0 }) };

function stateOf({ last_entry_id, settings } = NEW_ROOM): RoomState {
  return { lastId: last_entry_id, settings: JSON.parse(settings) as ChatSettings };
}

export async function readRoom(db: Database, id: string): Promise<RoomState> {
  return stateOf(await db.selectFrom('chat_rooms').selectAll().where('id', '=', id).executeTakeFirst());
}

/** Held until the commit, so entries become visible in the order of their ids and no reader skips one. */
export async function lockRoom(transaction: Database, id: string): Promise<RoomState> {
  const row = await transaction
    .insertInto('chat_rooms')
    .values({ id, ...NEW_ROOM })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((room) => ({ last_entry_id: room.ref('chat_rooms.last_entry_id') })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return stateOf(row);
}

export async function append(
  room: LockedRoom,
  change: ChatChange,
  source?: Pick<ChatEntryRow, 'author' | 'network' | 'idempotency_key'>,
): Promise<void> {
  room.lastId++;
  if (change.type === 'settings') room.settings = change.settings;
  await room.db
    .insertInto('chat_entries')
    .values({
      ...source,
      room: room.id,
      id: room.lastId,
      type: change.type,
      change: JSON.stringify(change),
      created_at: room.now.toISOString(),
    })
    .execute();
  await room.db
    .updateTable('chat_rooms')
    .set({ last_entry_id: room.lastId, settings: JSON.stringify(room.settings) })
    .where('id', '=', room.id)
    .execute();
}

export function entriesOf(db: Database, room: string): SelectQueryBuilder<Tables, 'chat_entries', object> {
  return db.selectFrom('chat_entries').where('room', '=', room);
}

export function messageIn({ change }: Pick<ChatEntryRow, 'change'>): ChatMessage {
  return (JSON.parse(change) as { message: ChatMessage }).message;
}

export async function findMessage(
  { db, id: room }: Pick<LockedRoom, 'db' | 'id'>,
  match: Partial<Pick<ChatEntryRow, 'id' | 'author' | 'idempotency_key' | 'deleted_at'>>,
): Promise<ChatMessage | undefined> {
  const matching = entriesOf(db, room).where((entry) => entry.and({ ...match, type: 'message' }));
  const entry = await matching.select('change').limit(1).executeTakeFirst();
  return entry && messageIn(entry);
}

export async function isMuted(db: Database, room: string, author: string): Promise<boolean> {
  return (await countOf(db.selectFrom('chat_mutes').where((mute) => mute.and({ room, author })))) > 0;
}
