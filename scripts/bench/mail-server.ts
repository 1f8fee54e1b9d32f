import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

export interface MailServer extends AsyncDisposable {
  url: string;
  arrivalFor: (address: string) => Promise<unknown>;
}

/** A mail server on loopback that takes `delayMs` over each mail, as a real one does. */
export async function startMailServer(delayMs: number): Promise<MailServer> {
  const arrivals = new EventEmitter();
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (stream, { envelope }, accept) => {
      const arrive = (): void => {
        accept();
        for (const { address } of envelope.rcptTo) arrivals.emit(address);
      };
      stream.resume().on('end', () => setTimeout(arrive, delayMs).unref());
    },
  });
  // A server under test is stopped with mail on its way.
  smtp.on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    arrivalFor: (address) => once(arrivals, address),
    [Symbol.asyncDispose]: () => new Promise((resolve) => smtp.close(() => resolve())),
  };
}
