import type { ChatChange, ChatEvent, ChatSettings } from '#src/contracts/chat.ts';
import { LISTED_MESSAGES } from '#src/domain/chat.ts';
import type { RoomState } from './journal.ts';

/** How far back a reader can resume. It is more than a browser's list holds. */
const BACKLOG_ENTRIES = 300;
const NEWCOMER_MESSAGES = 50;

/** One server-sent event. JSON has no raw line break, so nothing in it can end the event early. */
export function frameOf(event: ChatEvent, id?: number): Buffer {
  return Buffer.from(`${id === undefined ? '' : `id: ${id}\n`}data: ${JSON.stringify(event)}\n\n`);
}

/** A room's latest entries, each serialised once, from which arriving readers are brought up to date. */
export class Backlog {
  #entries: { id: number; change: ChatChange; frame: Buffer }[] = [];
  #settings: ChatSettings;
  /** By the number of messages in them. */
  readonly #histories = new Map<number, Buffer>();
  lastId: number;

  /** Starts far enough before the room's end to be full once it has caught up. */
  constructor({ lastId, settings }: RoomState) {
    this.lastId = Math.max(0, lastId - BACKLOG_ENTRIES);
    this.#settings = settings;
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
    this.lastId = id;
    this.#histories.clear();
    return frame;
  }

  /** What followed that id. A reader who is too far behind gets the list that they would have had by staying. */
  after(id: number | undefined): Buffer[] {
    if (id === undefined) return [this.#history(NEWCOMER_MESSAGES)];
    if (id > this.lastId || id < this.lastId - BACKLOG_ENTRIES) return [this.#history(LISTED_MESSAGES)];
    return this.#entries.filter((entry) => entry.id > id).map(({ frame }) => frame);
  }

  /** All that a reader without the chat is told. It has no id, since they resume nothing. */
  settingsAlone(): Buffer {
    return frameOf({ type: 'settings', settings: { ...this.#settings, pinned: null } });
  }

  #history(count: number): Buffer {
    const known = this.#histories.get(count);
    if (known) return known;

    const messages = this.#entries
      .flatMap(({ change }) => (change.type === 'message' ? change.message : []))
      .slice(-count);
    const frame = frameOf({ type: 'history', messages, settings: this.#settings }, this.lastId);
    this.#histories.set(count, frame);
    return frame;
  }
}
