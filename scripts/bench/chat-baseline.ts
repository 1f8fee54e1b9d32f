import type { RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * The least that a broadcast can be: no storage, no checks, no history. It writes all that arrived
 * in one turn together, since a write for each message would fall ever further behind.
 */
export function bareChat(): RequestListener {
  const readers = new Set<ServerResponse>();
  const waiting: string[] = [];
  let id = 0;

  function broadcast(): void {
    const batch = Buffer.from(waiting.splice(0).join(''));
    for (const reader of readers) reader.write(batch);
  }

  return (request, response) => {
    if (request.method === 'GET') {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(':\n\n');
      readers.add(response.on('close', () => readers.delete(response)));
      return;
    }
    void json(request).then((body) => {
      const message = { id: ++id, name: 'Ana L.', ...(body as object), at: new Date() };
      const frame = `id: ${id}\ndata: ${JSON.stringify({ type: 'message', message })}\n\n`;
      if (waiting.push(frame) === 1) setImmediate(broadcast);
      response.writeHead(201, { 'Content-Length': 0 }).end();
    });
  };
}
