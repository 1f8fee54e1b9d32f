import type { ServerResponse } from 'node:http';
import type { ChatChange } from '#src/contracts/chat.ts';
import type { Database } from '../db/tables.ts';
import { Audience } from './audience.ts';
import { Backlog, frameOf } from './backlog.ts';
import { entriesOf, readRoom } from './journal.ts';

export interface Interest {
  withMessages: boolean;
  /** The last entry that the reader has. */
  after?: number | undefined;
}

/** A room with readers on this server. It sends only what it has read back from the database. */
export class Room {
  readonly #readers = new Audience();
  /** They watch without the chat, and get no messages. */
  readonly #viewers = new Audience();
  /** Readers on other servers, as last counted. */
  elsewhere = 0;
  readonly #db: Database;
  readonly #id: string;
  #backlog: Backlog | undefined;
  #reading: Promise<unknown> = Promise.resolve();
  #nextReading: Promise<Backlog> | undefined;

  constructor(db: Database, id: string) {
    this.#db = db;
    this.#id = id;
  }

  /** Sends out all that is committed by now. Calls made during one query share the next. */
  catchUp(): Promise<Backlog> {
    if (this.#nextReading) return this.#nextReading;
    this.#nextReading = this.#reading.then(() => {
      this.#nextReading = undefined;
      return this.#read();
    });
    this.#reading = this.#nextReading.catch(() => undefined);
    return this.#nextReading;
  }

  get size(): number {
    return this.#readers.size + this.#viewers.size;
  }

  admit(stream: ServerResponse, backlog: Backlog, { withMessages, after }: Interest): void {
    const missed = withMessages ? backlog.after(after) : [backlog.settingsAlone()];
    const greeting = Buffer.concat([...missed, this.#watching(this.size + 1)]);
    (withMessages ? this.#readers : this.#viewers).add(stream, greeting);
  }

  heartbeat(): void {
    for (const audience of [this.#readers, this.#viewers]) audience.send(this.#watching(this.size));
  }

  dismiss(): void {
    for (const audience of [this.#readers, this.#viewers]) audience.dismiss();
  }

  #watching(here: number): Buffer {
    return frameOf({ type: 'watching', count: here + this.elsewhere });
  }

  async #read(): Promise<Backlog> {
    const backlog = (this.#backlog ??= new Backlog(await readRoom(this.#db, this.#id)));
    const entries = await entriesOf(this.#db, this.#id)
      .select(['id', 'type', 'change'])
      .where('id', '>', backlog.lastId)
      .where('deleted_at', 'is', null)
      .orderBy('id')
      .execute();
    for (const { id, change } of entries)
      this.#readers.send(backlog.add(id, JSON.parse(change) as ChatChange));
    if (entries.some(({ type }) => type === 'settings')) this.#viewers.send(backlog.settingsAlone());
    return backlog;
  }
}
