import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** For a program that must be told its port before it starts. */
export async function freePort(): Promise<number> {
  const placeholder = createServer();
  await once(placeholder.listen(0, '127.0.0.1'), 'listening');
  const { port } = placeholder.address() as AddressInfo;
  await once(placeholder.close(), 'close');
  return port;
}
