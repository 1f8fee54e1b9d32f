import { once } from 'node:events';
import { createServer } from 'node:net';

const PORTS_PER_PROCESS = 50;
/**
 * Above 10080, which browsers refuse, and below the range that systems give to outgoing connections.
 * Each process has a block of its own, or another could take a port between the check and its use.
 */
const FIRST = 11_000 + (process.pid % 400) * PORTS_PER_PROCESS;
let turn = 0;

export async function freePort(): Promise<number> {
  const port = FIRST + (turn++ % PORTS_PER_PROCESS);
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').then(
    () => true,
    () => false,
  );
  if (!isFree) return freePort();
  await once(server.close(), 'close');
  return port;
}
