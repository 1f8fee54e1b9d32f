/** A slow mobile link between a browser and a server, made by holding back each packet on loopback. */
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** WebPageTest's "3G Slow". */
export const SLOW_3G = { bitsPerSecond: 400_000, roundTripMs: 400 };

const PACKET_BYTES = 1460;
const PACKET_HEADER_BYTES = 40;

/** One direction of the link. The connections that have something to send take turns, a packet each. */
class Direction {
  /** What waits for each receiver. Null is the end of a connection. */
  readonly #waiting = new Map<Socket, (Buffer | null)[]>();
  #freeAt = 0;
  #isBusy = false;
  bytes = 0;

  carry(from: Socket, to: Socket): void {
    from.on('data', (data: Buffer) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES)
        this.#queue(to, data.subarray(at, at + PACKET_BYTES));
    });
    from.on('end', () => this.#queue(to, null));
  }

  #queue(to: Socket, packet: Buffer | null): void {
    this.#waiting.set(to, [...(this.#waiting.get(to) ?? []), packet]);
    if (this.#isBusy) return;
    this.#freeAt = performance.now();
    this.#sendNext();
  }

  #sendNext(): void {
    const [turn] = this.#waiting;
    this.#isBusy = Boolean(turn);
    if (!turn) return;
    const [to, [packet, ...rest]] = turn;
    this.#waiting.delete(to);
    if (to.destroyed) return this.#sendNext();
    if (rest.length) this.#waiting.set(to, rest);

    const bytes = (packet?.length ?? 0) + PACKET_HEADER_BYTES;
    this.bytes += bytes;
    // From the last packet's end and not from now, so that late timers do not add up.
    this.#freeAt += (bytes * 8 * 1000) / SLOW_3G.bitsPerSecond;
    setTimeout(
      () => {
        setTimeout(() => (packet ? to.write(packet) : to.end()), SLOW_3G.roundTripMs / 2);
        this.#sendNext();
      },
      Math.max(0, this.#freeAt - performance.now()),
    );
  }
}

export interface SlowLink extends Disposable {
  port: number;
  /** All that has crossed it so far, both ways. */
  bytes: () => number;
}

export async function openSlowLink(serverPort: number, port = 0): Promise<SlowLink> {
  const [up, down] = [new Direction(), new Direction()];
  const proxy = createServer({ noDelay: true, allowHalfOpen: true }, (browser) => {
    const server = connect({ host: '127.0.0.1', port: serverPort, noDelay: true, allowHalfOpen: true });
    for (const end of [browser, server]) end.on('error', () => [browser.destroy(), server.destroy()]);
    down.carry(server, browser);
    // A new connection's handshake.
    setTimeout(() => up.carry(browser, server), SLOW_3G.roundTripMs);
  });
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    bytes: () => up.bytes + down.bytes,
    [Symbol.dispose]: () => void proxy.close(),
  };
}
