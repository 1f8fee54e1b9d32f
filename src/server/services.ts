import type { Workspace } from '#src/settings/workspace.ts';
import type { AccessTokens } from './accounts/access-tokens.ts';
import type { Database } from './db/tables.ts';
import type { Log } from './log.ts';
import type { OutboxWorker } from './outbox/worker.ts';
import type { LiveReleases } from './site/live-releases.ts';

/** What the features share. */
export interface Services {
  workspace: Workspace;
  db: Database;
  releases: LiveReleases;
  outbox: OutboxWorker;
  accessTokens: AccessTokens;
  log: Log;
  now: () => Date;
}
