import { connect, type Socket } from 'node:net';
import pMap from 'p-map';

const LONGEST_MS = 60_000;
const MARK = /"id":(\d+),[^#\n]*#(\d+)#/g;

/** A text by which readers can tell when it was sent. */
export function markedText(index: number): string {
  return `#${index}# Boa noite! Essa consulta também funciona com datas de meses diferentes?`;
}

/** Plain sockets with one shared buffer: an HTTP client would be slower than either server. */
export class Readers implements Disposable {
  /** When each message was due to be posted, by its index. */
  readonly sentAt: number[] = [];
  /** Each message that reached a reader once and in the room's order. */
  deliveries = 0;
  outOfOrder = 0;
  readonly #deliveriesByMs = new Uint32Array(LONGEST_MS + 1);
  readonly #sockets: Socket[] = [];
  readonly #buffer = Buffer.allocUnsafe(64 * 1024);

  async open(port: number, paths: string[]): Promise<void> {
    await pMap(paths, (path) => this.#openOne(port, path), { concurrency: 100 });
  }

  percentile(share: number): number {
    let counted = 0;
    return this.#deliveriesByMs.findIndex((count) => (counted += count) >= share * this.deliveries);
  }

  /** A reset leaves no port waiting, and the next run needs them all. */
  [Symbol.dispose](): void {
    for (const socket of this.#sockets) if (!socket.destroyed) socket.resetAndDestroy();
  }

  #openOne(port: number, path: string): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<undefined>();
    let unfinished: string | undefined;
    let lastId = 0;

    const callback = (bytes: number): boolean => {
      const now = performance.now();
      const text = (unfinished ?? '') + this.#buffer.toString('latin1', 0, bytes);
      if (unfinished === undefined) {
        if (text.startsWith('HTTP/1.1 200')) resolve(undefined);
        else reject(new Error(`A stream was refused: ${text.split('\r')[0]}`));
      }
      const end = text.lastIndexOf('\n') + 1;
      unfinished = text.slice(end);
      for (const [, id, index] of text.slice(0, end).matchAll(MARK)) {
        if (Number(id) > lastId) this.#count(now - (this.sentAt[Number(index)] ?? 0));
        else this.outOfOrder++;
        lastId = Math.max(lastId, Number(id));
      }
      return true;
    };
    const socket = connect({ host: '127.0.0.1', port, onread: { buffer: this.#buffer, callback } });
    socket.on('error', reject).write(`GET ${path} HTTP/1.1\r\nHost: br.localhost\r\n\r\n`);
    this.#sockets.push(socket);
    return promise;
  }

  #count(ms: number): void {
    const bucket = Math.min(Math.ceil(ms), LONGEST_MS);
    this.#deliveriesByMs[bucket] = (this.#deliveriesByMs[bucket] ?? 0) + 1;
    this.deliveries++;
  }
}
