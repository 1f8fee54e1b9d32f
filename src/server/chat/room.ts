import type { ServerResponse } from 'node:http';
import type { ChatChange } from '#src/contracts/chat.ts';
import type { Database } from '../db/tables.ts';
import { Audience } from './audience.ts';
import { Backlog, frameOf } from './backlog.ts';
import { entriesOf, readRoom } from './journal.ts';

/** A room with readers on this server. It sends only what it has read back from the database. */
export class Room {
  readonly audience = new Audience();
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

  admit(stream: ServerResponse, missed: Buffer[]): void {
    this.audience.add(stream, Buffer.concat([...missed, this.#watching(this.audience.size + 1)]));
  }

  heartbeat(): void {
    this.audience.send(this.#watching(this.audience.size));
  }

  #watching(here: number): Buffer {
    return frameOf({ type: 'watching', count: here + this.elsewhere });
  }

  async #read(): Promise<Backlog> {
    const backlog = (this.#backlog ??= new Backlog(await readRoom(this.#db, this.#id)));
    const entries = await entriesOf(this.#db, this.#id)
      .select(['id', 'change'])
      .where('id', '>', backlog.lastId)
      .where('deleted_at', 'is', null)
      .orderBy('id')
      .execute();
    for (const { id, change } of entries)
      this.audience.send(backlog.add(id, JSON.parse(change) as ChatChange));
    return backlog;
  }
}
