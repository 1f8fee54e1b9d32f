import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf, Problem } from '#src/content/problems.ts';
import { convertPageFiles } from '#src/content/version-1/files.ts';
import { AD_CHANNELS } from '#src/contracts/conversions.ts';
import { isMailChannel } from '#src/contracts/mail.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { AccessTokens } from './accounts/access-tokens.ts';
import { createApp } from './app.ts';
import { Chat } from './chat/chat.ts';
import { conversionSender } from './conversions/sender.ts';
import { openDatabase } from './db/open.ts';
import { Presence } from './events/presence.ts';
import { Experiments } from './experiments/experiments.ts';
import { FEATURES } from './features.ts';
import { Proxies } from './http/proxy.ts';
import { Jobs } from './jobs.ts';
import { createLog } from './log.ts';
import { mailSender, withLinksMade } from './mail/sender.ts';
import { endpointSender } from './outbox/endpoints.ts';
import { OutboxWorker, type Sender } from './outbox/worker.ts';
import { followingPublishes } from './publishing/live-settings.ts';
import { Previewer } from './preview/previewer.ts';
import { Publisher } from './publishing/publisher.ts';
import type { Services } from './services.ts';
import { LiveContent, LiveReleases } from './site/live-content.ts';

export interface RunningServer {
  port: number;
  services: Services;
  /** Stops taking requests, finishes those under way, then closes the database. */
  stop: () => Promise<void>;
}

type Options = Partial<Pick<Services, 'log' | 'now'>> & { port?: number; isDevelopment?: boolean };

const SHUTDOWN_GRACE_MS = 10_000;
const TIMEOUTS = {
  headersTimeout: 20_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5000,
  // Longer than the 60 seconds of common proxies, so that they close an idle connection first.
  keepAliveTimeout: 65_000,
};

function senderFor(workspace: Workspace, services: () => Services): Sender {
  const mail = withLinksMade(services, mailSender(workspace, services));
  const endpoint = endpointSender(workspace);
  const conversion = conversionSender(services);
  return (message, stopping) => {
    if (AD_CHANNELS.includes(message.channel)) return conversion(message, stopping);
    return (isMailChannel(message.channel) ? mail : endpoint)(message, stopping);
  };
}

export async function startServer(atStart: Workspace, options: Options = {}): Promise<RunningServer> {
  const { HOST, PORT, LOG_LEVEL, TRUST_PROXY_HOPS } = atStart.environment;
  const { log = createLog(LOG_LEVEL), now = () => new Date(), port = PORT } = options;
  try {
    const files = convertPageFiles(atStart.paths);
    if (files.length) log.info({ files }, 'pages were converted to blocks');
  } catch (err) {
    // The releases that exist are served all the same.
    if (!(err instanceof Problem)) throw err;
    log.warn({ err }, 'pages could not be converted to blocks, so no publish will pass');
  }
  const workspace = followingPublishes(atStart, log);
  const db = await openDatabase(workspace, log);
  const releases = new LiveReleases(workspace.paths, log);
  const accessTokens = new AccessTokens(workspace.paths.tokenKey, now);
  const outbox = new OutboxWorker({ db, log, now, send: senderFor(workspace, () => services) });
  const content = new LiveContent(workspace.paths, options.isDevelopment ? undefined : releases);
  const jobs = new Jobs(log);
  const chat = new Chat({ db, log, now, environment: workspace.environment });
  const publisher = new Publisher({ workspace, db, log, now });
  const previewer = new Previewer({ workspace, db });
  const experiments = new Experiments({ workspace, db, releases, log, now });
  const services: Services = {
    workspace,
    features: FEATURES,
    answers: [],
    db,
    releases,
    content,
    outbox,
    jobs,
    proxies: new Proxies(TRUST_PROXY_HOPS, log),
    chat,
    presence: new Presence(() => services),
    publisher,
    previewer,
    experiments,
    accessTokens,
    log,
    now,
  };
  for (const { calls = [], schedule } of FEATURES) {
    services.answers.push(...calls.flatMap((answers) => answers(services)));
    schedule?.(services);
  }
  const stopServices = async (): Promise<void> => {
    await previewer.stop();
    await publisher.stop();
    await jobs.stop();
    await experiments.stop();
    await services.presence.stop();
    await chat.stop();
    await outbox.stop();
    await db.destroy();
  };

  const listener = getRequestListener(createApp(services).fetch);
  const server = createServer(TIMEOUTS, (request, response) => void listener(request, response));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    await stopServices();
    throw new Problem(`Cannot listen on port ${port}; set PORT to a free one (${messageOf(cause)})`, {
      cause,
    });
  }

  const stop = async (): Promise<void> => {
    // A connection that was busy at close() stays open once it falls idle, unless it is asked again.
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    chat.closeStreams();
    await once(server.close(), 'close');
    clearInterval(sweep);
    clearTimeout(deadline);
    await stopServices();
  };
  return { port: (server.address() as AddressInfo).port, services, stop };
}
