import type { ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** Writing to 10,000 sockets at once would hold up every page and form for a tenth of a second. */
const READERS_PER_TURN = 100;
const MAX_UNSENT_BYTES = 256 * 1024;

/**
 * A room's open streams on this server. It goes round them without pause while there is news, and
 * gives each all that it lacks in one write: the busier the room, the larger the batches.
 */
export class Audience {
  /** Each stream, and the number of the frame that it gets next. */
  readonly #readers = new Map<ServerResponse, number>();
  /** The latest frames, which some reader still lacks. */
  readonly #frames: Buffer[] = [];
  readonly #batches = new Map<number, Buffer>();
  #frameCount = 0;

  get size(): number {
    return this.#readers.size;
  }

  /** The greeting must cover all that was sent until now. */
  add(stream: ServerResponse, greeting: Buffer): void {
    stream.write(greeting);
    this.#readers.set(stream, this.#frameCount);
    stream.once('close', () => this.#readers.delete(stream));
  }

  send(frame: Buffer): void {
    this.#frameCount++;
    this.#batches.clear();
    if (this.#frames.push(frame) === 1) void this.#goRound();
  }

  /** Not `end`, which waits for a stalled reader. Each one resumes from the last event that it got whole. */
  dismiss(): void {
    for (const stream of this.#readers.keys()) stream.destroy();
  }

  async #goRound(): Promise<void> {
    while (this.#frames.length) {
      const due = this.#frames.length;
      let visited = 0;
      for (const stream of this.#readers.keys()) {
        if (visited++ % READERS_PER_TURN === 0) await nextTurn();
        this.#update(stream);
      }
      this.#frames.splice(0, due);
    }
    this.#batches.clear();
  }

  #update(stream: ServerResponse): void {
    const lacking = this.#frameCount - (this.#readers.get(stream) ?? this.#frameCount);
    if (!lacking) return;
    if (stream.writableLength > MAX_UNSENT_BYTES) return void stream.destroy();

    const batch = this.#batches.get(lacking) ?? Buffer.concat(this.#frames.slice(-lacking));
    this.#batches.set(lacking, batch);
    this.#readers.set(stream, this.#frameCount);
    stream.write(batch);
  }
}
