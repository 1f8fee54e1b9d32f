import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS } from '#src/domain/chat.ts';
import type { Environment } from '#src/settings/environment.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import type { Log } from '../log.ts';
import { lockRoom, type LockedRoom } from './journal.ts';
import { listen, notify } from './notifications.ts';
import { Room, type Interest } from './room.ts';

const REPORT_LIFE_MS = 3 * HEARTBEAT_MS;

interface Parts {
  db: Database;
  log: Log;
  now: () => Date;
  environment: Environment;
}

/** This server's part in every room. Any number of servers can share the rooms of one database. */
export class Chat {
  readonly #parts: Parts;
  readonly #server = randomUUID();
  readonly #rooms = new Map<string, Room>();
  readonly #lastChanges = new Map<string, Promise<unknown>>();
  readonly #stopping = new AbortController();
  readonly #listening: Promise<void> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { DATABASE_URL } = parts.environment;
    if (!DATABASE_URL) return;
    this.#listening = listen(DATABASE_URL, {
      onChange: (id) => this.#catchUp(id),
      onListening: () => this.#rooms.forEach((_, id) => this.#catchUp(id)),
      log: parts.log,
      signal: this.#stopping.signal,
    });
  }

  get streams(): number {
    return this.#rooms.values().reduce((sum, { size }) => sum + size, 0);
  }

  /** Commits the work under the room's lock, and then sends it out. */
  change<Result>(id: string, work: (room: LockedRoom) => Promise<Result>): Promise<Result> {
    const commit = async (): Promise<Result> => {
      const result = await this.#parts.db.transaction().execute(async (db) => {
        if (this.#listening) await notify(db, id);
        return work({ id, db, ...(await lockRoom(db, id)), now: this.#parts.now() });
      });
      this.#catchUp(id);
      return result;
    };
    // Changes queue here and not at the lock, where a busy room would take every pooled connection.
    const change = (this.#lastChanges.get(id) ?? Promise.resolve()).then(commit, commit);
    this.#lastChanges.set(id, change);
    return change;
  }

  /** `open` starts the response. It is called once nothing can fail, so that a failure has its own status. */
  async join(id: string, interest: Interest, open: () => ServerResponse): Promise<void> {
    const room = this.#rooms.get(id) ?? new Room(this.#parts.db, id);
    this.#rooms.set(id, room);
    const backlog = await room.catchUp();
    // A heartbeat may have closed the room meanwhile, for being empty.
    if (this.#rooms.get(id) !== room) return this.join(id, interest, open);

    if (this.#stopping.signal.aborted || this.streams >= this.#parts.environment.MAX_CHAT_STREAMS) {
      throw new Refusal('tooManyRequests', { retryAfterSeconds: 10 });
    }
    const stream = open();
    if (!stream.destroyed) room.admit(stream, backlog, interest);
  }

  async watching(id: string): Promise<number> {
    return (await this.#watchersElsewhere(id)) + (this.#rooms.get(id)?.size ?? 0);
  }

  /** Readers hear it first, so they stay while the database is down. It also makes up for a lost notification. */
  async heartbeat(): Promise<void> {
    if (!this.#rooms.size) return;
    for (const [id, room] of this.#rooms) {
      if (room.size) room.heartbeat();
      else this.#rooms.delete(id);
    }
    const counts = [...this.#rooms].map(([room, { size }]) => ({ room, count: size }));
    await this.#reportWatchers(counts);
    for (const [id, room] of this.#rooms) {
      room.elsewhere = await this.#watchersElsewhere(id);
      await room.catchUp();
    }
  }

  /** Open streams would keep the server from stopping. Changes under way still commit. */
  closeStreams(): void {
    this.#stopping.abort();
    for (const room of this.#rooms.values()) room.dismiss();
  }

  async stop(): Promise<void> {
    this.closeStreams();
    // Or the readers would count twice after a restart, until this server's report expires.
    await this.#reportWatchers([]).catch((err: unknown) =>
      this.#parts.log.warn({ err }, 'chat watchers not withdrawn'),
    );
    await this.#listening;
  }

  /** The number watching is the sum of what each server last reported. A dead server's report expires. */
  async #reportWatchers(counts: { room: string; count: number }[]): Promise<void> {
    const now = this.#parts.now();
    const expires_at = new Date(now.getTime() + REPORT_LIFE_MS).toISOString();
    await this.#parts.db.transaction().execute(async (transaction) => {
      await transaction
        .deleteFrom('chat_watchers')
        .where((row) => row('server', '=', this.#server).or('expires_at', '<=', now.toISOString()))
        .execute();
      const rows = counts.map((count) => ({ ...count, server: this.#server, expires_at }));
      if (rows.length) await transaction.insertInto('chat_watchers').values(rows).execute();
    });
  }

  async #watchersElsewhere(room: string): Promise<number> {
    const now = this.#parts.now();
    const { total } = await this.#parts.db
      .selectFrom('chat_watchers')
      .select((row) => row.fn.sum('count').as('total'))
      .where('room', '=', room)
      .where('server', '!=', this.#server)
      .where('expires_at', '>', now.toISOString())
      // Any later, and it is from before the clock was set back.
      .where('expires_at', '<', new Date(now.getTime() + 2 * REPORT_LIFE_MS).toISOString())
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  #catchUp(id: string): void {
    this.#rooms
      .get(id)
      ?.catchUp()
      .catch((err: unknown) => this.#parts.log.error({ err }, 'chat delayed until the next heartbeat'));
  }
}
