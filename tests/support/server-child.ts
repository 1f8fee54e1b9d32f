/** A real server in a process of its own, whose parent can move its clock and run its jobs. */
import { createApp } from '#src/server/app.ts';
import { startServer } from '#src/server/start.ts';
import { openWorkspace } from '#src/settings/workspace.ts';

let ahead = 0;
const now = () => new Date(Date.now() + ahead);
const { port, services } = await startServer(openWorkspace(), { port: Number(process.argv[2]), now });

const commands = {
  setClockAhead: (ms) => void (ahead = ms),
  runJob: (name) => services.jobs.run(name),
  stopTimers: () => services.jobs.stop(),
  wakeOutbox: () => services.outbox.wake(),
  stopPublisher: () => services.publisher.stop(),
  routes: () => createApp(services).routes.map(({ method, path }) => ({ method, path })),
  peakMegabytes: () => process.resourceUsage().maxRSS / 1024,
};

// A limit on file sizes stands in for a full disk, which would send no signal.
process.on('SIGXFSZ', () => undefined);
process.on('message', async ([name, argument]) => process.send({ result: await commands[name](argument) }));
process.on('disconnect', () => process.exit());
process.send({ result: port });
