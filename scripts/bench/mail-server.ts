import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback that takes `delayMs` over each mail, as a real one does. */
export class MailServer implements AsyncDisposable {
  readonly #arrivals = new EventEmitter();
  readonly #server: SMTPServer;

  private constructor(delayMs: number) {
    this.#server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData: (stream, { envelope }, accept) => {
        const arrive = (): void => {
          accept();
          for (const { address } of envelope.rcptTo) this.#arrivals.emit(address);
        };
        stream.resume().on('end', () => setTimeout(arrive, delayMs).unref());
      },
    });
    // A server under test is stopped with mail on its way.
    this.#server.on('error', () => undefined);
  }

  static async start(delayMs: number): Promise<MailServer> {
    const mail = new MailServer(delayMs);
    await once(mail.#server.listen(0, '127.0.0.1'), 'listening');
    return mail;
  }

  get url(): string {
    return `smtp://127.0.0.1:${(this.#server.server.address() as AddressInfo).port}`;
  }

  arrivalFor(address: string): Promise<unknown> {
    return once(this.#arrivals, address);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return new Promise((resolve) => this.#server.close(() => resolve()));
  }
}
