import type { ChatChange, ChatEvent, ChatSettings } from '#src/contracts/chat.ts';
import type { RoomState } from './journal.ts';

/** How far back a reader can resume. It is more than a browser's list holds. */
export const BACKLOG_ENTRIES = 300;
const HISTORY_MESSAGES = 50;

/** One server-sent event. JSON has no raw line break, so nothing in it can end the event early. */
export function frameOf(event: ChatEvent, id?: number): Buffer {
  return Buffer.from(`${id === undefined ? '' : `id: ${id}\n`}data: ${JSON.stringify(event)}\n\n`);
}

/** A room's latest entries, each serialised once, from which arriving readers are brought up to date. */
export class Backlog {
  #entries: { id: number; change: ChatChange; frame: Buffer }[] = [];
  #settings: ChatSettings;
  #history: Buffer | undefined;
  #lastId: number;

  /** Starts far enough before the room's end to be full once it has caught up. */
  constructor({ lastId, settings }: RoomState) {
    this.#lastId = Math.max(0, lastId - BACKLOG_ENTRIES);
    this.#settings = settings;
  }

  get lastId(): number {
    return this.#lastId;
  }

  /** Drops what the change makes obsolete, so that a deleted text is not sent again, even as an old pin. */
  add(id: number, change: ChatChange): Buffer {
    const frame = frameOf(change, id);
    const deleted = new Set(change.type === 'deleted' ? change.ids : []);
    this.#entries = this.#entries.filter(
      (entry) =>
        entry.id > id - BACKLOG_ENTRIES &&
        !deleted.has(entry.id) &&
        !(change.type === 'settings' && entry.change.type === 'settings'),
    );
    this.#entries.push({ id, change, frame });
    if (change.type === 'settings') this.#settings = change.settings;
    this.#lastId = id;
    this.#history = undefined;
    return frame;
  }

  /** What followed that id, or the recent history for a reader who is new or too far behind. */
  after(id: number | undefined): Buffer[] {
    if (id !== undefined && id <= this.#lastId && id >= this.#lastId - BACKLOG_ENTRIES) {
      return this.#entries.filter((entry) => entry.id > id).map(({ frame }) => frame);
    }
    return [(this.#history ??= this.#historyFrame())];
  }

  #historyFrame(): Buffer {
    const messages = this.#entries.flatMap(({ change }) => (change.type === 'message' ? change.message : []));
    return frameOf(
      { type: 'history', messages: messages.slice(-HISTORY_MESSAGES), settings: this.#settings },
      this.#lastId,
    );
  }
}
