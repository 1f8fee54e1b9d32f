/** The process of a server under load. It tells its parent its port, and then each figure that is asked for. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

async function serveBare(listener: RequestListener): Promise<number> {
  const server = createServer({ keepAliveTimeout: 65_000 }, listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

// Imported on demand, so that a baseline carries none of Vereda's memory.
const SUBJECTS = {
  vereda: async () => {
    const { startServer } = await import('#src/server/start.ts');
    const { openWorkspace } = await import('#src/settings/workspace.ts');
    return (await startServer(openWorkspace(), { port: 0 })).port;
  },
  'bare chat': async () => serveBare((await import('./chat-baseline.ts')).bareChat()),
  'bare site': async () => serveBare((await import('./server-baseline.ts')).bareSite()),
};

export type SubjectName = keyof typeof SUBJECTS;

let peakBytes = 0;
setInterval(() => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())), 100);

const FIGURES = {
  peakMegabytes: () => peakBytes / 1e6,
  cpuMs: () => (process.cpuUsage().user + process.cpuUsage().system) / 1000,
};

export type Figure = keyof typeof FIGURES;

process
  .on('message', (figure: Figure) => process.send?.(FIGURES[figure]()))
  .on('disconnect', () => process.exit());
process.send?.(await SUBJECTS[process.argv[2] as SubjectName]());
