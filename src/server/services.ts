import type { Workspace } from '#src/settings/workspace.ts';
import type { Database } from './db/tables.ts';
import type { Answer } from './http/answer.ts';
import type { Proxies } from './http/proxy.ts';
import type { Jobs } from './jobs.ts';
import type { Log } from './log.ts';
import type { LiveContent, LiveReleases } from './site/live-content.ts';

/** What the features share. One that offers a service adds it here from its feature.ts, and start.ts makes it. */
export interface Services {
  workspace: Workspace;
  /** Of all the features. */
  answers: Answer[];
  db: Database;
  releases: LiveReleases;
  content: LiveContent;
  jobs: Jobs;
  proxies: Proxies;
  log: Log;
  now: () => Date;
}
