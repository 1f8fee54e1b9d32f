import type { Workspace } from '#src/settings/workspace.ts';
import type { AccessTokens } from './accounts/access-tokens.ts';
import type { Chat } from './chat/chat.ts';
import type { Database } from './db/tables.ts';
import type { Feature } from './feature.ts';
import type { Answer } from './http/answer.ts';
import type { Proxies } from './http/proxy.ts';
import type { Jobs } from './jobs.ts';
import type { Log } from './log.ts';
import type { OutboxWorker } from './outbox/worker.ts';
import type { Publisher } from './publishing/publisher.ts';
import type { LiveContent } from './site/live-content.ts';
import type { LiveReleases } from './site/live-releases.ts';

/** What the features share. */
export interface Services {
  workspace: Workspace;
  features: Feature[];
  /** Of all the features. */
  answers: Answer[];
  db: Database;
  releases: LiveReleases;
  content: LiveContent;
  outbox: OutboxWorker;
  jobs: Jobs;
  proxies: Proxies;
  chat: Chat;
  publisher: Publisher;
  accessTokens: AccessTokens;
  log: Log;
  now: () => Date;
}
