import type { ChatChange } from '#src/contracts/chat.ts';

export interface ChatEntryRow {
  room: string;
  /** Counts from 1 in each room. Only a message that was purged leaves a gap. */
  id: number;
  type: ChatChange['type'];
  /** A ChatChange, exactly as readers get it. */
  change: string;
  /** Of a message: its attendee's id, or `staff`. */
  author: string | null;
  /** Its attendee's, at the time. */
  network: string | null;
  idempotency_key: string | null;
  created_at: string;
  deleted_at: string | null;
}

declare module '../db/tables.ts' {
  interface Tables {
    chat_rooms: { id: string; last_entry_id: number; settings: string };
    chat_entries: ChatEntryRow;
    chat_mutes: { room: string; author: string; name: string; created_at: string };
    chat_watchers: { room: string; server: string; count: number; expires_at: string };
  }
}
