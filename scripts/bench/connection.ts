import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export interface Call {
  path: string;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  method?: 'PUT';
}

export interface Answer {
  status: number;
  head: string;
  body: Buffer;
}

/** Calls to Brazil's site over one kept-alive socket. Node's own client would be slower than a bare server. */
export class Connection implements Disposable {
  readonly #socket: Socket;
  #received: Buffer = Buffer.alloc(0);
  #waiting: PromiseWithResolvers<Answer> | undefined;

  private constructor(port: number) {
    this.#socket = connect({ host: '127.0.0.1', port, noDelay: true })
      .on('data', (bytes: Buffer) => this.#read(bytes))
      .on('error', (error) => this.#waiting?.reject(error))
      .on('close', () => this.#waiting?.reject(new Error('The server closed a connection')));
  }

  static async open(port: number): Promise<Connection> {
    const connection = new Connection(port);
    await once(connection.#socket, 'connect');
    return connection;
  }

  /** One call at a time. A refusal is an error, so that it is never counted as speed. */
  send({ path, headers = {}, body, method }: Call): Promise<Answer> {
    let head = `${method ?? (body ? 'POST' : 'GET')} ${path} HTTP/1.1\r\nHost: br.localhost\r\n`;
    for (const [name, value] of Object.entries(headers)) head += `${name}: ${value}\r\n`;
    if (body) head += `Content-Length: ${Buffer.byteLength(body)}\r\n`;
    this.#socket.write(`${head}\r\n${body ?? ''}`);
    return (this.#waiting = Promise.withResolvers()).promise;
  }

  async json<Reply>(call: Call): Promise<Reply> {
    return JSON.parse((await this.send(call)).body.toString()) as Reply;
  }

  [Symbol.dispose](): void {
    this.#socket.destroy();
  }

  #read(bytes: Buffer): void {
    const received = (this.#received = this.#received.length
      ? Buffer.concat([this.#received, bytes])
      : bytes);
    const start = received.indexOf('\r\n\r\n') + 4;
    const head = received.toString('latin1', 0, start);
    // Only a redirect comes in chunks, and has nothing but their end mark.
    const unsized = /^transfer-encoding: chunked/im.test(head) ? '0\r\n\r\n'.length : 0;
    const length = Number(/^content-length: (\d+)/im.exec(head)?.[1] ?? unsized);
    if (start < 4 || received.length < start + length) return;

    this.#received = received.subarray(start + length);
    const answer = { status: Number(head.slice(9, 12)), head, body: received.subarray(start) };
    if (answer.status < 400) this.#waiting?.resolve(answer);
    else this.#waiting?.reject(new Error(`Refused with ${answer.status}: ${answer.body.toString()}`));
  }
}

export const FORM_HEADERS = {
  'Content-Type': 'application/x-www-form-urlencoded',
  Accept: 'application/json',
};

export function jsonCall(path: string, body: object, headers: Call['headers'] = {}): Call {
  return { path, headers: { 'Content-Type': 'application/json', ...headers }, body: JSON.stringify(body) };
}
